import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import open from 'open';
import sirv from 'sirv';
import { UserError } from '../../core/errors.ts';
import { responseHeaders } from '../../core/headers.ts';
import { integer } from '../options.ts';
import { WEB_ROOT } from '../paths.ts';

/** The browser keeps its data by origin, so the port stays the same unless the user picks another. */
const DEFAULT_PORT = 4817;

async function serve(options: { port: number; open?: boolean }, { args }: Command): Promise<void> {
  if (args.length > 0) throw new UserError(`There is no command "${args[0]}". "yakugo --help" lists them.`);
  const headers = new Map(
    Object.entries({ ...responseHeaders(process.env.YAKUGO_MIRRORS), 'Cache-Control': 'no-cache' }),
  );
  const files = sirv(WEB_ROOT, {
    etag: true,
    setHeaders: (response, path) => {
      response.setHeaders(headers);
      if (path.endsWith('.md')) response.setHeader('Content-Type', 'text/plain; charset=utf-8');
    },
  });
  const server = createServer(files).listen(options.port, '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new UserError(`Port ${options.port} is in use. Yakugo may be running already; if not, pass --port.`);
  });
  const bound = server.address() as AddressInfo;
  const address = `http://${bound.address}:${bound.port}/`;
  console.log(`Yakugo is at ${address}`);
  // The address is printed, so a machine without a browser has lost nothing.
  if (options.open) await open(address).catch(() => {});
}

export function serveOptions(program: Command): void {
  program
    .description('Without a command, serves the workbench on this machine.')
    .option('--port <n>', 'port on 127.0.0.1', integer(0, 65_535), DEFAULT_PORT)
    .option('--open', 'open it in the browser')
    .allowExcessArguments()
    .action(serve);
}
