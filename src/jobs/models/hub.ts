// The two things asked of a Hugging Face hub: what a revision holds, and a file's bytes from some offset on.
import * as v from 'valibot';
import { UserError } from '../../core/errors.ts';
import { parseJson } from '../../core/model/folder.ts';
import { formatHubName, type HubName } from '../../core/model/hub-name.ts';

/** A failure that a later try may get past. What has arrived is kept. */
export class Interrupted extends UserError {}

/** A connection that is silent for this long counts as cut. */
const SILENCE_MS = 30_000;

export const listingSchema = v.object({
  sha: v.pipe(v.string(), v.hexadecimal()),
  siblings: v.array(
    v.object({
      rfilename: v.string(),
      size: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
      lfs: v.nullish(v.object({ sha256: v.string() })),
    }),
  ),
});

export type Listing = v.InferOutput<typeof listingSchema>;

function urlOf(hub: string, path: string): URL {
  if (!/^https?:\/\//i.test(hub) || !URL.canParse(hub)) {
    throw new UserError(`The hub's address must start with https:// or http://, and "${hub}" does not.`);
  }
  return new URL(path, hub.replace(/\/*$/, '/'));
}

function refusal(url: URL, what: string, { status, headers }: Response): UserError {
  const answer = `${url.host} answered ${status}`;
  if (status === 429 || status >= 500)
    return new Interrupted(`${answer}: it is busy or out of order. Try again later.`);
  if (headers.get('X-Error-Code') === 'GatedRepo') {
    return new UserError(
      `${what} is open only to those who sign in. Download the model yourself and import its folder.`,
    );
  }
  // The hub does not tell a stranger whether a model is private or missing.
  if (status === 401 || status === 404) {
    return new UserError(`${what} was not found (${answer}). Check the name; a private model cannot be downloaded.`);
  }
  return new UserError(`${what} cannot be downloaded: ${answer}.`);
}

/** Yields each piece of the answer with its offset. A server that ignores the range starts again at 0. */
async function* request(
  url: URL,
  what: string,
  from: number,
  signal?: AbortSignal,
): AsyncGenerator<[Uint8Array, number]> {
  const connection = new AbortController();
  async function awaited<Result>(step: Promise<Result>, failure: string): Promise<Result> {
    const timer = setTimeout(() => connection.abort(), SILENCE_MS);
    try {
      return await step;
    } catch (cause) {
      signal?.throwIfAborted();
      throw new Interrupted(failure, { cause });
    } finally {
      clearTimeout(timer);
    }
  }
  try {
    const asking = fetch(url, {
      headers: from > 0 ? { Range: `bytes=${from}-` } : {},
      cache: 'no-store',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      signal: AbortSignal.any([connection.signal, ...(signal ? [signal] : [])]),
    });
    const response = await awaited(
      asking,
      `${url.host} cannot be reached. Check the connection and the hub's address.`,
    );
    if (!response.ok || !response.body) throw refusal(url, what, response);
    const reader = response.body.getReader();
    for (let at = response.status === 206 ? from : 0; ;) {
      const { done, value } = await awaited(reader.read(), `The connection to ${url.host} was cut.`);
      if (done) return;
      yield [value, at];
      at += value.length;
    }
  } finally {
    connection.abort();
  }
}

export async function listRevision(hub: string, name: HubName, signal?: AbortSignal): Promise<Listing> {
  const url = urlOf(hub, `api/models/${name.repository}/revision/${name.revision}?blobs=true`);
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for await (const [piece] of request(url, formatHubName(name), 0, signal)) pieces.push(new Uint8Array(piece));
  const bytes = new Uint8Array(await new Blob(pieces).arrayBuffer());
  return parseJson(bytes, listingSchema, `The list of files from ${url.host}`);
}

export function fetchFile(
  hub: string,
  { repository, revision }: HubName,
  file: string,
  from: number,
  signal?: AbortSignal,
): AsyncGenerator<[Uint8Array, number]> {
  return request(urlOf(hub, `${repository}/resolve/${revision}/${file}`), `${file} of ${repository}`, from, signal);
}
