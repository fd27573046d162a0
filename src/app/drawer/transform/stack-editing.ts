import { type HTMLAttributes, useEffect } from 'react';
import { flushSync } from 'react-dom';
import { shapeForms } from '../../../sketch/geometry/forms.ts';
import { type Path, samePath } from '../../../sketch/transform/edit.ts';
import { inPixels, uses3d } from '../../../sketch/transform/forms.ts';
import type { Step } from '../../../sketch/transform/schema.ts';
import { useApp } from '../../store.ts';
import { type Refusal, trySettings, useDrawer } from '../state.ts';

export const presentSteps = (): Step[] => useApp.getState().sketch.transform;

/** Whether the sketch is 3D, whatever the user has asked to see. */
export function useSolid(): boolean {
  return useApp(
    ({ sketch }) => uses3d(sketch.transform) || shapeForms[sketch.geometry.shape].solid === true,
  );
}

export function useShows3d(): boolean {
  const solid = useSolid();
  return useDrawer(({ wants3d }) => wants3d) || solid;
}

/** The attributes of an element that stands for a step, so that pointing at one marks them all. */
export function usePointing(path: Path): HTMLAttributes<HTMLElement> & { 'data-pointed'?: '' } {
  const pointed = useDrawer((state) => samePath(path, state.pointed));
  const leave = (): void => useDrawer.setState({ pointed: undefined });
  // An element that is taken from under the pointer is never left.
  useEffect(() => leave, []);
  return {
    'data-pointed': pointed ? '' : undefined,
    onPointerEnter: () => useDrawer.setState({ pointed: path }),
    onPointerLeave: leave,
  };
}

/**
 * A stack that comes to be measured in pixels also fixes the pixel ratio. Left to the screen, that
 * would show the picture at another size to each person who opens its link.
 */
export function changeSteps(transform: Step[]): Refusal {
  const { canvas } = useApp.getState().sketch;
  const fixes = canvas.pixelRatio === 'auto' && inPixels(transform) && !inPixels(presentSteps());
  return trySettings({ transform, canvas: fixes ? { ...canvas, pixelRatio: 1 } : canvas });
}

/** Changes the list of steps, and takes the focus to the one at `path`, or else to "Add step". */
export function rearrange(transform: Step[], path: Path): Refusal {
  const refusal = flushSync(() => changeSteps(transform));
  if (refusal) return refusal;
  const grip = document.querySelector<HTMLElement>(`[data-step="${path.join()}"] .grip`);
  (grip ?? document.getElementById('add-step'))?.focus();
  grip?.closest('.step')!.scrollIntoView({ block: 'nearest' });
  return undefined;
}
