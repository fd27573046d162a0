import * as v from 'valibot';
import { readLocal, writeLocal } from '../storage/local.ts';

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const splitRange = [0.2, 0.8] as const;
export const drawerRange = [0.15, 0.7] as const;

const preferencesSchema = v.object({
  /** The picture's share of the width, and the drawer's share of the height. */
  split: v.fallback(between(...splitRange), 0.5),
  drawerHeight: v.fallback(between(...drawerRange), 0.32),
  drawerOpen: v.fallback(v.boolean(), true),
  noteOpen: v.fallback(v.boolean(), true),
  overlay: v.fallback(v.boolean(), false),
  stacked: v.fallback(v.boolean(), false),
  /** Where Share points when the app runs on this computer. */
  publicAddress: v.fallback(v.string(), import.meta.env.VITE_PUBLIC_ADDRESS ?? ''),
});

/** How this browser shows any sketch. None of it travels in a link. */
export type Preferences = v.InferOutput<typeof preferencesSchema>;

const storedSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.looseObject({})), {});
const stored = (): object => v.parse(storedSchema, readLocal('preferences'));

/** The layout of a phone, as in the style sheets. */
export const phone = matchMedia('(width <= 760px)');

export function readPreferences(): Preferences {
  const preferences = v.parse(preferencesSchema, stored());
  // On a phone the panels cover the code, so there they wait to be asked for.
  return phone.matches ? { ...preferences, drawerOpen: false } : preferences;
}

/** Stores only what was chosen, so that the rest follows the build's defaults and other tabs. */
export function writePreferences(change: Partial<Preferences>): void {
  writeLocal('preferences', JSON.stringify({ ...stored(), ...change }));
}

/** The layout is plain CSS on the page's shell, so it stands before React has loaded. */
export function applyLayout(preferences: Preferences, hasNote: boolean): void {
  const { style, classList } = document.body;
  style.setProperty('--split', String(preferences.split));
  style.setProperty('--drawer-share', String(preferences.drawerHeight));
  classList.toggle('drawer-closed', !preferences.drawerOpen);
  classList.toggle('overlay', preferences.overlay);
  classList.toggle('has-note', hasNote);
  classList.toggle('note-closed', !preferences.noteOpen);
}
