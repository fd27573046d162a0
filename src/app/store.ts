import { create } from 'zustand';
import type { Sketch } from '../sketch/sketch.ts';
import type { SourceName } from '../sketch/sources.ts';
import { pastTrials } from '../storage/trial.ts';
import {
  applyLayout,
  phone,
  type Preferences,
  readPreferences,
  writePreferences,
} from './preferences.ts';
import { presetOf } from './presets.ts';
import { arrival, faults, player } from './started.ts';

interface AppState {
  sketch: Sketch;
  /** Counts the sketches opened, so that listeners can tell an opening from an edit. */
  opening: number;
  /** The source whose tab is chosen. */
  front: SourceName;
  /** A failure outside the shader. */
  alert?: string;
  dialog?: 'presets' | 'library' | 'export' | 'shortcuts';
  preferences: Preferences;
}

export const useApp = create<AppState>(() => ({
  sketch: arrival.sketch,
  opening: 0,
  front: 'fragment',
  alert: [arrival.fault, ...faults].filter(Boolean).join(' ') || undefined,
  preferences: readPreferences(),
}));

/** Every edit comes through here. The player hears first, since the user is waiting for pixels. */
export function changeSketch(change: Partial<Sketch>): void {
  const sketch = { ...useApp.getState().sketch, ...change };
  player.update(sketch);
  useApp.setState({ sketch });
}

export function changeSource(source: SourceName, text: string | undefined): void {
  changeSketch({ sources: { ...useApp.getState().sketch.sources, [source]: text } });
}

const diedInTrial = pastTrials();

/** Shows another sketch. To give it its own place in the tab's history, use `open`. */
export function showSketch(sketch: Sketch, front: SourceName = 'fragment'): void {
  player.open(sketch, diedInTrial(sketch));
  useApp.setState(({ opening }) => ({
    sketch,
    front,
    opening: opening + 1,
    alert: undefined,
    dialog: undefined,
  }));
}

export function showAlert(alert: string | undefined): void {
  useApp.setState({ alert });
}

export function prefer(change: Partial<Preferences>): void {
  const preferences = { ...useApp.getState().preferences, ...change };
  useApp.setState({ preferences });
  writePreferences(change);
}

phone.addEventListener('change', () => {
  const { drawerOpen } = readPreferences();
  useApp.setState(({ preferences }) => ({ preferences: { ...preferences, drawerOpen } }));
});

useApp.subscribe(({ preferences, sketch }, before) => {
  if (preferences !== before.preferences || sketch.lesson !== before.sketch.lesson) {
    applyLayout(preferences, presetOf(sketch) !== undefined);
  }
});
