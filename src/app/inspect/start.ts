import type { Action } from '../actions.ts';
import { showPanel } from '../drawer/state.ts';
import { startInspector } from './inspector.ts';
import { followPin, pinAt } from './pinning.ts';
import { followPointer, pinPointed } from './pointing.ts';
import { endProbe, followProbe, probeLoops } from './probing.ts';
import { useInspect } from './state.ts';

export const inspectActions: Action[] = [
  { label: 'Stop probing', run: endProbe },
  {
    // Escape, the usual way out of the editor, would end the probe.
    label: 'Go to the controls of the probe',
    run: () =>
      document.querySelector<HTMLElement>('.probe-bar :is(select, input, button)')?.focus(),
  },
  { label: 'Pin the pixel that was pointed at', run: pinPointed },
  { label: 'Unpin the pixel', run: () => pinAt(undefined) },
  { label: 'Show a heat map of loop iterations', run: probeLoops },
  {
    label: 'Show the table of vertices',
    run() {
      useInspect.setState({ page: 'Vertices' });
      showPanel('Inspect');
    },
  },
];

/** These have a use of their own for Escape. Find gets its class from a timer, which can be late. */
const widgets = [
  ':popover-open, dialog[open], .scrubbing',
  ':is(.suggest-widget, .find-widget, .parameter-hints-widget).visible',
  ':is(.quick-input-widget, .rename-box, .find-widget, .number):focus-within',
].join();

/** Ends the probe, or else the pin. */
export function stopInspecting(): void {
  const { probe, fault, pin } = useInspect.getState();
  if (probe || fault) endProbe();
  else if (pin) pinAt(undefined);
}

export function startInspecting(): void {
  startInspector();
  followProbe();
  followPin();
  followPointer();
  addEventListener(
    'keydown',
    ({ key }) => key === 'Escape' && !document.querySelector(widgets) && stopInspecting(),
    true,
  );
}
