import type { MediaLoader } from '../player/media.ts';
import type { Player, PlayerOptions } from '../player/player.ts';
import type { Overrides } from '../sketch/address.ts';
import type { Arrival } from './arrival.ts';
import type { Preset } from './presets.ts';

export interface Reception extends Pick<PlayerOptions, 'onTrial'> {
  arrival: Arrival;
  overrides: Overrides;
  /** What is wrong with the address's query. */
  faults: string[];
  embedded: boolean;
  /** The sketch's last run never finished a frame. */
  unfinished?: boolean;
}

export interface Handover extends Reception {
  player: Player;
}

/**
 * Each start-up script is a bundle of its own, inlined in the page, so it shares no module with the
 * others or with the app. This is all that passes between them.
 */
export const handover = globalThis as unknown as {
  fractileReceived: Promise<Reception>;
  /** Resolves after the first frame. */
  fractileStarted: Promise<Handover>;
  /** Only the app's bundle can load the code for media, which the first frame may need. */
  fractileMedia: PromiseWithResolvers<MediaLoader>;
  fractilePresets?: Preset[];
};
