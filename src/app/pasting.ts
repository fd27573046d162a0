import { fitChannels } from '../sketch/channels/expected.ts';
import { afterFragmentPaste, afterVertexPaste } from '../sketch/pasted.ts';
import { rebased } from '../sketch/rebase.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { presetSketch } from './presets.ts';
import { changeSettings } from './settings-history.ts';
import { changeSketch, useApp } from './store.ts';

/** Before and after each paste that changed more, so that undo and redo take the rest along. */
let swaps: [from: Sketch, to: Sketch][] = [];

/** The texts before and after each paste that changed a channel, for the same reason. */
const refitted = new Set<string>();

useApp.subscribe(({ opening }, before) => {
  if (opening === before.opening) return;
  swaps = [];
  refitted.clear();
});

const presetOf = ({ lesson = '' }: Sketch): Sketch | undefined => presetSketch(lesson);

/** Call it after each change of the fragment source. */
export function followFragment(
  before: Sketch,
  whole: boolean,
  replaceVertex: (text: string) => void,
): void {
  const { sketch } = useApp.getState();
  let swap = swaps.findLast(
    ([from, to]) =>
      from.sources.fragment === before.sources.fragment &&
      to.sources.fragment === sketch.sources.fragment,
  );
  if (!swap && whole) {
    const pasted = afterFragmentPaste(sketch, presetOf(sketch));
    if (pasted === sketch) return;
    const after = { ...pasted, channels: fitChannels(pasted) };
    swaps.push([before, after], [after, before]);
    swap = [sketch, after];
  }
  if (!swap) return;
  const [from, to] = swap;
  const sources = rebased(sketch.sources, from.sources, to.sources);
  const { title, lesson, geometry, transform, drawing, uniforms, channels } = rebased(
    sketch,
    from,
    to,
  );
  changeSketch({ title, lesson, sources: { ...sources, vertex: sketch.sources.vertex } });
  const settings = { geometry, transform, drawing, uniforms, channels };
  if (Object.entries(settings).some(([name, value]) => value !== sketch[name as keyof Sketch]))
    changeSettings(settings);
  if (sources.vertex !== sketch.sources.vertex) replaceVertex(sources.vertex);
}

/** Call it after a whole vertex source was pasted. */
export function followVertex(): void {
  const { sketch } = useApp.getState();
  const scene = afterVertexPaste(sketch, presetOf(sketch));
  if (scene) changeSettings(scene);
}

/** Call it after each change of a source. While the user types, a wrong lookup stays an error. */
export function followCubemaps(before: string, text: string, whole: boolean): void {
  if (!whole && !refitted.has(text)) return;
  const { sketch } = useApp.getState();
  const channels = fitChannels(sketch);
  if (channels === sketch.channels) return;
  refitted.add(before).add(text);
  changeSettings({ channels });
}
