import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The browser named by YAKUGO_CHROMIUM, else one on PATH. `undefined` means Playwright's own. */
export function findChromium(): string | undefined {
  const setting = process.env['YAKUGO_CHROMIUM'];
  if (setting) return which.sync(setting);
  return COMMANDS.map((command) => which.sync(command, { nothrow: true })).find((path) => path !== null);
}
