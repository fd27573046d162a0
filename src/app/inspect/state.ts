import { create } from 'zustand';
import type { Legend } from '../../inspect/colours.ts';
import type { FieldView } from '../../inspect/field.ts';
import type { PassTimes } from '../../inspect/timer.ts';
import type { VertexTable } from '../../inspect/vertex-capture.ts';
import type { Pins, Probe } from '../../language/probe/probe.ts';
import { useApp } from '../store.ts';

export const views = ['Pixel', 'Vertices', 'Cost'] as const;

/** None of this is part of the sketch, so none of it reaches a link, a save or an export. */
interface InspectState {
  probe?: Probe;
  view: FieldView;
  legend?: Legend;
  /** Why something cannot be probed, or no longer can. */
  fault?: string;
  /** The pinned pixel, as fractions of the canvas with y up. */
  pin?: [number, number];
  pins?: Pins;
  /** Why the pinned pixel shows no values. */
  pinFault?: string;
  /** What the Inspect panel shows. */
  page: (typeof views)[number];
  /** Which way the graph runs. */
  along: 'row' | 'column';
  vertices?: VertexTable;
  times?: PassTimes;
}

export const useInspect = create<InspectState>(() => ({ view: {}, page: 'Pixel', along: 'row' }));

export function changeView(change: FieldView): void {
  useInspect.setState(({ view }) => ({ view: { ...view, ...change } }));
}

useApp.subscribe(({ opening }, before) => {
  if (opening === before.opening) return;
  const { page, along } = useInspect.getState();
  useInspect.setState({ view: {}, page, along }, true);
});
