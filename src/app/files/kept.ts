import { rebased } from '../../sketch/rebase.ts';
import type { Served, ServedFile } from '../../sketch/served.ts';
import { sameSketch, type Sketch } from '../../sketch/sketch.ts';
import { readLocal } from '../../storage/local.ts';
import type { Place } from '../../storage/record.ts';
import { resume } from '../../storage/resume.ts';
import { type Arrival, entryState } from '../arrival.ts';

/** Shader files hold only code. What the page set beside it is in the library, and comes back. */

export interface Kept {
  place: Place;
  /** The files that the work grew from, without their text. */
  base: { files: ServedFile[]; sketch?: Sketch };
}

export const keptKey = ({ id }: Served): string => `served.${id}`;

/** The files' own text, with all else that `work` has changed since `base`. */
export function withWork(served: Served, work: Sketch, base: Sketch): Sketch {
  const { files, sketch } = served;
  if (!files[0]!.source) return sketch;
  const sources = rebased(work.sources, base.sources, sketch.sources);
  for (const { source } of files) sources[source!] = sketch.sources[source!]!;
  return { ...rebased(work, base, sketch), sources };
}

export async function arriveAtFiles(served: Served): Promise<Arrival> {
  try {
    const { place, base }: Kept = JSON.parse(readLocal(keptKey(served))!);
    const record = (await resume(place))!;
    // A reload also keeps the text that was not saved, unless a file has changed since.
    const resumed =
      (entryState() as Partial<Place> | null)?.id === record.id &&
      JSON.stringify(base.files) === JSON.stringify(served.files);
    const sketch = resumed ? record.sketch : withWork(served, record.sketch, base.sketch!);
    // Other text begins a record of its own, so that the old one keeps what was never saved.
    return { served, sketch, ...(sameSketch(sketch, record.sketch) && { record, resumed }) };
  } catch {
    // Nothing was kept, or it has been deleted.
    return { served, sketch: served.sketch };
  }
}
