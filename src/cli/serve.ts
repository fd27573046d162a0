import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import open from 'open';
import { readCall, refuse } from './call.ts';
import { printable } from './check-report.ts';
import { readFiles, WatchedFiles } from './files.ts';
import { namesImage } from './images.ts';
import { routes } from './routes.ts';
import { siteFolder } from './site.ts';

/** Saved work belongs to an origin, so this must stay the same from release to release. */
const defaultPort = 4577;

const usage = `Fractile, a GLSL shader playground.

Usage:
  fractile [files…] [--port N] [--no-open]      serve the playground on this computer
  fractile check <files…> [--strict] [--json]   report problems in shader files
  fractile render <file or link> -o <file>      write an image or a video

Name a shader, a vertex and a fragment shader, or a sketch file, and the page
redraws whenever you save them. Ctrl+S in the page writes them back.

  --port N     the port on 127.0.0.1 (default ${defaultPort}; 0 picks a free one).
               Your browser keeps saved sketches apart for each port.
  --no-open    do not open a browser
  --version    print the version
  -h, --help   print this; check and render have their own

Exit status: 1 the port cannot be used, 2 wrong call.`;

const options = {
  port: { type: 'string' },
  'no-open': { type: 'boolean' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const version = (): string =>
  JSON.parse(readFileSync(join(siteFolder, '../package.json'), 'utf8')).version;

/** Resolves with the exit status, once the server listens or cannot. */
export async function serve(args: string[]): Promise<number> {
  const call = readCall(args, options);
  if (!call.ok) return refuse(`${call.message} Try 'fractile --help'.`);
  const { values, paths } = call.value;
  if (values.help || values.version) {
    console.log(values.help ? usage : version());
    return 0;
  }
  const { port: asked = String(defaultPort) } = values;
  const port = /^\d+$/.test(asked) ? Number(asked) : Infinity;
  if (port > 65535) return refuse(`--port takes a number from 0 to 65535, not "${asked}".`);
  const image = paths.find(namesImage);
  if (image) return refuse(`${image} is an image. Drop it on the page, which will remember it.`);
  const served = paths.length > 0 ? readFiles(paths) : undefined;
  if (served?.ok === false) return refuse(served.message);

  const server = createServer(routes(served && new WatchedFiles(paths, served.value)));
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const ours = served ? 'stop it' : `open http://127.0.0.1:${port}/`;
    const busy = `Port ${port} is in use. If that is Fractile, ${ours}; or choose another with --port.`;
    return refuse(
      code === 'EADDRINUSE'
        ? busy
        : `Port ${port} cannot be used (${code}). Choose another with --port.`,
      1,
    );
  }

  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const watching = served ? printable(`Watching ${paths.join(' and ')}. `) : '';
  console.log(`Fractile is running at ${address}\n${watching}Press Ctrl+C to stop it.`);
  // With no browser to open, the printed address is enough.
  if (!values['no-open']) await open(address).catch(() => undefined);
  return 0;
}
