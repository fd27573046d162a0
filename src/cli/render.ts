import { Lines } from '../glsl/lines.ts';
import { locateProblems } from '../language/locate.ts';
import { Workspace } from '../language/workspace.ts';
import { frameCount, type Refusal, refuseFootage, type RenderPage } from '../sketch/footage.ts';
import { count } from '../sketch/limits.ts';
import { list } from '../sketch/list.ts';
import { fail, ok, type Result } from '../sketch/result.ts';
import type { ServedFile } from '../sketch/served.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { refuse } from './call.ts';
import { printable } from './check-report.ts';
import { startDraft } from './draft.ts';
import { readFiles } from './files.ts';
import { type NamedImage, readImages, withImages } from './images.ts';
import { readRenderCall, usage, usualSize } from './render-call.ts';

/** Work that is done sooner prints no progress. */
const quietMs = 1000;

/** One line that counts up on a terminal, and a line for each tenth in a log. */
function progressLine(): { show(percent: number): void; clear(): void } {
  const { stderr } = process;
  let started: number | undefined;
  let shown: number | undefined;
  return {
    show(percent) {
      started ??= performance.now();
      const step = stderr.isTTY ? percent : Math.floor(percent / 10);
      if (step === shown || performance.now() - started < quietMs) return;
      shown = step;
      stderr.write(stderr.isTTY ? `\rRendering: ${percent}%` : `Rendering: ${percent}%\n`);
    },
    clear: () => void (stderr.isTTY && shown !== undefined && stderr.write('\r\u001b[K')),
  };
}

/** The browser's error in the words of `check`, where that finds one on the same line. */
function reworded(refusal: Refusal, sketch: Sketch): Refusal {
  const { place, held } = refusal;
  if (!place || held) return refusal;
  const lines = new Lines(sketch.sources[place.source]!);
  const ours = locateProblems(new Workspace().analyse(sketch)).find(
    ({ severity, source, start }) =>
      severity === 'error' && source === place.source && lines.position(start).line === place.line,
  );
  return ours
    ? { ...refusal, message: ours.message, place: { ...place, ...lines.position(ours.start) } }
    : refusal;
}

/** It begins as a line of `check` does, so that editors can jump to it. */
function refusalLine(
  { place, message }: Refusal,
  paths: string[],
  files: ServedFile[] = [],
): string {
  if (!place) return message;
  const { source, line, column } = place;
  const own = paths[files.findIndex((file) => file.source === source)];
  return `${own ?? (files.length > 0 ? `${paths[0]}:${source}` : source)}:${line}:${column} error ${message}`;
}

/**
 * The sketch with its images. Shader files cannot say what a sampler reads, so one that is left
 * black there is a mistake. In a whole sketch it may be the author's choice.
 */
function fedSketch(sketch: Sketch, images: NamedImage[], isWhole: boolean): Result<Sketch> {
  const fed = withImages(sketch, images);
  if (!fed.ok) return fed;
  const { unfed, notices } = fed.value;
  if (unfed.length > 0) {
    const advice = `Nothing feeds ${list(unfed)}. Name an image after the shader, or ${unfed[0]}=none for black.`;
    if (!isWhole) return fail(advice);
    notices.push(advice);
  }
  for (const notice of notices) console.error(printable(notice));
  return ok(fed.value.sketch);
}

/** Runs `fractile render` and gives its exit status. */
export async function render(args: string[]): Promise<number> {
  const call = readRenderCall(args);
  if (!call.ok) return refuse(`${call.message} Try 'fractile render --help'.`);
  if (call.value === 'help') {
    console.log(usage);
    return 0;
  }
  const { paths, link, output, footage: asked } = call.value;
  const read = link ? undefined : readFiles(paths);
  if (read?.ok === false) return refuse(read.message);
  if (read?.value.notice) console.error(printable(read.value.notice));
  const images = readImages(call.value.images);
  if (!images.ok) return refuse(images.message);
  const own = read?.ok
    ? fedSketch(read.value.sketch, images.value, !read.value.files[0]!.source)
    : undefined;
  if (own && !own.ok) return refuse(own.message);
  const draft = startDraft(output);
  if (!draft.ok) return refuse(draft.message);

  // Playwright takes most of a second to load, which a wrong call should not wait for.
  const { openRenderPage, startBrowser } = await import('./render-page.ts');
  const browser = await startBrowser();
  if (!browser.ok) return refuse(browser.message, 1);
  const progress = progressLine();
  // On Ctrl+C Playwright closes the browser, which is no fault to report.
  let interrupted = false;
  process.once('SIGINT', () => (interrupted = true));
  try {
    const page = await openRenderPage(browser.value, {
      fractileWrite: draft.value.write,
      fractileProgress: progress.show,
    });
    const linked = async (): Promise<Result<Sketch>> => {
      const opened = await page.evaluate(
        (link) => (globalThis as unknown as RenderPage).fractileOpen(link),
        link!,
      );
      return opened.ok ? fedSketch(opened.value, images.value, true) : opened;
    };
    const sketch = own ?? (await linked());
    if (!sketch.ok) return refuse(sketch.message);
    const { size } = sketch.value.canvas;
    const footage = { ...asked, size: asked.size ?? (Array.isArray(size) ? size : usualSize) };
    const wrong = refuseFootage(footage);
    if (wrong) return refuse(`${wrong.message} Choose a size with --size.`);

    const refusal = await page
      .evaluate(
        ({ sketch, footage }) =>
          (globalThis as unknown as RenderPage).fractileRender(sketch, footage),
        {
          sketch: sketch.value,
          footage,
        },
      )
      .finally(progress.clear);
    if (refusal)
      return refuse(refusalLine(reworded(refusal, sketch.value), paths, read?.value.files), 1);
    draft.value.keep();
    const frames = footage.format === 'png' ? '' : `, ${count(frameCount(footage))} frames`;
    console.log(printable(`Wrote ${output} (${footage.size.join('x')}${frames}).`));
    return 0;
  } catch (error) {
    if (interrupted) return 130;
    return refuse(`${output} was not written: ${(error as Error).message.split('\n')[0]}`, 1);
  } finally {
    await browser.value.close();
  }
}
