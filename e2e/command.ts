import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { test as base } from './playground.ts';

/** The command as it was built in this checkout. */
export const built = resolve('dist-cli/fractile.js');

/** A scratch folder outside the checkout, and the command to run in it. */
class Shell {
  folder = mkdtempSync(join(tmpdir(), 'fractile-'));
  servers = [];

  path(name) {
    return join(this.folder, name);
  }

  write(files) {
    for (const [name, contents] of Object.entries(files)) writeFileSync(this.path(name), contents);
  }

  run(args, { command = built, env = {} } = {}) {
    return new Promise((done) => {
      const options = {
        cwd: this.folder,
        env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined, ...env },
      };
      execFile(process.execPath, [command, ...args], options, (error, out, err) =>
        done({ status: error?.code ?? 0, out, err }),
      );
    });
  }

  /** Gives the address that it prints. */
  serve(args, { command = built, port = 0 } = {}) {
    const server = spawn(process.execPath, [command, ...args, '--port', `${port}`, '--no-open'], {
      cwd: this.folder,
      env: { ...process.env, FORCE_COLOR: undefined },
    });
    this.servers.push(server);
    return new Promise((done, failed) => {
      server.stdout.on('data', (line) => done(/http:\S+/.exec(line)[0]));
      const errors = text(server.stderr);
      server.on('close', async () => failed(new Error(await errors)));
    });
  }
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  shell: async ({}, provide) => {
    const shell = new Shell();
    await provide(shell);
    for (const server of shell.servers) server.kill();
    rmSync(shell.folder, { recursive: true, force: true });
  },
});
