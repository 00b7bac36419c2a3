import { expect } from '@playwright/test';
import { checkAccessibility } from './axe.ts';
import { button, output, press, reloadOnceSaved, sourceBox, test } from './workbench.ts';

test.use({ locale: 'ja-JP', colorScheme: 'dark' });

test('language and theme follow the browser until they are chosen, and every screen fits', async ({ page }) => {
  const [html, body, main] = ['html', 'body', 'main'].map((tag) => page.locator(tag));
  const [DARK, LIGHT] = ['rgb(19, 22, 27)', 'rgb(244, 245, 247)'];
  await page.goto('./');
  await expect(page).toHaveTitle('翻訳 · Yakugo');
  await expect(html).toHaveAttribute('lang', 'ja');
  await expect(body).toHaveCSS('background-color', DARK);

  await test.step("a job's error is in Japanese too", async () => {
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.tmx', mimeType: '', buffer: Buffer.from('<tmx><a></tmx>') });
    await expect(page.getByRole('alert')).toContainText('a.tmx の 1 行目：XML の形式が正しくありません');
    await button(page, /^My sister/).click();
    await expect(output(page, '英語から')).toContainText('本');
    await button(page, 'アテンションで開く').click();
    await expect(page.getByRole('application')).toBeVisible();
    await page.goto('./#/corpus');
    await button(page, 'サンプルを読み込む').click();
  });

  await test.step('the keyboard reaches each screen, which never scrolls sideways, and Back returns', async () => {
    for (const link of await page.getByRole('navigation').getByRole('link').all()) {
      await link.press('Enter');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(await link.innerText());
      await expect(page.locator('.waiting')).toHaveCount(0);
      for (const width of [1024, 375]) {
        await page.setViewportSize({ width, height: 768 });
        for (const box of [html, main]) {
          const excess = () => box.evaluate((element) => element.scrollWidth - element.clientWidth);
          await expect.poll(excess, `${page.url()} at ${width} px`).toBe(0);
        }
      }
    }
    await page.goBack();
    await expect(page).toHaveTitle('アテンション · Yakugo');
    await page.goto('./#/translate');
    await checkAccessibility(page, 'Translate, in Japanese on a phone', output(page, '英語から'));
    await page.emulateMedia({ colorScheme: 'dark' });
  });

  await test.step('a choice holds at once and after a reload', async () => {
    await button(page, '設定').click();
    await page.getByRole('radio', { name: 'ライト' }).check();
    await page.getByLabel('表示言語').selectOption('简体中文');
    await expect(html).toHaveAttribute('lang', 'zh-CN');
    await press(page, 'Escape');
    await reloadOnceSaved(page);
    await expect(sourceBox(page, '英语')).toHaveValue(/^My sister/);
    await expect(body).toHaveCSS('background-color', LIGHT);
  });
});
