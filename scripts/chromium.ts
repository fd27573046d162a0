import { execSync } from 'node:child_process';
import type { LaunchOptions } from '@playwright/test';
import { findBrowser, headlessFlags } from '../src/cli/browser.ts';

function install(): string {
  try {
    execSync('npx playwright install --no-shell chromium', { stdio: 'inherit', timeout: 300_000 });
  } catch {
    if (process.getuid?.() === 0) {
      const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
      execSync('apt-get update && apt-get install -y chromium', { stdio: 'inherit', env });
    }
  }
  const path = findBrowser();
  if (path) return path;
  throw new Error('Chromium could not be installed. Put it on PATH, or name it in CHROMIUM_PATH.');
}

/** Chromium with SwiftShader in the place of a GPU, as the benchmark's figures are taken. */
export function softwareGpu(): LaunchOptions {
  return {
    executablePath: findBrowser() ?? install(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  };
}

/**
 * Chromium with software WebGL, so that every machine draws the same pixels. The rest of the page
 * is painted without SwiftShader, which takes far less time.
 */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findBrowser() ?? install(),
    args: ['--use-angle=swiftshader-webgl', ...headlessFlags],
  };
}
