import { availableParallelism, loadavg } from 'node:os';
import { chromium } from '@playwright/test';
import { softwareGpu } from '../scripts/chromium.ts';
import { analysis } from './analysis.ts';
import { cold } from './cold.ts';
import type { Bench } from './contenders.ts';
import { burst, code, digit } from './edits.ts';
import { held, leaks } from './endurance.ts';
import { guards, steady } from './frames.ts';
import { count } from './report.ts';
import { serveContenders } from './site.ts';
import { wide } from './wide.ts';

const sections: Record<string, (bench: Bench) => Promise<void>> = {
  digit,
  code,
  burst,
  cold,
  steady,
  guards,
  held,
  leaks,
  analysis,
  wide,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(sections, name));
if (unknown) {
  console.error(
    `There is no section "${unknown}". Choose from: ${Object.keys(sections).join(' ')}`,
  );
  process.exit(2);
}

using site = await serveContenders();
await using browser = await chromium.launch(softwareGpu());
console.log(
  `Chromium ${browser.version()} with software WebGL, Node ${process.versions.node},`,
  `${availableParallelism()} ${process.arch} cores, load ${count(loadavg()[0]!, 1)}`,
);
for (const name of asked.length > 0 ? asked : Object.keys(sections)) {
  await sections[name]!({ browser, site });
}
console.log(`\nDone in ${count(process.uptime())} s.`);
