// Runs the browser tests in Firefox. Its arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import which from 'which';

function find(names: string[], missing: string): string {
  const [path] = names.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  if (path) return path;
  console.error(missing);
  process.exit(1);
}

const { FIREFOX_PATH: named, DISPLAY, WAYLAND_DISPLAY } = process.env;
const firefox = named
  ? find([named], `FIREFOX_PATH names ${named}, which is not a program.`)
  : find(
      ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
      'Firefox was not found. Put it on PATH (on Debian: apt-get install firefox-esr), or name it in FIREFOX_PATH.',
    );

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const command = [process.execPath, playwright, 'test', '--config=playwright.firefox.config.ts'];

if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) {
  const missing =
    'Firefox has no WebGL without a display. Set DISPLAY, or install Xvfb (on Debian: apt-get install xvfb xauth libgl1-mesa-dri).';
  find(['xauth'], missing);
  command.unshift(find(['xvfb-run'], missing), '-a', '--server-args=-screen 0 1920x1200x24');
}

const { status } = spawnSync(command[0]!, [...command.slice(1), ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, FIREFOX_PATH: firefox },
});
process.exit(status ?? 1);
