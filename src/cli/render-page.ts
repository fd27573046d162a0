import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import type { RenderHost } from '../sketch/footage.ts';
import { fail, ok, type Result } from '../sketch/result.ts';
import { findBrowser, headlessFlags } from './browser.ts';
import { siteFolder } from './site.ts';

/** Video encoders need a secure origin. No request for it leaves the browser, so no port is opened. */
const origin = 'https://fractile.invalid';

/** A browser of its own, with no window and none of the user's data. */
export async function startBrowser(): Promise<Result<Browser>> {
  const executablePath = findBrowser();
  if (!executablePath)
    return fail('No browser was found. Install Chrome or Chromium, or name one in CHROMIUM_PATH.');
  if (!existsSync(executablePath))
    return fail(`There is no browser at ${executablePath}, which CHROMIUM_PATH names.`);
  // A link is untrusted, so the sandbox is never dropped unasked. It cannot start for root.
  const chromiumSandbox = process.getuid?.() !== 0 && !process.env.FRACTILE_NO_SANDBOX;
  try {
    const args = ['--enable-gpu', ...headlessFlags];
    return ok(await chromium.launch({ executablePath, chromiumSandbox, args }));
  } catch {
    return fail(
      `The browser at ${executablePath} did not start. Name another Chrome or Chromium in CHROMIUM_PATH${chromiumSandbox ? ', or set FRACTILE_NO_SANDBOX=1 where its sandbox cannot run, as in a container' : ''}.`,
    );
  }
}

/** A page with the globals of `RenderPage`. */
export async function openRenderPage(browser: Browser, host: RenderHost): Promise<Page> {
  const page = await browser.newPage();
  for (const [name, call] of Object.entries(host)) await page.exposeFunction(name, call);
  await page.route('**', (route) => {
    const url = new URL(route.request().url());
    const path = join(siteFolder, url.pathname);
    if (url.origin !== origin || !existsSync(path)) return route.abort();
    return url.pathname === '/'
      ? route.fulfill({
          contentType: 'text/html',
          body: '<script type="module" src="render.js"></script>',
        })
      : route.fulfill({ path });
  });
  await page.goto(origin);
  return page;
}
