import { Lock, LockOpen, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Legend, ramps, roundedUp, specials, withEnd } from '../../inspect/colours.ts';
import { briefFloat } from '../../inspect/numbers.ts';
import { setConstant } from '../drawer/fields/constant.ts';
import { NumberField } from '../drawer/fields/number-field.tsx';
import type { Refusal } from '../drawer/state.ts';
import { IconButton } from '../widgets/button.tsx';
import { inspector } from './inspector.ts';
import { pinAt } from './pinning.ts';
import { changeView, useInspect } from './state.ts';

const channels = ['#ff5a5a', '#3ddc6a', '#5a8cff'];
const [dark, light] = specials.hatch;
const hatching = `repeating-linear-gradient(45deg, ${dark} 0 3px, ${light} 3px 5px)`;

function pinNan(): void {
  const place = inspector()?.nanPlace;
  if (place) pinAt(place);
}

/** What the probe's colours mean. It names only the special ones that are on the canvas. */
export function ProbeLegend({ rows }: { rows: number }): ReactNode {
  const legend = useInspect((state) => state.legend);
  const locked = useInspect(({ view }) => view.range !== undefined);
  if (!legend) return <span className="caption">Compiling…</span>;
  const { finite, beyond, nan, infinite, unreached } = legend;
  return (
    <div className="legend" role="group" aria-label="Legend">
      {(finite || locked) && <Ramp legend={legend} rows={rows} />}
      {beyond && <span className="caption">some lie beyond</span>}
      {nan && (
        <Swatch background={specials.NaN}>
          NaN
          <IconButton icon={Pin} label="Pin a NaN pixel" onClick={pinNan} />
        </Swatch>
      )}
      {infinite && <Swatch background={specials.Infinity}>infinite</Swatch>}
      {unreached && (
        <Swatch background={hatching}>
          {finite || nan || infinite ? 'not reached' : 'no pixel reaches this'}
        </Swatch>
      )}
    </div>
  );
}

function Swatch({ background, children }: { background: string; children: ReactNode }): ReactNode {
  return (
    <span className="row">
      <span className="swatch" style={{ background }} /> {children}
    </span>
  );
}

/** The colours, between the values at their ends. Once locked, those can be changed. */
function Ramp({ legend: { kind, from, to }, rows }: { legend: Legend; rows: number }): ReactNode {
  const range = useInspect(({ view }) => view.range);
  const bars =
    kind === 'vector' ? channels.slice(0, rows).map((colour) => ['#000', colour]) : [ramps[kind]];

  function end(index: number, name: string): ReactNode {
    if (!range) return briefFloat([from, to][index]!);
    function set(value: number): Refusal {
      const next = withEnd(kind, range!, index, value);
      if (next) changeView({ range: next });
      return next ? undefined : 'This leaves nothing between the ends.';
    }
    return (
      <NumberField
        name={name}
        value={range[index]!}
        scale={{ step: roundedUp((range[1] - range[0]) / 200) }}
        onChange={(field) => setConstant(field, set)}
      />
    );
  }

  return (
    <div
      className="row"
      title={kind === 'vector' ? 'x is red, y is green and z is blue' : undefined}
    >
      {end(0, 'Start of the range')}
      <span className="ramp">
        {bars.map((colours, at) => (
          <span key={at} style={{ background: `linear-gradient(to right, ${colours.join()})` }} />
        ))}
      </span>{' '}
      {end(1, 'End of the range')}
      <IconButton
        icon={range ? Lock : LockOpen}
        label="Lock the range"
        title="Lock the range, to hold the colours still or to type its ends"
        aria-pressed={range !== undefined}
        onClick={() => changeView({ range: range ? undefined : [from, to] })}
      />
    </div>
  );
}
