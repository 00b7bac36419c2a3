// The model that ships with the page.
import { UserError } from '../core/errors.ts';
import { MODEL_FILES, type ModelFolder } from '../core/model/folder.ts';

export const BUILT_IN_ID = 'starter';

/** As its yakugo.json says. The page offers boxes for them before the model has loaded. */
export const BUILT_IN_SOURCES: readonly string[] = ['en', 'zh'];

/** From the site's root. */
export const BUILT_IN_PATH = `models/${BUILT_IN_ID}/`;

async function fetchIfPresent(url: URL): Promise<Uint8Array | undefined> {
  const response = await fetch(url);
  // Hosts say "no such file" in three ways: 404, 403 from object stores, and index.html from single-page servers.
  if (response.status === 404 || response.status === 403) return undefined;
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  if (response.headers.get('Content-Type')?.startsWith('text/html')) return undefined;
  return new Uint8Array(await response.arrayBuffer());
}

export async function fetchBuiltIn(siteRoot: URL): Promise<ModelFolder> {
  const files = await Promise.all(
    MODEL_FILES.map(async (name) => {
      const bytes = await fetchIfPresent(new URL(BUILT_IN_PATH + name, siteRoot)).catch((error: Error) => {
        throw new UserError(`The built-in model's ${name} could not be loaded: ${error.message}.`);
      });
      return bytes ? [[name, bytes] as const] : [];
    }),
  );
  return new Map(files.flat());
}
