import './transform.css';
import type { ReactNode } from 'react';
import { suppliedUniform } from '../../../dialects/supplied.ts';
import type { MatrixType } from '../../../sketch/transform/matrix.ts';
import { useApp } from '../../store.ts';
import { useStackUniform } from '../declarations.ts';
import { liveStack, useFaults } from '../live.ts';
import { Product } from './product.tsx';
import { useShows3d, useSolid } from './stack-editing.ts';
import { StepList } from './step-list.tsx';

export function TransformPanel(): ReactNode {
  const steps = useApp(({ sketch }) => sketch.transform);
  const faults = useFaults(() => liveStack().stack.faults);
  const uniform = useStackUniform();
  const solid = useSolid();
  const type = useShows3d() ? 'mat4' : 'mat3';
  // A shader that takes the stack in parts has no name for the whole.
  const whole = uniform && suppliedUniform(uniform.name)!.supply === 'matrix' ? uniform : undefined;
  const declaration = <code>uniform {type} uMatrix;</code>;

  if (steps.length === 0) {
    return (
      <div className="empty">
        <strong>No steps yet</strong>
        <p>Press Add step to move, turn or scale. The steps multiply into one matrix.</p>
        {!uniform && <p>To use it, declare {declaration} and multiply a position by it.</p>}
      </div>
    );
  }
  return (
    <div className="transform">
      <div className="step-column">
        {!uniform && (
          <p className="advice">
            These steps do nothing yet, as no uniform follows them. Declare {declaration} and
            multiply a position by it.
          </p>
        )}
        {solid && whole && whole.type !== 'mat4' && (
          <p className="advice">
            A {whole.type} has no z. For 3D, declare {declaration}
          </p>
        )}
        <StepList steps={steps} parent={[]} faults={faults} type={type} />
        <p className="caption hint">
          Steps act from the top down. Drag a number sideways, or type an expression of{' '}
          <code>uTime</code> in its place.
        </p>
      </div>
      <Product
        steps={steps}
        name={whole?.name ?? 'matrix'}
        type={(whole?.type as MatrixType | undefined) ?? type}
        stale={faults.length > 0}
      />
    </div>
  );
}
