import * as v from 'valibot';
import { sketchAt } from '../sketch/address.ts';
import type { Served } from '../sketch/served.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { lastPlace } from '../storage/journal.ts';
import { type Place, placeSchema, type SketchRecord } from '../storage/record.ts';
import { resume } from '../storage/resume.ts';
import { firstVisitPreset, presetSketch, presetsLoaded } from './presets.ts';

export interface Arrival {
  sketch: Sketch;
  /** The saved work that the sketch is. */
  record?: SketchRecord;
  /** It belongs to this entry of the tab's history. */
  resumed?: boolean;
  /** The files of `fractile a.frag`. */
  served?: Served;
  /** Why the address could not be opened. */
  fault?: string;
}

const leftKey = 'fractile.left';

/** Chromium drops an entry's state if its address changes while a reload is under way. */
export function keepStateForReload(): void {
  try {
    sessionStorage.setItem(leftKey, JSON.stringify(history.state));
  } catch {
    // The entry's own state remains, which is nearly always enough.
  }
}

/** The state of this entry of the tab's history. A link that was just followed has none. */
export function entryState(): unknown {
  if (history.state) return history.state;
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  try {
    return load?.type === 'reload' && JSON.parse(sessionStorage.getItem(leftKey)!);
  } catch {
    return undefined;
  }
}

/** What to show at the present address: this tab's own work, else what it names, else the last. */
export async function arrive(
  find: (place: Place) => Promise<SketchRecord | undefined> = resume,
  state: unknown = entryState(),
): Promise<Arrival> {
  const address = new URL(location.href);
  const own = v.is(placeSchema, state) && (await find(state));
  if (own) return { sketch: own.sketch, record: own, resumed: true };
  if (address.searchParams.has('preset')) await presetsLoaded();
  const named = sketchAt(address, presetSketch);
  if (named?.ok) return { sketch: named.value };
  const last = lastPlace();
  const record = last && (await find(last));
  if (!record) await presetsLoaded();
  const sketch = record?.sketch ?? presetSketch(firstVisitPreset)!;
  return { sketch, record, fault: named?.message };
}

/** What the address names, with no look at any saved work. */
export async function arriveAsGuest(): Promise<Arrival> {
  await presetsLoaded();
  const named = sketchAt(new URL(location.href), presetSketch);
  return named?.ok
    ? { sketch: named.value }
    : { sketch: presetSketch(firstVisitPreset)!, fault: named?.message };
}
