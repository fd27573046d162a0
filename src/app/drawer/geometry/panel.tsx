import './geometry.css';
import { Grid2x2, Table2, Video } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { attributeNames } from '../../../sketch/geometry/attributes.ts';
import { asTable, shapeForms } from '../../../sketch/geometry/forms.ts';
import type { Geometry } from '../../../sketch/geometry/schema.ts';
import type { Result } from '../../../sketch/result.ts';
import { placeFor } from '../../../sketch/transform/edit.ts';
import { inPixels, newStep } from '../../../sketch/transform/forms.ts';
import type { Step } from '../../../sketch/transform/schema.ts';
import { useApp } from '../../store.ts';
import { Button } from '../../widgets/button.tsx';
import { Segments } from '../../widgets/segments.tsx';
import { useReadsResolution, useStackUniform } from '../declarations.ts';
import { setConstant } from '../fields/constant.ts';
import { FaultMessage, NumberField } from '../fields/number-field.tsx';
import { type Refusal, trySettings } from '../state.ts';
import { changeSteps, presentSteps } from '../transform/stack-editing.ts';
import { DrawingSettings } from './drawing-settings.tsx';
import { changeGeometry, declaredAttributes, presentGeometry } from './editing.ts';
import { VertexTable } from './vertex-table.tsx';

const shapes = Object.entries(shapeForms).map(
  ([id, { label, description }]): [Geometry['shape'], string, string] => [
    id as Geometry['shape'],
    label,
    description,
  ],
);
const settingLabels = { detail: 'Detail', count: 'Vertices' };

function tableOf(geometry: Geometry): Result<Geometry> {
  return asTable(
    geometry,
    declaredAttributes().map(({ name }) => name),
  );
}

function chooseShape(shape: Geometry['shape']): void {
  const geometry = presentGeometry();
  const blank = shape === 'table' && geometry.attributes.length === 0;
  const start = blank && tableOf({ ...geometry, shape: 'triangle' });
  changeGeometry(start && start.ok ? start.value : { shape });
}

export function GeometryPanel(): ReactNode {
  const shape = useApp(({ sketch }) => sketch.geometry.shape);
  return (
    <div className="geometry">
      <Segments
        className="shapes"
        label="Shape"
        options={shapes}
        chosen={shape}
        onChoose={chooseShape}
      />
      <DrawingSettings />
      {shape === 'table' ? <VertexTable /> : <BuiltInShape key={shape} />}
    </div>
  );
}

/** The stack, seen in a new way. Its old camera and projections would act on top, so they go off. */
function seenThrough(...lens: Step[]): Step[] {
  const steps = presentSteps();
  const end = placeFor(steps, 'translate');
  return [
    ...steps.slice(0, end),
    ...lens,
    ...steps.slice(end).map((step) => ({ ...step, on: false })),
  ];
}

/** Looks at the origin from a little above and to one side, and hides what is behind. */
function addCamera(): Refusal {
  const { drawing } = useApp.getState().sketch;
  const eye: [number, number, number] = [3, 2, 4];
  const transform = seenThrough({ ...newStep('lookAt'), eye } as Step, newStep('perspective'));
  return trySettings({ transform, drawing: { ...drawing, depthTest: true } });
}

function BuiltInShape(): ReactNode {
  const geometry = useApp(({ sketch }) => sketch.geometry);
  const hasCamera = useApp(({ sketch }) =>
    sketch.transform.some(
      ({ on, kind }) => on && ['lookAt', 'perspective', 'orthographic'].includes(kind),
    ),
  );
  const projected = useApp(({ sketch }) => inPixels(sketch.transform));
  const convertsPixels = useReadsResolution('vertex');
  const measuredInPixels = geometry.shape === 'f' && !convertsPixels;
  const placed = useStackUniform()?.stage === 'vertex';
  const [refusal, setRefusal] = useState<Refusal>();
  const { description, setting, solid } = shapeForms[geometry.shape];
  const names = attributeNames(geometry);

  function edit(): void {
    const table = tableOf(geometry);
    setRefusal(table.ok ? changeGeometry(table.value) : table.message);
  }

  return (
    <div className="built-in">
      <p>{description}</p>
      {names.length > 0 && (
        <p className="caption">
          Attributes: <code>{names.join(', ')}</code>
        </p>
      )}
      {(solid || measuredInPixels) && !placed && (
        <p className="caption">
          To place it, declare <code>uniform mat4 uMatrix;</code> in the vertex stage and set{' '}
          <code>gl_Position = uMatrix * vec4(aPosition, 1.0);</code>
        </p>
      )}
      <div className="field-list">
        {setting && (
          <NumberField
            name={settingLabels[setting]}
            prefix={settingLabels[setting]}
            value={geometry[setting]}
            scale={{ step: 1 }}
            onChange={(field) =>
              setConstant(field, (value) => {
                setRefusal(undefined);
                return changeGeometry({ [setting]: value }, setting);
              })
            }
          />
        )}
        {names.length > 0 && (
          <Button className="outlined" icon={Table2} label="Edit as a table" onClick={edit} />
        )}
        {solid && !hasCamera && (
          <Button
            className="outlined"
            icon={Video}
            label="Add a camera"
            onClick={() => setRefusal(addCamera())}
          />
        )}
        {measuredInPixels && !projected && (
          <Button
            className="outlined"
            icon={Grid2x2}
            label="Add a pixel projection"
            onClick={() => setRefusal(changeSteps(seenThrough(newStep('pixels'))))}
          />
        )}
        <FaultMessage message={refusal} />
      </div>
    </div>
  );
}
