import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

const timeout = 50_000;

/** The file that `act` makes the page hand over. */
export async function download(page, act) {
  const folder = test.info().project.use.launchOptions.downloadsPath;
  if (folder) return savedIn(folder, act);
  const [file] = await Promise.all([page.waitForEvent('download', { timeout }), act()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Over WebDriver BiDi, Playwright does not report a download that a link starts. */
async function savedIn(folder, act) {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) rmSync(join(folder, name));
  await act();
  // Firefox keeps the name with an empty file, and then moves a `.part` over it.
  const whole = () =>
    readdirSync(folder).filter(
      (name) => !name.endsWith('.part') && statSync(join(folder, name)).size > 0,
    );
  await expect.poll(whole, { timeout }).toHaveLength(1);
  const [name] = whole();
  return { name, bytes: readFileSync(join(folder, name)) };
}
