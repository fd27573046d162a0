import { Player } from '../player/player.ts';
import { handover, type Handover } from './handover.ts';
import { showPreview } from './preview.ts';

/** The editor starts loading after this long even if the first frame is still being drawn. */
const longestWaitMs = 500;

/** Puts the picture and the code on the page, with neither React nor Monaco. */
async function boot(): Promise<Handover> {
  const reception = await handover.fractileReceived;
  const { arrival, overrides, embedded, unfinished, onTrial } = reception;
  const player = new Player(document.querySelector('canvas')!, {
    ...overrides,
    onTrial,
    loadMedia: async (changed) => (await handover.fractileMedia.promise)(changed),
  });
  if (embedded && matchMedia('(prefers-reduced-motion: reduce)').matches) player.play(false);
  player.open(arrival.sketch, unfinished);
  showPreview(arrival.sketch.sources.fragment);

  await new Promise<void>((resolve) => {
    player.state.subscribe(({ pending }) => pending || resolve());
    setTimeout(resolve, player.state.getState().pending ? longestWaitMs : 0);
  });
  return { ...reception, player };
}

handover.fractileMedia = Promise.withResolvers();
handover.fractileStarted = boot();
