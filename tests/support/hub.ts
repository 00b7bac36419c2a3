// A stand-in for the Hugging Face hub on loopback, and the small models that it serves.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export type Files = Record<string, Uint8Array>;

const FIXTURES = new URL('../fixtures/', import.meta.url);
const TINY = new URL('tiny-marian/', FIXTURES);
const IN_LFS = /\.(bin|safetensors)$/;

export function json(value: unknown): Uint8Array {
  return Buffer.from(JSON.stringify(value));
}

/** The tiny English-Japanese model. A change is a file's bytes, keys to set in its JSON, or null to leave it out. */
export function tinyModel(changes: Record<string, Uint8Array | object | null> = {}): Files {
  const files: Files = Object.fromEntries(readdirSync(TINY).map((name) => [name, readFileSync(new URL(name, TINY))]));
  for (const [name, change] of Object.entries(changes)) {
    if (change === null) delete files[name];
    else if (change instanceof Uint8Array) files[name] = change;
    else files[name] = json({ ...JSON.parse(Buffer.from(files[name]).toString()), ...change });
  }
  return files;
}

/** The same as OPUS-MT publishes it: a legacy pytorch_model.bin, three-letter codes and a card. */
export function publishedModel(changes: Parameters<typeof tinyModel>[0] = {}): Files {
  return tinyModel({
    'yakugo.json': null,
    'model.safetensors': null,
    'pytorch_model.bin': readFileSync(new URL('containers/tiny-marian.bin', FIXTURES)),
    'tokenizer_config.json': { source_lang: 'eng', target_lang: 'jpn' },
    'README.md': Buffer.from('---\nlicense: apache-2.0\nmodel-index: [{name: toy}]\n---\n# Toy\n\nBy the Toy Group.\n'),
    ...changes,
  });
}

/** A vocab.json whose first ordinary pieces have given way to these. */
export function vocabularyWith(pieces: readonly string[]): Uint8Array {
  const ids = Object.entries<number>(JSON.parse(readFileSync(new URL('vocab.json', TINY), 'utf8')));
  return json(Object.fromEntries(ids.map(([piece, id]) => [pieces[id - 2] ?? piece, id])));
}

function hashOf(algorithm: string, bytes: Uint8Array | string): string {
  return createHash(algorithm).update(bytes).digest('hex');
}

export class Hub {
  /** The path and Range header of each request. */
  readonly requests: { path: string; range?: string }[] = [];
  /** Takes over the answers that hold weights. `from` is the first byte asked for. */
  sendWeights?: (response: ServerResponse, bytes: Uint8Array, from: number) => void;
  private readonly heads = new Map<string, string>();
  private readonly commits = new Map<string, Files>();
  private readonly server = createServer((request, response) => {
    this.requests.push({ path: request.url!, range: request.headers.range });
    response.setHeader('Access-Control-Allow-Origin', '*');
    this.answer(
      new URL(request.url!, this.url).pathname,
      Number(/\d+/.exec(request.headers.range ?? '0')![0]),
      response,
    );
  });

  static async start(): Promise<Hub> {
    const hub = new Hub();
    await once(hub.server.listen(0, '127.0.0.1'), 'listening');
    return hub;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Returns the new commit. */
  publish(name: string, files: Files): string {
    const commit = hashOf('sha1', `${name} ${this.commits.size}`);
    this.heads.set(name, commit);
    this.commits.set(commit, files);
    return commit;
  }

  /** Sends the weights up to this offset, and leaves the connection open. */
  stallWeightsAt(end: number): void {
    this.sendWeights = (response, bytes, from) => {
      response.writeHead(from > 0 ? 206 : 200, { 'Content-Length': bytes.length - from });
      response.write(bytes.subarray(from, end));
    };
  }

  cutConnections(): void {
    this.server.closeAllConnections();
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private answer(path: string, from: number, response: ServerResponse): void {
    const [, listed, revision] = /^\/api\/models\/(.+)\/revision\/(.+)$/.exec(path) ?? [];
    const sha = revision === 'main' ? this.heads.get(listed) : revision;
    if (listed && !this.commits.has(sha!)) return void response.writeHead(this.heads.has(listed) ? 404 : 401).end();
    if (listed) {
      const siblings = Object.entries(this.commits.get(sha!)!).map(([rfilename, bytes]) => ({
        rfilename,
        size: bytes.length,
        ...(IN_LFS.test(rfilename) && { lfs: { sha256: hashOf('sha256', bytes) } }),
      }));
      return void response.end(json({ sha, siblings }));
    }
    const [, area, commit, file] = /\/(resolve|store)\/(\w+)\/(.+)$/.exec(path) ?? [];
    const bytes = this.commits.get(commit)?.[file];
    if (!bytes) response.writeHead(404).end();
    // The hub sends large files on to another address.
    else if (IN_LFS.test(file) && area === 'resolve')
      response.writeHead(302, { Location: `/store/${commit}/${file}` }).end();
    else if (IN_LFS.test(file) && this.sendWeights) this.sendWeights(response, bytes, from);
    else response.writeHead(from > 0 ? 206 : 200).end(bytes.subarray(from));
  }
}
