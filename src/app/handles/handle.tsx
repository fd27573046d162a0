import { Move, MoveDiagonal2, RotateCw } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import {
  grab,
  type HandleKind,
  type Point,
  pull,
  restingPlace,
  type Target,
  targetOf,
} from '../../sketch/transform/handles.ts';
import { canvas } from '../canvas.ts';
import { useEachFrame } from '../drawer/live.ts';
import { trySettings, useDrawer } from '../drawer/state.ts';
import { useApp } from '../store.ts';
import { IconButton } from '../widgets/button.tsx';
import { arrowMove, shownSize, type Space, viewOf } from './view.ts';

const looks = {
  translate: { icon: Move, label: 'Move handle', title: 'Drag to move' },
  rotate: { icon: RotateCw, label: 'Turn handle', title: 'Drag to turn. Shift steps by 15°.' },
  scale: {
    icon: MoveDiagonal2,
    label: 'Scale handle',
    title: 'Drag to scale. Shift keeps the shape.',
  },
};
/** A handle that would be off the canvas waits this far inside it, each in a lane of its own. */
const margins = { translate: 14, rotate: 42, scale: 70 };

interface Drag {
  target: Target;
  grabbed: Point;
  at: Point;
  /** From the pointer to the handle's middle. */
  offset: Point;
}

export function Handle({ kind, space }: { kind: HandleKind; space: Space }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const arm = useRef<SVGPathElement>(null);
  const drag = useRef<Drag>(undefined);
  const steps = useApp(({ sketch }) => sketch.transform);
  const chosen = useDrawer((state) => state.chosen);
  const target = targetOf(steps, kind, space === 'centred', chosen);

  function resting(): { at: Point; centre: Point } | undefined {
    const place = restingPlace(target, viewOf(space));
    if (!place) return undefined;
    const size = shownSize();
    const at = place.at.map((part, axis) => {
      const margin = part < 0 || part > size[axis]! ? margins[kind] : 0;
      return Math.min(Math.max(part, margin), size[axis]! - margin);
    }) as Point;
    return { at, centre: place.centre };
  }

  function draw(): void {
    const place = resting();
    const at = drag.current?.at ?? place?.at;
    button.current!.hidden = !at;
    if (at) button.current!.style.translate = `${at[0]}px ${at[1]}px`;
    const armed = at && place && kind !== 'translate';
    arm.current!.setAttribute('d', armed ? `M${place.centre} ${at}` : '');
  }
  useEachFrame(draw);

  function take(offset: (at: Point) => Point): Drag | undefined {
    const at = resting()?.at;
    const grabbed = at && grab(target, viewOf(space), at);
    return grabbed && { target, grabbed, at, offset: offset(at) };
  }

  function bring(held: Drag, [x, y]: Point, constrained: boolean): void {
    held.at = [x + held.offset[0], y + held.offset[1]];
    const transform = pull(held.target, viewOf(space), held.grabbed, held.at, constrained);
    if (!transform || trySettings({ transform }, `handle ${kind}`)) return;
    held.target = { ...held.target, steps: transform };
    useDrawer.setState({ chosen: held.target.path });
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const [x, y] = pointerPlace(event);
    drag.current = take((at) => [at[0] - x, at[1] - y]);
  }

  function key(event: KeyboardEvent): void {
    const move = arrowMove(event);
    const held = move && take(() => move);
    if (!held) return;
    event.preventDefault();
    bring(held, held.at, false);
  }

  return (
    <div data-kind={kind}>
      <svg aria-hidden>
        <path ref={arm} className="arm" />
      </svg>
      <IconButton
        ref={button}
        {...looks[kind]}
        className="handle"
        onPointerDown={press}
        onPointerMove={(event) =>
          drag.current && bring(drag.current, pointerPlace(event), event.shiftKey)
        }
        onLostPointerCapture={() => {
          drag.current = undefined;
          draw();
        }}
        onKeyDown={key}
      />
    </div>
  );
}

function pointerPlace({ clientX, clientY }: PointerEvent): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return [clientX - left, clientY - top];
}
