import './styles/tokens.css';
import './styles/shell.css';
import { Player } from '../player/player.ts';
import { overridesAt } from '../sketch/address.ts';
import { pastTrials, trialRecorder } from '../storage/trial.ts';
import { type Arrival, arrive, arriveAsGuest, entryState } from './arrival.ts';
import { arriveAtFiles } from './files/kept.ts';
import { handover, type Handover } from './handover.ts';
import { applyLayout, readPreferences } from './preferences.ts';
import { presetOf, presetsLoaded } from './presets.ts';
import { showPreview } from './preview.ts';

/** The editor starts loading after this long even if the first frame is still being drawn. */
const longestWaitMs = 500;

/** Puts the picture and the code on the page, with neither React nor Monaco. */
async function boot(): Promise<Handover> {
  const address = new URL(location.href);
  const { overrides, faults } = overridesAt(address);
  // An embed is a guest on another page: it neither reads nor writes what this browser keeps.
  const embedded = document.body.classList.toggle('embed', address.searchParams.has('embed'));
  // The command's files come in the page. A link that was just followed outranks them.
  const isLink = !entryState() && /#.|preset=/.test(address.href);
  const served = !isLink && document.getElementById('served')?.textContent;
  const arrival: Arrival = embedded
    ? await arriveAsGuest()
    : served
      ? await arriveAtFiles(JSON.parse(served))
      : await arrive();
  const { sketch } = arrival;
  if (sketch.lesson) await presetsLoaded();
  if (!embedded) applyLayout(readPreferences(), presetOf(sketch) !== undefined);
  const canvas = document.querySelector('canvas')!;
  const player = new Player(canvas, {
    ...overrides,
    onTrial: embedded ? undefined : trialRecorder(),
    loadMedia: async (changed) => (await handover.fractileMedia.promise)(changed),
  });
  if (embedded && matchMedia('(prefers-reduced-motion: reduce)').matches) player.play(false);
  player.open(sketch, !embedded && pastTrials()(sketch));
  showPreview(sketch.sources.fragment);

  await new Promise<void>((resolve) => {
    player.state.subscribe(({ pending }) => pending || resolve());
    setTimeout(resolve, player.state.getState().pending ? longestWaitMs : 0);
  });
  return { player, arrival, overrides, faults };
}

handover.fractileMedia = Promise.withResolvers();
handover.fractileStarted = boot();
