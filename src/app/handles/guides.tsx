import { vec2 } from 'gl-matrix';
import { type ReactNode, useRef } from 'react';
import { listSteps, samePath } from '../../sketch/transform/edit.ts';
import { type Outline, project } from '../../sketch/transform/ghosts.ts';
import type { Point } from '../../sketch/transform/handles.ts';
import { stepSymbol } from '../../sketch/transform/symbols.ts';
import { useEachFrame } from '../drawer/live.ts';
import { useDrawer } from '../drawer/state.ts';
import { useApp } from '../store.ts';
import { pathData, presentGhosts } from './ghosts.ts';
import { shownSize, type Space } from './view.ts';

const axisNames = ['x', 'y', 'z'];
const labelSize = 18;

/** Draws a group's lines, and puts its label by a place on the canvas, clear of the other labels. */
function write(group: Element, data: string, by: Point | undefined, taken: Point[]): void {
  for (const path of group.querySelectorAll('path')) path.setAttribute('d', data);
  const label = group.querySelector('text')!;
  const size = shownSize();
  const visible = by?.every((part, axis) => part > -1 && part < size[axis]! + 1);
  label.style.display = visible ? '' : 'none';
  if (!visible) return;
  const at = by!.map((part, axis) => Math.min(Math.max(part + 12, 12), size[axis]! - 12)) as Point;
  const near = ([x, y]: Point): boolean => Math.hypot(x - at[0], y - at[1]) < labelSize;
  while (taken.some(near)) at[0] += labelSize;
  taken.push(at);
  label.setAttribute('transform', `translate(${at})`);
}

/** The origin, the axes, and a ghost of the shape before the steps and after each. */
export function Guides({ space, solid }: { space: Space; solid: boolean }): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const steps = useApp(({ sketch }) => sketch.transform);
  const geometry = useApp(({ sketch }) => sketch.geometry);
  const chosen = useDrawer((state) => state.chosen);
  const pointed = useDrawer((state) => state.pointed);

  useEachFrame(() => {
    const ghosts = presentGhosts(space);
    const world = ghosts[0]!.toScreen;
    const taken: Point[] = [];

    // The axes reach a little beyond the shape.
    const reach = geometry.shape === 'f' && space !== 'centred' ? 180 : solid ? 1.8 : 0.9;
    for (const [axis, group] of svg.current!.querySelectorAll('.axis').entries()) {
      const tip = [0, 0, 0].with(axis, reach) as Outline[0][0];
      const ends = project(world, [0, 0, 0], tip);
      // An axis that is seen end on has no direction for its arrowhead.
      const endOn = ends && vec2.distance(...ends) < labelSize;
      write(group, pathData(ends && !endOn ? [ends] : []), ends?.[1], taken);
    }
    const origin = project(world, [0, 0, 0], [0, 0, 0])?.[0] ?? [-99, -99];
    svg.current!.querySelector('.origin')!.setAttribute('transform', `translate(${origin})`);

    for (const group of svg.current!.querySelectorAll<SVGGElement>('.ghost')) {
      const lines = ghosts.find(({ key }) => key === group.dataset.path)?.lines ?? [];
      write(group, pathData(lines), lines[0]?.[1], taken);
    }
  });

  return (
    <svg ref={svg} aria-hidden>
      <marker id="axis-tip" viewBox="-5 -4 8 8" markerWidth={8} markerHeight={8} orient="auto">
        <path d="M-5 -3.5L3 0L-5 3.5" />
      </marker>
      {axisNames.slice(0, solid ? 3 : 2).map((name) => (
        <g key={name} className="axis">
          <Line label={name} />
        </g>
      ))}
      <circle className="origin" r={4} />
      <g className="ghost" data-path="" data-kind="">
        <Line label="" />
      </g>
      {listSteps(steps).map(({ step, path }) => (
        <g
          key={path.join()}
          className={samePath(path, chosen) ? 'ghost chosen' : 'ghost'}
          data-pointed={samePath(path, pointed) ? '' : undefined}
          data-path={path.join()}
          data-kind={step.kind}
        >
          <Line label={stepSymbol(steps, path)} />
        </g>
      ))}
    </svg>
  );
}

/** A dark casing under the line keeps it visible on any picture. */
function Line({ label }: { label: string }): ReactNode {
  return (
    <>
      <path className="casing" />
      <path />
      <text>{label}</text>
    </>
  );
}
