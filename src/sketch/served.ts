import type { Sketch } from './sketch.ts';
import type { SourceName } from './sources.ts';

/** What passes between `fractile a.frag` and its page. */

/** The page reads the first `Served` from the element of this id, and later ones as events. */
export const servedRoutes = { element: 'served', events: 'files/events', file: 'files/' };

export interface ServedFile {
  name: string;
  /** Absent for JSON, which holds the whole sketch. */
  source?: SourceName;
  /** A hash of its bytes. A save names the version that it replaces. */
  version: string;
}

export interface Served {
  /** The same for the same paths, whatever they hold. */
  id: string;
  /** As the files were when they last made one. */
  sketch: Sketch;
  files: ServedFile[];
  /** Names what of the files does not run. */
  notice?: string;
  /** Why they make none now. */
  fault?: string;
}
