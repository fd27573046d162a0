import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';

interface Props {
  label: string;
  /** A vertical one measures from the window's left edge, a horizontal one from its bottom. */
  orientation: 'vertical' | 'horizontal';
  /** A share of the window. */
  value: number;
  range: readonly [number, number];
  onChange(value: number): void;
}

const keySteps = new Map([
  ['ArrowLeft', -0.02],
  ['ArrowDown', -0.02],
  ['ArrowRight', 0.02],
  ['ArrowUp', 0.02],
]);

export function Splitter({
  label,
  orientation,
  value,
  range: [min, max],
  onChange,
}: Props): ReactNode {
  const set = (share: number): void => onChange(Math.min(Math.max(share, min), max));
  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    set(orientation === 'vertical' ? clientX / innerWidth : 1 - clientY / innerHeight);
  }
  function nudge(event: KeyboardEvent): void {
    const step = keySteps.get(event.key);
    if (!step) return;
    event.preventDefault();
    set(value + step);
  }
  return (
    <div
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuenow={Math.round(value * 100)}
      aria-valuemin={min * 100}
      aria-valuemax={max * 100}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}
