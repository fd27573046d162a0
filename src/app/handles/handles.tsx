import './handles.css';
import { type ReactNode, useRef } from 'react';
import { canvas } from '../canvas.ts';
import { useEachFrame } from '../drawer/live.ts';
import { useDrawer } from '../drawer/state.ts';
import { useSolid } from '../drawer/transform/stack-editing.ts';
import { Guides } from './guides.tsx';
import { Handle } from './handle.tsx';
import { Orbiting } from './orbiting.tsx';
import { Overview } from './overview.tsx';
import { useSpace } from './view.ts';

const kinds = ['rotate', 'scale', 'translate'] as const;

/** All that lies over the picture. It is a layer of its own, and only the handles catch the pointer. */
export function Handles(): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const shown = useDrawer(({ handles }) => handles);
  const space = useSpace();
  const solid = useSolid();

  useEachFrame(() => {
    if (!layer.current || !shown) return;
    const { width, height } = canvas.style;
    Object.assign(layer.current.style, { width, height });
  });

  if (!space) return undefined;
  const inverse = space === 'centred';
  return (
    <div ref={layer} className="handles" hidden={!shown}>
      {/* A fragment stage makes its own perspective, which the guides cannot follow. */}
      {shown && !(solid && inverse) && <Guides space={space} solid={solid} />}
      {shown && !solid && <Overview space={space} />}
      {solid ? (
        <Orbiting inverse={inverse} shown={shown} />
      ) : (
        shown && kinds.map((kind) => <Handle key={kind} kind={kind} space={space} />)
      )}
    </div>
  );
}
