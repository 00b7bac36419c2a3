// What every host of the page should send: `yakugo`, `vite preview`, and static hosts through the build's `_headers`.
import { DEFAULT_HUB } from './model/catalogue.ts';

/** With these response headers a page may share memory between workers, which the CPU kernels' threads need. */
export const ISOLATION_HEADERS: Readonly<Record<string, string>> = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** The hub redirects large files to its storage hosts, and a redirect must pass the policy too. */
const HUB_SOURCES = [DEFAULT_HUB, 'https://*.huggingface.co', 'https://*.hf.co'];

/** `mirrors` are more origins to download models from, separated by spaces. */
export function contentSecurityPolicy(mirrors = ''): string {
  return [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    // Monaco and React Aria write style elements.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    ["connect-src 'self'", ...HUB_SOURCES, ...(mirrors.match(/\S+/g) ?? [])].join(' '),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** A worker obeys the policy that its own script was sent with, and never the page's `meta` element. */
export function responseHeaders(mirrors?: string): Record<string, string> {
  return {
    ...ISOLATION_HEADERS,
    'Content-Security-Policy': contentSecurityPolicy(mirrors),
    'X-Content-Type-Options': 'nosniff',
  };
}
