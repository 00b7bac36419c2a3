// A plain static host for the built page: a deep sub-path, and no headers of its own.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const PATH = '/people/tools/yakugo/';

export async function startStaticHost() {
  const files = sirv('dist/web', { etag: true });
  let release = '';
  const server = createServer((request, response) => {
    if (!request.url!.startsWith(PATH)) return void response.writeHead(404).end();
    request.url = request.url!.slice(PATH.length - 1);
    if (request.url !== '/offline.js') return files(request, response);
    response.writeHead(200, { 'Content-Type': 'text/javascript' });
    response.end(`${readFileSync('dist/web/offline.js', 'utf8')}\n// ${release}`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    url: origin + PATH,
    publish: (name: string) => void (release = name),
    stop: () => server.close().closeAllConnections(),
  };
}
