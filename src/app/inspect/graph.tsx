import { type ReactNode, useCallback, useRef } from 'react';
import { scaleFor } from '../../inspect/colours.ts';
import type { Reading } from '../../inspect/field.ts';
import { briefFloat } from '../../inspect/numbers.ts';
import type { Tile } from '../../render/surface.ts';
import { inspector } from './inspector.ts';
import { type Spot, useSpot } from './pointing.ts';
import { useInspect } from './state.ts';

const curves = 4;

/** The probed value, or with no probe the colour, of each pixel of a line. */
async function readLine(tile: Tile): Promise<Reading[]> {
  const lens = inspector();
  const { probe, view } = useInspect.getState();
  if (!lens) return [];
  if (probe) {
    const values = (await lens.values(tile)) ?? [];
    // A matrix never shows whole.
    const { component = probe.types[0]!.startsWith('mat') ? 0 : undefined } = view;
    return values.map((value) =>
      component === undefined ? value : value?.slice(component, component + 1),
    );
  }
  const bytes = await lens.colours(tile);
  return Array.from({ length: bytes.length / 4 }, (_, at) =>
    [0, 1, 2].map((part) => bytes[at * 4 + part]! / 255),
  );
}

/** From the top. What a locked range leaves out runs along its edge. */
const heightOf = (value: number, from: number, to: number): number =>
  Math.min(Math.max((to - value) / (to - from), 0), 1);

/** In a box of 1 by 1. The line breaks where there is no finite value. */
function pathOf(values: (number | undefined)[], from: number, to: number): string {
  return values
    .map((value, at) => {
      if (!Number.isFinite(value)) return '';
      const point = `${((at + 0.5) / values.length).toFixed(4)} ${heightOf(value!, from, to).toFixed(4)}`;
      return Number.isFinite(values[at - 1]) ? `L${point}` : `M${point}h0`;
    })
    .join('');
}

export function Graph(): ReactNode {
  const figure = useRef<HTMLDivElement>(null);
  useSpot(
    useCallback(async ({ x, y, width, height }: Spot) => {
      const row = useInspect.getState().along === 'row';
      const line = await readLine(row ? [0, y, width, 1] : [x, 0, 1, height]);
      if (!figure.current) return;
      const series = Array.from({ length: curves }, (_, part) =>
        line.map((value) => value?.[part]),
      );
      const finite = series.flat().filter((value): value is number => Number.isFinite(value));
      const { probe, view } = useInspect.getState();
      const [from, to] =
        (probe && view.range) ??
        scaleFor('vector', [Math.min(0, ...finite), Math.max(0, ...finite)]);
      const [zero, cursor, ...paths] = figure.current.querySelectorAll('path');
      zero!.setAttribute('d', `M0 ${heightOf(0, from, to)}h1`);
      cursor!.setAttribute('d', `M${row ? (x + 0.5) / width : (y + 0.5) / height} 0v1`);
      for (const [part, path] of paths.entries())
        path.setAttribute('d', pathOf(series[part]!, from, to));
      figure.current.classList.toggle(
        'single',
        line.every((value) => !value || value.length === 1),
      );
      const [top, bottom] = figure.current.querySelectorAll('span');
      top!.textContent = briefFloat(to);
      bottom!.textContent = briefFloat(from);
    }, []),
  );
  return (
    <div ref={figure} className="graph">
      <span />
      <span />
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label="Graph">
        <path className="axis" />
        <path className="axis cursor" />
        {Array.from({ length: curves }, (_, part) => (
          <path key={part} className="curve" />
        ))}
      </svg>
    </div>
  );
}
