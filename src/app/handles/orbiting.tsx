import { Orbit } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import type { Point } from '../../sketch/transform/handles.ts';
import { orbit } from '../../sketch/transform/orbit.ts';
import type { Step } from '../../sketch/transform/schema.ts';
import { canvas } from '../canvas.ts';
import { trySettings } from '../drawer/state.ts';
import { presentSteps } from '../drawer/transform/stack-editing.ts';
import { player } from '../started.ts';
import { IconButton } from '../widgets/button.tsx';
import { arrowMove } from './view.ts';

const degreesPerPixel = 0.5;
/** A click that slips a little changes nothing. */
const slack = 3;

function turn(steps: Step[], [right, down]: Point, inverse: boolean): void {
  const transform = orbit(steps, right * degreesPerPixel, down * degreesPerPixel, inverse);
  trySettings({ transform }, 'orbit');
}

/** Orbits until the pointer is let go. Each move starts from the press, so no rounding builds up. */
function followDrag(press: PointerEvent, inverse: boolean): void {
  if (press.button !== 0) return;
  const element = press.target as HTMLElement;
  const steps = presentSteps();
  const ended = new AbortController();
  let moved = false;
  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    const by: Point = [clientX - press.clientX, clientY - press.clientY];
    moved ||= Math.hypot(...by) >= slack;
    if (moved && pointerId === press.pointerId) turn(steps, by, inverse);
  }
  element.setPointerCapture(press.pointerId);
  element.addEventListener('pointermove', move, { signal: ended.signal });
  element.addEventListener('lostpointercapture', () => ended.abort(), { once: true });
}

/** Dragging the picture orbits. If the shader reads the pointer, that takes Alt or the handle. */
export function Orbiting({ inverse, shown }: { inverse: boolean; shown: boolean }): ReactNode {
  const usesPointer = useStore(player.state, (state) => state.usesPointer);

  useEffect(() => {
    function press(event: PointerEvent): void {
      if (event.altKey || !usesPointer) followDrag(event, inverse);
    }
    canvas.addEventListener('pointerdown', press);
    canvas.classList.toggle('orbits', !usesPointer);
    return () => {
      canvas.removeEventListener('pointerdown', press);
      canvas.classList.remove('orbits');
    };
  }, [inverse, usesPointer]);

  function key(event: KeyboardEvent): void {
    const move = arrowMove(event);
    if (!move) return;
    event.preventDefault();
    turn(presentSteps(), move, inverse);
  }

  return (
    shown && (
      <IconButton
        icon={Orbit}
        label="Orbit handle"
        title={`Drag to orbit, here or ${usesPointer ? 'with Alt ' : ''}on the picture`}
        className="handle orbit"
        data-kind="lookAt"
        onPointerDown={({ nativeEvent }) => followDrag(nativeEvent, inverse)}
        onKeyDown={key}
      />
    )
  );
}
