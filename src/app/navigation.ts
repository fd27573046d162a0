import type { Stage } from '../glsl/problem.ts';
import { addressOf } from '../sketch/address.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { isLong, sourcesLength } from '../storage/bulk.ts';
import type { Place, SketchRecord } from '../storage/record.ts';
import { resume } from '../storage/resume.ts';
import { arrive, keepStateForReload } from './arrival.ts';
import { beginSession, unstoredWork, useSaving } from './library/saving.ts';
import { captureThumbnail } from './library/thumbnail.ts';
import { presetSketch } from './presets.ts';
import { arrival, overrides } from './started.ts';
import { showAlert, showSketch, useApp } from './store.ts';

/** Safari refuses more than 100 changes of address in 30 seconds. */
const throttleMs = 400;
/** The pause that a long sketch waits for is a millisecond for this many characters of code. */
const charactersPerMs = 250;
/** Chromium refuses an address of 2 MB. The library still has such a sketch. */
const longestAddress = 2_000_000;

let timer: ReturnType<typeof setTimeout> | undefined;
/** The address as this page last wrote it. */
let written: string | undefined;
/** Set while the history has moved to an entry whose sketch is not shown yet. */
let journey: object | undefined;

function cancelAddress(): void {
  clearTimeout(timer);
  timer = undefined;
}

function addressFor(sketch: Sketch): URL {
  const url = addressOf(sketch, location.href, presetSketch);
  if (url.hash.length > longestAddress) url.hash = '';
  if (overrides.size) url.searchParams.set('size', overrides.size.join('x'));
  if (overrides.time !== undefined) url.searchParams.set('time', String(overrides.time));
  return url;
}

/** Each entry of the history names its work in the library. One that the browser made has null. */
const presentPlace = (): Partial<Place> => useSaving.getState().place ?? {};

function writeAddress(): void {
  cancelAddress();
  if (journey) return;
  history.replaceState(presentPlace(), '', addressFor(useApp.getState().sketch));
  written = location.href;
}

interface Opening {
  /** The source to show first. */
  front?: Stage;
  /** The saved work that the sketch is. */
  record?: SketchRecord;
  /** Puts it in the library even if it is never edited. */
  keep?: boolean;
}

/** Opens a sketch so that Back returns to the present one. */
export function open(sketch: Sketch, { front, ...origin }: Opening = {}): void {
  if (timer !== undefined) writeAddress();
  void captureThumbnail();
  journey = undefined;
  history.pushState({}, '', addressFor(sketch));
  written = location.href;
  beginSession(sketch, origin);
  history.replaceState(presentPlace(), '');
  showSketch(sketch, front);
}

async function travel({ state }: PopStateEvent): Promise<void> {
  // Enter in the address bar makes a new entry of the same address.
  if (state === null && location.href === written && !journey) return writeAddress();
  cancelAddress();
  void captureThumbnail();
  written = undefined;
  const thisJourney = (journey = {});
  const { sketch, fault, ...origin } = await arrive(async (place) => {
    const stored = unstoredWork(place.id) ? undefined : await resume(place);
    // A key may have been pressed meanwhile.
    return unstoredWork(place.id) ?? stored;
  }, state);
  if (journey !== thisJourney) return;
  if (!fault) {
    beginSession(sketch, origin);
    showSketch(sketch);
  }
  journey = undefined;
  if (fault) showAlert(fault);
  else writeAddress();
}

/** Keeps the address in step with the sketch, and the sketch with Back and Forward. */
export function followHistory(): void {
  // A link that could not be opened stays in the address bar, where it can be mended.
  if (!arrival.fault) writeAddress();

  useApp.subscribe(({ sketch, opening }, before) => {
    if (sketch === before.sketch || opening !== before.opening || journey) return;
    // This cannot wait for the address: it is how a reload finds the journal.
    const state = presentPlace();
    if (history.state?.writer !== state.writer) history.replaceState(state, '');
    // Compressing a long sketch takes long enough to feel, so it waits for a pause.
    if (isLong(sketch)) cancelAddress();
    timer ??= setTimeout(
      writeAddress,
      Math.max(throttleMs, sourcesLength(sketch.sources) / charactersPerMs),
    );
  });
  addEventListener('popstate', travel);
  addEventListener('pagehide', keepStateForReload);
}
