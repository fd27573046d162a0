// `npm run test:firefox` finds the browser and a display for this.
import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import chromium from './playwright.config.ts';

/** Playwright's own profile, which is new for each run, turns off updates, studies and reports. */
const firefoxUserPrefs = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'toolkit.telemetry.enabled': false,
  // Firefox has no permission for the clipboard that a test could grant.
  'dom.events.testing.asyncClipboard': true,
  'browser.download.alwaysOpenPanel': false,
  'media.navigator.streams.fake': true,
};

/** The main tasks and the error cases. */
const specs =
  `drawing editor editor-numbers embed errors export export-media library passes presets probe
  runaway sharing textures transforms uniforms`.split(/\s+/);

/** Tests by a part of their titles, under what keeps them from running. */
const unfit = {
  'They crash the page, fill its storage or touch it through Chromium’s own protocol': [
    'a crashed page',
    'with storage full',
    'first frame never finished',
    'a finger reorders',
  ],
  'It starts Chromium with a profile that denies storage': ['with storage denied'],
  'Playwright cannot emulate media queries over BiDi': ['paused for reduced motion'],
  'Over BiDi, `fill` types key by key, so the start of a bad value is a good one': [
    'a field at fault',
  ],
  'Firefox needs a sound card to run audio, and its fake devices play no files': [
    'sound gives its spectrum',
  ],
  'Mesa’s software renderer cannot run three million rounds': ['a long loop that ends'],
};

export default defineConfig({
  ...chromium,
  outputDir: 'test-results/firefox',
  reporter: 'list',
  testMatch: [...specs.map((name) => `${name}.spec.ts`), '*.firefox.ts'],
  grepInvert: Object.values(unfit).flatMap((titles) => titles.map((title) => new RegExp(title))),
  use: {
    ...chromium.use,
    browserName: 'firefox',
    // A stock Firefox, driven over WebDriver BiDi.
    channel: 'moz-firefox',
    headless: false,
    permissions: [],
    launchOptions: {
      executablePath: process.env.FIREFOX_PATH,
      // Without this, a release build ignores `services.settings.server`.
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
      firefoxUserPrefs,
      downloadsPath: resolve('test-results/firefox/downloads'),
    },
  },
});
