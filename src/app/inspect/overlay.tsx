import './inspect.css';
import { type ReactNode, useCallback, useRef } from 'react';
import { exactFloat, valueText } from '../../inspect/numbers.ts';
import { toHex } from '../../sketch/hex.ts';
import { shapeOf } from '../../sketch/uniforms/shape.ts';
import { canvas } from '../canvas.ts';
import { inspector } from './inspector.ts';
import { type Spot, useSpot } from './pointing.ts';
import { ProbeBar } from './probe-bar.tsx';
import { useInspect } from './state.ts';

/** All that inspecting lays over the picture. */
export function InspectOverlay(): ReactNode {
  return (
    <>
      <PinMark />
      <div className="inspect-overlay">
        <Readout />
        <ProbeBar />
      </div>
    </>
  );
}

function Readout(): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useSpot(
    useCallback(async ({ x, y, live }: Spot) => {
      const { probe } = useInspect.getState();
      const lens = inspector();
      const where = `x ${x}, y ${y}`;
      let texts = ['', ''];
      if (live && lens && probe) {
        const values = await lens.values([x, y, 1, 1]);
        if (values)
          texts = [`${where}:`, valueText(values[0], shapeOf(probe.types[0]!)!, exactFloat)];
      } else if (live && lens) {
        const bytes = await lens.colours([x, y, 1, 1]);
        const parts = Array.from(bytes.subarray(0, 3), (byte) => byte / 255);
        texts = [
          '',
          `${where}: ${toHex(parts)} (${parts.map((part) => part.toFixed(3)).join(', ')})`,
        ];
      }
      for (const [index, text] of texts.entries()) {
        const part = box.current?.children[index];
        if (part && part.textContent !== text) part.textContent = text;
      }
    }, []),
  );
  return (
    <div ref={box} className="readout">
      <span />
      <output aria-label="Probe value" aria-live="off" />
    </div>
  );
}

function PinMark(): ReactNode {
  const pinned = useInspect(({ pin }) => pin !== undefined);
  return pinned && <Cross />;
}

function Cross(): ReactNode {
  const mark = useRef<HTMLDivElement>(null);
  useSpot(
    useCallback(async () => {
      const [x, y] = useInspect.getState().pin ?? [0, 0];
      const { width, height } = canvas.style;
      mark.current?.style.setProperty(
        'translate',
        `calc(${x - 0.5} * ${width}) calc(${0.5 - y} * ${height})`,
      );
    }, []),
  );
  return <div ref={mark} className="pin-mark" />;
}
