import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.ts';

/**
 * The environment in which a Node process finds a WebGPU adapter without a GPU. Chromium ships both a Vulkan loader
 * and SwiftShader, a driver in software. A real GPU stays visible, and is preferred.
 */
export function softwareWebGpuEnvironment(): Record<string, string> {
  const browser = findChromium() ?? chromium.executablePath();
  if (!existsSync(browser)) return {};
  const home = dirname(realpathSync(browser));
  // Debian's /usr/bin/chromium is a script, and the browser's files are in /usr/lib/chromium.
  const folder = [home, join(home, '../lib/chromium')].find((path) =>
    existsSync(join(path, 'vk_swiftshader_icd.json')),
  );
  if (!folder) return {};
  return {
    VK_ADD_DRIVER_FILES: join(folder, 'vk_swiftshader_icd.json'),
    LD_LIBRARY_PATH: [process.env.LD_LIBRARY_PATH, folder].filter(Boolean).join(delimiter),
  };
}
