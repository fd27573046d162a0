import { ghostsOf, outlineOf, project, unitCell } from '../../sketch/transform/ghosts.ts';
import type { Point } from '../../sketch/transform/handles.ts';
import type { Matrix } from '../../sketch/transform/matrix.ts';
import { liveStack } from '../drawer/live.ts';
import { useApp } from '../store.ts';
import { type Space, viewOf } from './view.ts';

type Line = [Point, Point];

interface ShownGhost {
  /** The path of its step, joined. */
  key: string;
  toScreen: Matrix;
  lines: Line[];
}

/** The ghosts of the frame on show, on the screen. */
export function presentGhosts(space: Space): ShownGhost[] {
  const view = viewOf(space);
  const { geometry } = useApp.getState().sketch;
  const outline = view.inverse ? unitCell : outlineOf(geometry, view.frame.time);
  return ghostsOf(liveStack().good, view).map(({ path = [], toScreen }) => ({
    key: path.join(),
    toScreen,
    lines: outline
      .flatMap((line) => line.slice(1).map((to, at) => project(toScreen, line[at]!, to)))
      .filter((ends) => ends !== undefined),
  }));
}

export const pathData = (lines: Line[]): string =>
  lines.map((ends) => `M${ends.flat().map((part) => part.toFixed(1))}`).join('');
