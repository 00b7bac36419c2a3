import { expect, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.ts';
import { choosePlain, engineOf, expectModels, pauseRun, startEndlessRun, stepOf } from './faults.ts';
import { restoreFirstFormat } from './project.ts';
import { button, chooseDevice, openScreen, test } from './workbench.ts';

test.use({ launchOptions: { executablePath: findChromium(), args: ['--enable-unsafe-webgpu'] } });

/** Each strikes once, at the next call of that method. A software adapter cannot be made to run out of memory. */
const FAULTS = [
  ['The GPU device was lost', 'GPUDevice', 'createCommandEncoder', '(device, result) => (device.destroy(), result)'],
  [
    'The GPU reported a validation error',
    'GPUDevice',
    'createCommandEncoder',
    '(device, result) => (device.createBuffer({ size: 4, usage: 0 }), result)',
  ],
  ['The GPU ran out of memory', 'GPUDevice', 'popErrorScope', 'async () => new GPUOutOfMemoryError("No room")'],
  ['the loss is not a number', 'GPUBuffer', 'getMappedRange', '(_, bytes) => new Float32Array(bytes).fill(NaN).buffer'],
];

async function strikeOnce(page: Page, [type, method, strike]: string[]): Promise<void> {
  // Once the device has been opened afresh.
  await expect(button(page, /^Device/)).toHaveText('Device WebGPU');
  await engineOf(page).evaluate(`{
    const original = ${type}.prototype.${method};
    ${type}.prototype.${method} = function (...args) {
      ${type}.prototype.${method} = original;
      return (${strike})(this, original.apply(this, args));
    };
    undefined;
  }`);
}

test('each fault of the GPU is named and stores nothing, and the CPU finishes the run', async ({ page }) => {
  await restoreFirstFormat(page);
  await page.goto('./#/teach');
  await choosePlain(page, 1);
  // The taught version's report translates a sentence, which would meet the fault before the run does.
  await button(page, /^Model/).click();
  await page.getByRole('radio', { name: /^tiny-marian/ }).check();
  await page.keyboard.press('Escape');
  await chooseDevice(page, 'WebGPU');
  for (const [cause, ...fault] of FAULTS) {
    await strikeOnce(page, fault);
    await button(page, 'Start teaching').click();
    await expect(button(page.getByRole('alert').filter({ hasText: cause }), 'Use the CPU')).toBeVisible();
    await expectModels(page, 3);
  }
  await button(page, 'Use the CPU').click();
  await expect(button(page, 'Keep and make current')).toBeVisible();
  await expect(button(page, /^Device/)).toHaveText('Device CPU');

  await test.step('a training run goes back to its checkpoint, and on from there on the CPU', async () => {
    await openScreen(page, 'Train');
    // It starts on the CPU, since its first check translates more than a software adapter soon can.
    await startEndlessRun(page);
    const paused = await pauseRun(page);
    await chooseDevice(page, 'WebGPU');
    await button(page, 'Resume').click();
    await expect(stepOf(page)).not.toHaveText(paused);
    await strikeOnce(page, FAULTS[0].slice(1));
    const offer = button(page.getByRole('alert').filter({ hasText: FAULTS[0][0] }), 'Use the CPU');
    await expect(offer).toBeVisible();
    const stored = await stepOf(page).innerText();
    expect(Number(stored)).toBeGreaterThanOrEqual(Number(paused));
    await offer.click();
    await expect(stepOf(page)).not.toHaveText(stored);
    await expect(button(page, /^Device/)).toHaveText('Device CPU');
  });
});
