// Puts the page's headers where static hosts find them: in `_headers`, and for hosts that send none, in the page.
import type { Plugin } from 'vite';
import { contentSecurityPolicy, responseHeaders } from '../src/core/headers.ts';

const HEADERS_BY_PATH = {
  '/*': responseHeaders(),
  '/assets/*': { 'Cache-Control': 'public, max-age=31536000, immutable' },
  '/models/starter/README.md': { 'Content-Type': 'text/plain; charset=utf-8' },
};

export function staticHost(): Plugin {
  return {
    name: 'static-host',
    // The development server runs inline scripts, which the policy forbids.
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: contentSecurityPolicy() } },
    ],
    generateBundle() {
      const lines = Object.entries(HEADERS_BY_PATH).flatMap(([path, headers]) => [
        path,
        ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
      ]);
      this.emitFile({ type: 'asset', fileName: '_headers', source: `${lines.join('\n')}\n` });
    },
  };
}
