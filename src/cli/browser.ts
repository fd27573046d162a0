import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import which from 'which';

const names = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
];

/** Installers on macOS and Windows put nothing on PATH. */
function installed(): string[] {
  const { LOCALAPPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': older } = process.env;
  const programs = [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ];
  return [
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
    ),
    ...programs.flatMap((program) =>
      [LOCALAPPDATA, PROGRAMFILES, older].flatMap((root) => (root ? join(root, program) : [])),
    ),
  ];
}

/** The one that CHROMIUM_PATH names, else the user's own, else Playwright's. */
export function findBrowser(): string | undefined {
  const onPath = names.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  return (
    process.env.CHROMIUM_PATH ||
    [...onPath, ...installed(), chromium.executablePath()].find((path) => existsSync(path))
  );
}

const unwantedFeatures = [
  // Each of these starts a process for an address bar that nobody sees.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  // This list replaces Playwright's, of which these upset it or call other hosts.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'BoundaryEventDispatchTracksNodeRemoval',
  'DestroyProfileOnBrowserClose',
  'DialMediaRouteProvider',
  'HttpsUpgrades',
  'MediaRouter',
  'OptimizationHints',
  'PaintHolding',
  'RenderDocument',
  'Translate',
];

/** For a browser with no window, which may have no GPU. */
export const headlessFlags = [
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  `--disable-features=${unwantedFeatures}`,
];
