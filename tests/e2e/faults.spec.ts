import { readFile } from 'node:fs/promises';
import { expect, type Worker } from '@playwright/test';
import { choosePlain, engineOf, expectModels, kill, pauseRun, runOf, startEndlessRun, stepOf } from './faults.ts';
import { chooseProject, openProjectDialog, restoreFirstFormat, SAMPLE } from './project.ts';
import { button, openScreen, output, runResult, test, typeInto } from './workbench.ts';

/** Resolves once the worker is halfway through writing a file whose name matches, where it then stays. */
function stallWriting(worker: Worker, pattern: RegExp, skip = 0): Promise<void> {
  return worker.evaluate(
    ({ pattern, skip }) =>
      new Promise((stalled) => {
        const { prototype } = FileSystemFileHandle;
        const open = Reflect.get(prototype, 'createWritable');
        prototype.createWritable = async function () {
          const file = await open.call(this);
          if (!pattern.test(this.name) || skip-- > 0) return file;
          await file.write(new Uint8Array(100));
          stalled();
          return new Promise(() => {});
        };
      }),
    { pattern, skip },
  );
}

test('a tab that is killed keeps its saved edit and no half of an import', async ({ page }) => {
  await page.goto('./#/corpus');
  await button(page, 'Add row').click();
  await typeInto(page, 'English', 'Kept');
  await expect(page.getByRole('option')).toContainText('Kept');
  await expect(page.getByText('Saved in this browser')).toBeVisible();

  await openProjectDialog(page);
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('/files-'));
  await chooseProject(page, Buffer.from('not a zip'));
  await expect(page.getByRole('dialog')).toContainText('cannot be unpacked');
  const [worker, sample] = await Promise.all([started, readFile(SAMPLE)]);
  await Promise.all([stallWriting(worker, /./, 3), chooseProject(page, sample)]);
  const next = await kill(page, './#/corpus');
  await expect(next.getByRole('option')).toHaveText([/Kept/]);
  await expectModels(next, 1);
  const dialog = await openProjectDialog(next);
  await chooseProject(next, sample);
  await expect(dialog).toContainText('Added 2 corpora (223 rows), 2 model versions');
});

test('teaching outlasts a crashed worker and a tab killed as it stores the version', async ({ page }) => {
  await restoreFirstFormat(page);
  await page.goto('./#/teach');
  await choosePlain(page, 1);
  await Promise.all([stallWriting(engineOf(page), /^[\da-f]{64}$/), button(page, 'Start teaching').click()]);
  await engineOf(page)
    .evaluate(() => queueMicrotask(() => reportError(new RangeError('Out of memory'))))
    .catch(() => {});
  const alert = page.getByRole('alert').filter({ hasText: /The translation engine stopped.*Out of memory/ });
  const restarted = page.waitForEvent('worker', (worker) => worker.url().includes('/engine-'));
  await button(alert, 'Try again').click();
  await stallWriting(await restarted, /^[\da-f]{64}$/);

  const next = await kill(page, './');
  const offer = next.getByRole('status').filter({ hasText: 'stopped when its tab closed' });
  await expect(offer).toBeVisible();
  await expectModels(next, 3);
  await button(offer, 'Teach again').click();
  await expect(await runResult(next)).toContainText('Plain');
  await next.reload();
  await expectModels(next, 4);
  await expect(offer).toBeHidden();
});

test('a training run whose tab is killed during a checkpoint resumes from the one before', async ({ page }) => {
  await restoreFirstFormat(page);
  await page.goto('./#/train');
  await startEndlessRun(page);
  const step = await pauseRun(page);
  const paused = await runOf(page).innerText();

  const stalled = stallWriting(engineOf(page), /checkpoint/);
  await button(page, 'Resume').click();
  await expect(stepOf(page)).not.toHaveText(step);
  await Promise.all([stalled, button(page, 'Pause').click()]);
  const next = await kill(page, './#/train');
  await expect(runOf(next)).toHaveText(paused, { useInnerText: true });

  await button(next, /^Model/).click();
  await button(next, /^Delete .*錦鯉/).click();
  await button(next.getByRole('alertdialog'), 'Delete version').click();
  await next.keyboard.press('Escape');
  await expect(next.getByText('An unfinished run needs this version')).toBeVisible();
  const rate = runOf(next).getByLabel('Learning rate');
  await expect(rate).toHaveAttribute('placeholder', '0.0002');
  await rate.fill('0.00005');
  await button(next, 'Resume').click();
  await expect(stepOf(next)).not.toHaveText(step);
  await pauseRun(next);
  await expect(rate).toHaveAttribute('placeholder', '0.00005');
});

test('two tabs share versions, and neither takes one from under the other’s run', async ({ page, context }) => {
  await restoreFirstFormat(page);
  await page.goto('./#/teach');
  await choosePlain(page, 1);
  await Promise.all([stallWriting(engineOf(page), /^[\da-f]{64}$/), button(page, 'Start teaching').click()]);
  const other = await context.newPage();
  await other.goto('./#/models');
  async function deleteTaught(): Promise<void> {
    await button(other, /^Delete .*錦鯉/).click();
    await button(other.getByRole('alertdialog'), 'Delete version').click();
  }
  await deleteTaught();
  await expect(other.getByRole('alert')).toContainText('An unfinished run needs this version');
  const offer = other.getByText('stopped when its tab closed');
  await expect(offer).toBeHidden();
  await page.reload();
  await expect(offer).toBeVisible();

  await expect(button(page, /^Model/)).toContainText('錦鯉');
  await deleteTaught();
  await expect(button(page, /^Model/)).toContainText('Built-in');
  await button(page, 'Stop using held-out.tsv').click();
  await openScreen(other, 'Teach');
  await expect(other.getByText('held-out.tsv')).toBeVisible();
  await button(page.getByRole('alertdialog'), 'Remove file').click();
  await expect(other.getByText('held-out.tsv')).toBeHidden();
});

test('a browser without WebGPU, relaxed SIMD or shared memory translates and teaches, and says why it is slow', async ({
  page,
  context,
}) => {
  const lacking = `{
    delete WorkerNavigator.prototype.gpu;
    WebAssembly.validate = () => false;
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
      construct(Memory, [limits]) {
        if (limits.shared) throw new TypeError('Shared memory is disabled');
        return new Memory(limits);
      },
    });
  }`;
  await context.route('**/assets/engine-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${lacking}\n${await response.text()}` });
  });
  await restoreFirstFormat(page);
  await page.goto('./');
  await expect(output(page, /^From English/).first()).toContainText('錦鯉');
  await button(page, 'Device CPU').click();
  await expect(page.getByRole('dialog')).toContainText(
    /No WebGPU adapter.*1 thread.*no relaxed SIMD.*no shared memory/,
  );
  await page.keyboard.press('Escape');
  await openScreen(page, 'Teach');
  await choosePlain(page, 1);
  await button(page, 'Start teaching').click();
  await expect(button(page, 'Keep and make current')).toBeVisible();
});
