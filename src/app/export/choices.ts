import { create } from 'zustand';
import type { Inputs } from '../../plan/bindings.ts';
import type { Format } from '../../sketch/footage.ts';
import { canvas } from '../canvas.ts';
import { shownFrame } from '../drawer/live.ts';
import { player } from '../started.ts';
import { useApp } from '../store.ts';

export type Kind = 'image' | 'clip' | 'page' | 'code';

/** The dialog's tab outlasts the dialog. */
export const useKind = create<Kind>(() => 'image');

export type Numbers = Record<'width' | 'height' | 'time' | 'duration' | 'fps', string>;

/** What was last chosen for a clip of this sketch, since a loop takes several tries to get right. */
export const useClip = create<Partial<Numbers & { format: Format }>>(() => ({}));
useApp.subscribe(({ opening }, before) => opening !== before.opening && useClip.setState({}, true));

/** What the canvas shows now, at its full resolution. */
export function presentMoment(): Inputs {
  const { size, scale } = player.state.getState();
  const [width, height] = size.map((side) => Math.round(side / scale)) as typeof size;
  const pixelRatio = width / Math.max(canvas.clientWidth, 1);
  return { ...shownFrame(), width, height, pixelRatio, time: player.time };
}

export function showExport(kind = useKind.getState()): void {
  useKind.setState(kind, true);
  useApp.setState({ dialog: 'export' });
}
