import './uniforms.css';
import { Link2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { supplyOf } from '../../../dialects/supplied.ts';
import { bind } from '../../../plan/bindings.ts';
import { snapped } from '../../../sketch/transform/field-text.ts';
import { evaluateStack } from '../../../sketch/transform/stack.ts';
import type { DeclaredUniform } from '../../../sketch/uniforms/declared.ts';
import { rootName } from '../../../sketch/uniforms/named.ts';
import { isSupplied } from '../../../sketch/uniforms/stored.ts';
import { useApp } from '../../store.ts';
import { Button } from '../../widgets/button.tsx';
import { useDeclared } from '../declarations.ts';
import { liveStack, shownFrame } from '../live.ts';
import { storeUniform, Uniform } from './uniform.tsx';

/** An array or a struct with more controls than this starts closed. */
const longestOpenGroup = 6;

export function UniformsPanel(): ReactNode {
  const declared = useDeclared(({ uniforms }) => uniforms);
  const bound = useApp(
    useShallow(({ sketch }) => declared.filter((uniform) => isSupplied(uniform, sketch.uniforms))),
  );
  const byHand = declared.filter((uniform) => !bound.includes(uniform));
  const groups = [...Map.groupBy(byHand, rootName)];

  return (
    <div className="uniforms">
      {byHand.length === 0 ? (
        <div className="empty">
          <strong>No controls yet</strong>
          <p>Declare a uniform, and it gets one. A comment can give its range and default.</p>
          <code>{'uniform float uSize; // 0..10 = 3'}</code>
        </div>
      ) : (
        <div className="controls">
          {groups.map(([name, members]) =>
            members[0]!.name === name ? (
              <Uniform key={name} uniform={members[0]!} />
            ) : (
              <Group key={name} name={name} members={members} />
            ),
          )}
        </div>
      )}
      {bound.length > 0 && <Supplied uniforms={bound} />}
    </div>
  );
}

function Group({ name, members }: { name: string; members: DeclaredUniform[] }): ReactNode {
  const [open, setOpen] = useState(members.length <= longestOpenGroup);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <code>{name}</code>{' '}
        <span className="caption">
          {members.length} {members.length === 1 ? 'value' : 'values'}
        </span>
      </summary>
      <div className="controls">
        {open && members.map((member) => <Uniform key={member.name} uniform={member} />)}
      </div>
    </details>
  );
}

/** Keeps the value that the uniform has now, so that the picture does not jump. */
function unbind(uniform: DeclaredUniform): void {
  const frame = shownFrame();
  const matrices = liveStack().good.copies[0] ?? evaluateStack([], frame).copies[0]!;
  const value = bind([uniform], [uniform], [])[0]!.read(frame, matrices);
  storeUniform(
    uniform.name,
    value.map((part) => snapped(part, 1e-6)),
  );
}

function Supplied({ uniforms }: { uniforms: DeclaredUniform[] }): ReactNode {
  return (
    <div className="supplied">
      <span className="caption">Supplied</span>
      {uniforms.map((uniform) => (
        <Button
          key={uniform.name}
          icon={Link2}
          label={uniform.name}
          aria-label={`Set ${uniform.name} by hand`}
          title={`${supplyOf(uniform)!.description}\nClick to set it by hand.`}
          onClick={() => unbind(uniform)}
        />
      ))}
    </div>
  );
}
