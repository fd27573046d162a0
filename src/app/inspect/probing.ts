import { language } from '../../editor/language-client.ts';
import type { Probe } from '../../language/probe/probe.ts';
import { sameCode } from '../../plan/passes.ts';
import type { Located } from '../../plan/unit.ts';
import type { Result } from '../../sketch/result.ts';
import { inspection, whenLoaded } from '../editing.ts';
import { latestOnly } from '../latest-only.ts';
import { useApp } from '../store.ts';
import { isSettled, onSettled, placeAt, refuseHeld } from './running.ts';
import { useInspect } from './state.ts';

/** What is probed: the marked code, or with `loopsOf` the loops of the pass that holds a source. */
interface Subject {
  loopsOf?: Located['source'];
  /** It has had its first answer, and now follows edits. */
  answered?: true;
}

let subject: Subject | undefined;

/** Undefined once its code is gone. */
async function ask({ loopsOf: source, answered }: Subject): Promise<Result<Probe> | undefined> {
  if (source) {
    if (useApp.getState().sketch.sources[source] === undefined) return undefined;
    return refuseHeld() ?? language.probeLoops(placeAt({ source, start: 0 }));
  }
  const range = inspection()?.probed();
  // What is left of a deleted mark would pass for a caret on its neighbour.
  if (!range || (answered && range.start === range.end)) return undefined;
  return refuseHeld() ?? language.probe(placeAt(range), range.end - range.start);
}

const update = latestOnly(async () => {
  const [asked, { sketch }] = [subject, useApp.getState()];
  if (!asked || (asked.answered && !isSettled())) return;
  const found = await ask(asked);
  if (asked !== subject) return;
  if (!found) return endProbe();
  const isPresent = sameCode(sketch, useApp.getState().sketch);
  if (isPresent) asked.answered = true;
  // The mark of a probe that an edit broke stays, so that mending the code brings it back.
  if (!found.ok) {
    if (isPresent)
      useInspect.setState({ probe: undefined, legend: undefined, fault: found.message });
    return;
  }
  // While a number is dragged, each answer is a little behind the text, but still worth showing.
  if (isPresent) inspection()?.markProbed(found.value.range);
  const { probe: last, view } = useInspect.getState();
  const fits =
    !last || (last.types[0] === found.value.types[0] && last.repeats === found.value.repeats);
  useInspect.setState({ probe: found.value, fault: undefined, view: fits ? view : {} });
});

function start(next: Subject, range?: Located): void {
  subject = next;
  inspection()?.markProbed(range);
  const view = { heat: next.loopsOf !== undefined };
  useInspect.setState({ probe: undefined, legend: undefined, fault: undefined, view });
  update();
}

export function probeRange(range: Located): void {
  useApp.setState({ front: range.source });
  whenLoaded(() => start({}, range));
}

export function probeSelection(): void {
  const range = inspection()?.selection(useApp.getState().front);
  if (range) probeRange(range);
}

export function probeLoops(): void {
  const { front } = useApp.getState();
  start({ loopsOf: front === 'vertex' ? 'fragment' : front });
}

export function endProbe(): void {
  subject = undefined;
  inspection()?.markProbed(undefined);
  useInspect.setState({ probe: undefined, legend: undefined, fault: undefined });
}

export function followProbe(): void {
  onSettled(update);
  useApp.subscribe(({ opening }, before) => opening !== before.opening && endProbe());
}
