import * as v from 'valibot';
import { create } from 'zustand';
import { geometrySchema } from '../../sketch/geometry/schema.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import type { Path } from '../../sketch/transform/edit.ts';
import { transformSchema } from '../../sketch/transform/schema.ts';
import { uniformsSchema } from '../../sketch/uniforms/schema.ts';
import { presetOf } from '../presets.ts';
import { changeSettings, type Settings } from '../settings-history.ts';
import { prefer, useApp } from '../store.ts';

export const panels = ['Uniforms', 'Transform', 'Geometry', 'Channels', 'Inspect'] as const;
export type Panel = (typeof panels)[number];

interface DrawerState {
  panel: Panel;
  /** The axes, ghosts and handles are drawn over the picture. */
  handles: boolean;
  /** The user has asked for the 3D fields of a stack that does not use them yet. */
  wants3d: boolean;
  /** The step that was touched last, which the handle of its kind acts on. */
  chosen: Path | undefined;
  /** The step under the pointer, which stands out in the list, the product and the picture. */
  pointed: Path | undefined;
}

function panelFor(sketch: Sketch): Panel {
  const named = panels.find((panel) => presetOf(sketch)?.try.includes(`${panel} panel`));
  if (named) return named;
  if (/`u[A-Z_]\w*`/.test(presetOf(sketch)?.try ?? '')) return 'Uniforms';
  if (!presetOf(sketch) && sketch.channels.some(({ input }) => input.kind !== 'pass'))
    return 'Channels';
  if (sketch.geometry.shape === 'table') return 'Geometry';
  return sketch.transform.length > 0 && sketch.uniforms.length === 0 ? 'Transform' : 'Uniforms';
}

function stateFor(sketch: Sketch): DrawerState {
  const handles = presetOf(sketch)?.section === 'Transforms' && sketch.transform.length > 0;
  return {
    panel: panelFor(sketch),
    handles,
    wants3d: false,
    chosen: undefined,
    pointed: undefined,
  };
}

/** How the panels show the open sketch. It starts afresh with each one. */
export const useDrawer = create<DrawerState>(() => stateFor(useApp.getState().sketch));

useApp.subscribe(({ opening, sketch }, before) => {
  if (opening !== before.opening) useDrawer.setState(stateFor(sketch));
});

/** For a sketch that has just opened, and turns out to have controls: its author meant those to be tried. */
export function preferControls(): void {
  if (useDrawer.getState().panel === 'Transform' && !presetOf(useApp.getState().sketch))
    useDrawer.setState({ panel: 'Uniforms' });
}

export function showPanel(panel: Panel): void {
  useDrawer.setState({ panel });
  if (!useApp.getState().preferences.drawerOpen) prefer({ drawerOpen: true });
}

/** Why a change was not made, if it was not. */
export type Refusal = string | undefined;

const limitedSchema = v.partial(
  v.object({ geometry: geometrySchema, transform: transformSchema, uniforms: uniformsSchema }),
);

/** Changes settings, unless a link that held them would not open again. */
export function trySettings(change: Partial<Settings>, control?: string): Refusal {
  const { issues } = v.safeParse(limitedSchema, change, { abortEarly: true });
  if (!issues) changeSettings(change, control);
  return issues?.[0].message;
}
