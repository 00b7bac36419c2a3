import { expect } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.ts';
import { button, chooseDevice, importRows, startTeaching, test } from './workbench.ts';

// Without a GPU this flag gives a software adapter, which is slow. With no adapter at all, the test fails.
test.use({ launchOptions: { executablePath: findChromium(), args: ['--enable-unsafe-webgpu'] } });

test('the worker trains through WebGPU, and gets the loss that the CPU gets', async ({ page }) => {
  await page.goto('./#/corpus');
  await importRows(page, [{ en: 'Okinawa', ja: '沖縄', terms: [{ en: [0, 7], ja: [0, 2] }] }]);
  await expect(page.getByRole('option')).toHaveCount(1);

  /** The run is cancelled there, since its report would take a software adapter far too long. */
  async function firstLossOn(device: 'CPU' | 'WebGPU'): Promise<number> {
    await chooseDevice(page, device);
    await startTeaching(page, 100_000);
    const curve = page.getByRole('region', { name: 'Teaching' }).getByRole('figure');
    const label = await curve.getAttribute('aria-label', { timeout: 180_000 });
    await button(page, 'Cancel').click();
    await expect(page.getByText('Teaching was cancelled')).toBeVisible({ timeout: 180_000 });
    return Number(label!.match(/\d[\d.]*/)![0]);
  }

  const onCpu = await firstLossOn('CPU');
  expect(onCpu).toBeGreaterThan(1);
  expect(await firstLossOn('WebGPU')).toBeCloseTo(onCpu, 1);

  await button(page, 'Device WebGPU').click();
  await expect(page.getByRole('radio', { name: /^WebGPU.*GFLOP\/s/ })).toBeChecked();
});
