import { language } from '../../editor/language-client.ts';
import { Lines } from '../../glsl/lines.ts';
import type { Reading } from '../../inspect/field.ts';
import { briefFloat, valueText } from '../../inspect/numbers.ts';
import type { Pins } from '../../language/probe/probe.ts';
import type { Located } from '../../plan/unit.ts';
import type { Sources } from '../../sketch/sources.ts';
import { shapeOf } from '../../sketch/uniforms/shape.ts';
import { editorsLoaded, inspection, onCaretMove } from '../editing.ts';
import { latestOnly } from '../latest-only.ts';
import { useApp } from '../store.ts';
import { isSettled, onSettled, placeAt, refuseHeld } from './running.ts';
import { useInspect } from './state.ts';

/** The text that each list of assignments was found in. */
const foundIn = new WeakMap<Pins, Sources>();

/** The vertex source has no pixels, so from there the fragment source is meant. */
function caret(): Pick<Located, 'source' | 'start'> {
  const { front } = useApp.getState();
  const source = front === 'vertex' ? 'fragment' : front;
  return inspection()?.selection(source) ?? { source, start: 0 };
}

/** The assignments of the function around the caret, or else of the source's last one, its entry. */
export function pinnedTaps({ assignments }: Pins): number[] {
  const { source, start } = caret();
  const owners = assignments.flatMap((one) => (one?.owner.source === source ? [one.owner] : []));
  const owner = owners.find((one) => one.start <= start && start <= one.end) ?? owners.at(-1);
  return assignments.flatMap((one, tap) =>
    one?.owner.source === source && one.owner.start === owner?.start ? [tap] : [],
  );
}

/** As while a number is dragged, when the values are always a little behind the text. */
function differInOneLine(before: string, after = ''): boolean {
  const [old, lines] = [before.split('\n'), after.split('\n')];
  return old.length === lines.length && lines.filter((line, at) => line !== old[at]).length <= 1;
}

export function showPinned(pins: Pins, values: Map<number, Reading>): void {
  if (!useInspect.getState().pin) return;
  const { source } = caret();
  const text = foundIn.get(pins)![source] ?? '';
  // Until the values of newer text come, the notes move with their lines.
  if (!differInOneLine(text, useApp.getState().sketch.sources[source])) return;
  const lines = new Lines(text);
  const notes = [...values].flatMap(([tap, reading]) => {
    const { range, label } = pins.assignments[tap]!;
    if (range.source !== source) return [];
    const value = valueText(reading, shapeOf(pins.types[tap]!)!, briefFloat);
    return {
      source,
      line: lines.position(range.end).line,
      text: reading ? `${label} = ${value}` : value,
      alarming: reading !== undefined && !reading.every(Number.isFinite),
    };
  });
  inspection()?.showNotes(notes);
}

/** A pin outlasts its values, so that they come back with code that runs. */
export function dropValues(pinFault?: string): void {
  useInspect.setState({ pins: undefined, pinFault });
  inspection()?.showNotes([]);
}

const update = latestOnly(async () => {
  await editorsLoaded;
  const { pin, pins } = useInspect.getState();
  if (!pin || (pins && !isSettled())) return;
  const { sketch } = useApp.getState();
  const found = refuseHeld() ?? (await language.probePins(placeAt(caret())));
  if (!useInspect.getState().pin) return;
  if (!found.ok) return dropValues(found.message);
  foundIn.set(found.value, sketch.sources);
  useInspect.setState({ pins: found.value, pinFault: undefined });
});

export function pinAt(pin: [number, number] | undefined): void {
  const fresh = !useInspect.getState().pin;
  useInspect.setState({ pin });
  if (!pin) dropValues();
  else if (fresh) update();
}

export function followPin(): void {
  onSettled(update);
  useApp.subscribe(({ front }, before) => front !== before.front && update());
  let followed: number | undefined;
  onCaretMove(() => {
    const { pin, pins } = useInspect.getState();
    const first = pins && pinnedTaps(pins)[0];
    // A still picture is drawn again for the function that the caret has entered.
    if (pin && first !== followed) useInspect.setState({ pin: [...pin] });
    followed = first;
  });
}
