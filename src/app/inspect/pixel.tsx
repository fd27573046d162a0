import { Pin, PinOff } from 'lucide-react';
import { type ReactNode, useCallback, useRef } from 'react';
import { useStore } from 'zustand';
import { pixelAt } from '../../inspect/pin.ts';
import { setConstant } from '../drawer/fields/constant.ts';
import { NumberField } from '../drawer/fields/number-field.tsx';
import type { Refusal } from '../drawer/state.ts';
import { player } from '../started.ts';
import { Button } from '../widgets/button.tsx';
import { Graph } from './graph.tsx';
import { inspector } from './inspector.ts';
import { pinAt } from './pinning.ts';
import { pinPointed, type Spot, useSpot } from './pointing.ts';
import { useInspect } from './state.ts';

/** Pixels on each side of the one in the middle. */
const reach = 5;
const side = 2 * reach + 1;

export function PixelPage(): ReactNode {
  const along = useInspect((state) => state.along);
  return (
    <div className="pixel">
      <Loupe />
      <Graph />
      <div className="pixel-controls">
        <Pinning />
        <select
          aria-label="Direction of the graph"
          value={along}
          onChange={({ target }) => useInspect.setState({ along: target.value as typeof along })}
        >
          <option value="row">Along the row</option>
          <option value="column">Up the column</option>
        </select>
      </div>
    </div>
  );
}

function Loupe(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSpot(
    useCallback(async ({ x, y }: Spot) => {
      // What lies off the canvas reads as clear.
      const bytes = await inspector()?.colours([x - reach, y - reach, side, side]);
      if (bytes) canvas.current?.getContext('2d')!.putImageData(new ImageData(bytes, side), 0, 0);
    }, []),
  );
  return (
    <div className="loupe">
      <canvas ref={canvas} width={side} height={side} role="img" aria-label="Loupe" />
    </div>
  );
}

function Pinning(): ReactNode {
  const pin = useInspect((state) => state.pin);
  const size = useStore(player.state, (state) => state.size);
  const usesPointer = useStore(player.state, (state) => state.usesPointer);
  if (!pin) {
    return (
      <>
        <Button className="outlined" icon={Pin} label="Pin a pixel" onClick={pinPointed} />
        <span className="caption">
          Or {usesPointer ? 'Alt+click' : 'click'} one, to see its values in the code.
        </span>
      </>
    );
  }
  const pixel = pixelAt(pin, size);
  function move(axis: number, to: number): Refusal {
    const side = size[axis]!;
    if (to < 0 || to >= side) return `The pixels run from 0 to ${side - 1}.`;
    pinAt(pin!.with(axis, (Math.floor(to) + 0.5) / side) as typeof pin);
    return undefined;
  }
  return (
    <>
      <Button className="outlined" icon={PinOff} label="Unpin" onClick={() => pinAt(undefined)} />
      {['x', 'y'].map((name, axis) => (
        <NumberField
          key={name}
          name={`Pinned ${name}`}
          prefix={name}
          value={pixel[axis]!}
          scale={{ step: 1 }}
          onChange={(field) => setConstant(field, (value) => move(axis, value))}
        />
      ))}
    </>
  );
}
