import { Link2, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { supplyOf } from '../../../dialects/supplied.ts';
import type { DeclaredUniform } from '../../../sketch/uniforms/declared.ts';
import { withValue } from '../../../sketch/uniforms/stored.ts';
import { uniformControl, uniformValue } from '../../../sketch/uniforms/value.ts';
import { useApp } from '../../store.ts';
import { IconButton } from '../../widgets/button.tsx';
import { type Refusal, trySettings } from '../state.ts';
import { controls } from './controls.tsx';

export function storeUniform(name: string, value?: number[]): Refusal {
  const uniforms = withValue(useApp.getState().sketch.uniforms, name, value);
  return trySettings({ uniforms }, value && `uniform ${name}`);
}

/** One uniform's name and control. It renders again only when its own value changes. */
export function Uniform({ uniform }: { uniform: DeclaredUniform }): ReactNode {
  const { name, type, shape, annotation } = uniform;
  const stored = useApp(({ sketch }) => sketch.uniforms.find((entry) => entry.name === name));
  const kind = uniformControl(uniform);
  const Control = controls[kind];
  const value = uniformValue(uniform, stored ? [stored] : []);
  const [icon, label] = supplyOf(uniform)
    ? [Link2, `Bind ${name} again`]
    : [RotateCcw, `Reset ${name}`];
  // The grid's rows are each about as tall as a field, so that short controls pack beside tall ones.
  const lines = { slider: shape.rows, matrix: shape.rows, pad: 3, dial: 3, toggle: 1, colour: 1 };

  return (
    <div className="uniform" style={{ gridRow: `span ${1 + lines[kind]}` }}>
      <div className="uniform-name" title={`${type} ${name}\n${annotation.description}`.trim()}>
        <code>{name}</code>
        <span className="caption">{annotation.description}</span>
        {stored && <IconButton icon={icon} label={label} onClick={() => storeUniform(name)} />}
      </div>
      <Control uniform={uniform} value={value} onChange={(next) => storeUniform(name, next)} />
    </div>
  );
}
