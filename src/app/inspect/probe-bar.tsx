import { CircleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Probe } from '../../language/probe/probe.ts';
import { shapeOf } from '../../sketch/uniforms/shape.ts';
import { IconButton } from '../widgets/button.tsx';
import { ProbeLegend } from './legend.tsx';
import { stopInspecting } from './start.ts';
import { changeView, useInspect } from './state.ts';

/** A ref, whose clean-up runs just before the bar goes. */
function returnFocus(bar: HTMLElement | null): () => void {
  return () => {
    if (bar?.contains(document.activeElement)) document.getElementById('probe-button')!.focus();
  };
}

/** The controls of the probe, or else why the probe or the pin shows nothing. */
export function ProbeBar(): ReactNode {
  const probe = useInspect((state) => state.probe);
  const probing = useInspect((state) => Boolean(state.probe ?? state.fault));
  const fault = useInspect((state) => state.fault ?? state.pinFault);
  if (!probe && !fault) return null;
  const label = probing ? 'Stop probing' : 'Unpin the pixel';
  return (
    <div ref={returnFocus} className="probe-bar">
      {probe ? (
        <Controls probe={probe} />
      ) : (
        <p role="alert" className="row">
          <CircleAlert aria-hidden /> {fault}
        </p>
      )}
      <IconButton icon={X} label={label} title={`${label} (Escape)`} onClick={stopInspecting} />
    </div>
  );
}

function Controls({ probe }: { probe: Probe }): ReactNode {
  const view = useInspect((state) => state.view);
  const type = probe.types[0]!;
  const { rows, columns } = shapeOf(type)!;
  const components = Array.from({ length: rows * columns }, (_, at) =>
    columns > 1 ? `[${Math.floor(at / rows)}][${at % rows}]` : 'xyzw'[at]!,
  );
  return (
    <div className="probe-controls">
      <code title={probe.label}>
        {probe.range && <span className="type">{type} </span>}
        {probe.label}
      </code>
      {components.length > 1 && (
        <select
          aria-label="Component"
          value={view.component ?? ''}
          onChange={({ target }) =>
            changeView({
              component: target.value ? Number(target.value) : undefined,
              range: undefined,
            })
          }
        >
          {columns === 1 && <option value="">All</option>}
          {components.map((name, at) => (
            <option key={name} value={at}>
              {name}
            </option>
          ))}
        </select>
      )}
      {probe.repeats && (
        <label
          className="row"
          title={`Counted from 0. Leave it empty for the last ${probe.repeats}.`}
        >
          {probe.repeats === 'call' ? 'Call' : 'Iteration'}
          <input
            type="number"
            min={0}
            placeholder="last"
            value={view.iteration ?? ''}
            onChange={({ target: { valueAsNumber: typed } }) =>
              changeView({ iteration: typed >= 0 ? Math.floor(typed) : undefined })
            }
          />
        </label>
      )}
      <ProbeLegend rows={rows} />
    </div>
  );
}
