import './styles/tokens.css';
import './styles/shell.css';
import { overridesAt } from '../sketch/address.ts';
import { pastTrials, trialRecorder } from '../storage/trial.ts';
import { type Arrival, arrive, arriveAsGuest, entryState } from './arrival.ts';
import { arriveAtFiles } from './files/kept.ts';
import { handover, type Reception } from './handover.ts';
import { applyLayout, readPreferences } from './preferences.ts';
import { presetOf, presetsLoaded } from './presets.ts';

/** Finds the sketch to show, and lays out the page for it, while the player is still downloading. */
async function receive(): Promise<Reception> {
  const address = new URL(location.href);
  // An embed is a guest on another page: it neither reads nor writes what this browser keeps.
  const embedded = document.body.classList.toggle('embed', address.searchParams.has('embed'));
  // The command's files come in the page. A link that was just followed outranks them.
  const served = !embedded && document.getElementById('served')?.textContent;
  const isLink = (): boolean => !entryState() && /#.|preset=/.test(address.href);
  const arrival: Arrival = embedded
    ? await arriveAsGuest()
    : served && !isLink()
      ? await arriveAtFiles(JSON.parse(served))
      : await arrive();
  const { sketch } = arrival;
  if (sketch.lesson) await presetsLoaded();
  const found = { arrival, embedded, ...overridesAt(address) };
  if (embedded) return found;
  applyLayout(readPreferences(), presetOf(sketch) !== undefined);
  return { ...found, unfinished: pastTrials()(sketch), onTrial: trialRecorder() };
}

handover.fractileReceived = receive();
