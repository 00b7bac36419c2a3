import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Writes the web manifest, and builds workers/offline.ts with the list of every file in the release. */
export function offline(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'workers',
    filename: 'offline.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      // Hosts do not serve their own settings, and one missing file fails the whole installation.
      globIgnores: ['_headers', 'manifest.webmanifest'],
      maximumFileSizeToCacheInBytes: 64e6,
    },
    manifest: {
      name: 'Yakugo',
      short_name: 'Yakugo',
      theme_color: '#24518f',
      background_color: '#f4f5f7',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon.png', sizes: '512x512', type: 'image/png' },
      ],
    },
  });
}
