import { type ComponentType, type ReactNode, useState } from 'react';
import type { Field } from '../../../sketch/field.ts';
import { snapped } from '../../../sketch/transform/field-text.ts';
import type { Scale } from '../../../sketch/transform/forms.ts';
import type { DeclaredUniform } from '../../../sketch/uniforms/declared.ts';
import { dialDegrees, dialValue } from '../../../sketch/uniforms/dial.ts';
import { uniformScale } from '../../../sketch/uniforms/slider.ts';
import type { uniformControl } from '../../../sketch/uniforms/value.ts';
import { ColourPicker } from '../fields/colour-picker.tsx';
import { setConstant } from '../fields/constant.ts';
import { FieldList, matrixCells, vectorCells } from '../fields/field-list.tsx';
import { NumberField } from '../fields/number-field.tsx';
import type { Refusal } from '../state.ts';
import { Pad } from './pad.tsx';

interface Props {
  uniform: DeclaredUniform;
  value: number[];
  onChange(value: number[]): Refusal;
}

const setPart = ({ value, onChange }: Props, index: number, field: Field): Refusal =>
  setConstant(field, (part) => onChange(value.with(index, part)));

/** The components of a scalar or a vector. A scalar's has no letter. */
function parts({ uniform, value }: Props): { index: number; name: string; letter?: string }[] {
  if (value.length === 1) return [{ index: 0, name: uniform.name }];
  return vectorCells(value.length).map(({ index, name: letter }) => ({
    index,
    name: `${uniform.name} ${letter}`,
    letter,
  }));
}

/** A range that was only guessed grows to hold a value beyond it. */
function useScale({ uniform, value }: Props): Scale {
  const { annotation } = uniform;
  const [reach, setReach] = useState<number[]>();
  const scale = uniformScale({
    ...uniform,
    annotation: { ...annotation, value: reach ?? annotation.value },
  });
  const beyond = value.some((part) => part < scale.min || part > scale.max);
  if (beyond && !annotation.range && reach?.join() !== value.join()) setReach(value);
  return scale;
}

function Sliders(props: Props): ReactNode {
  const scale = useScale(props);
  return parts(props).map(({ index, name, letter }) => (
    <div key={index} className="slider">
      <input
        type="range"
        aria-label={name}
        min={scale.min}
        max={scale.max}
        step={scale.step}
        value={props.value[index]}
        onChange={({ target }) => setPart(props, index, target.valueAsNumber)}
      />
      <NumberField
        name={`${name} value`}
        prefix={letter}
        value={props.value[index]!}
        scale={scale}
        onChange={(field) => setPart(props, index, field)}
      />
    </div>
  ));
}

function Toggles(props: Props): ReactNode {
  return (
    <div className="row">
      {parts(props).map(({ index, name, letter }) => (
        <label key={index} className="setting caption">
          <input
            type="checkbox"
            aria-label={name}
            checked={props.value[index] !== 0}
            onChange={({ target }) => setPart(props, index, Number(target.checked))}
          />
          {letter ?? String(props.value[index] !== 0)}
        </label>
      ))}
    </div>
  );
}

function Colour(props: Props): ReactNode {
  const { uniform, value, onChange } = props;
  return (
    <div className="colour">
      <ColourPicker name={uniform.name} value={value} onChange={onChange} />
      <FieldList
        name={uniform.name}
        values={value.map((part) => snapped(part, 0.001))}
        cells={vectorCells(value.length, 'rgba')}
        scale={{ step: 0.005 }}
        onChange={(index, field) => setPart(props, index, field)}
      />
    </div>
  );
}

function XyPad(props: Props): ReactNode {
  const scale = useScale(props);
  const { min, max, step } = scale;
  const within = (share: number): number => Math.min(Math.max(share, -1), 1);
  const shareOf = (part: number): number => within((2 * (part - min)) / (max - min) - 1);
  const [x, y] = props.value.map(shareOf);
  // An axis along the edge would only blunt the corners.
  const zero = min < 0 && max > 0 ? shareOf(0) : undefined;
  const partAt = (share: number): number =>
    snapped(min + ((within(share) + 1) / 2) * (max - min), step);
  return (
    <div className="with-pad">
      <Pad
        name={`${props.uniform.name} pad`}
        at={[x!, y!]}
        zero={zero}
        onMove={(at) => props.onChange(at.map(partAt))}
      />
      <div className="beside-pad">
        {parts(props).map(({ index, name, letter }) => (
          <NumberField
            key={index}
            name={name}
            prefix={letter}
            value={props.value[index]!}
            scale={scale}
            onChange={(field) => setPart(props, index, field)}
          />
        ))}
      </div>
    </div>
  );
}

function Dial({ uniform, value, onChange }: Props): ReactNode {
  const [sin, cos] = value as [number, number];
  const turn = (degrees: number): Refusal => onChange(dialValue(degrees));
  const length = Math.hypot(sin, cos) || 1;
  return (
    <div className="with-pad">
      <Pad
        round
        zero={0}
        name={`${uniform.name} dial`}
        at={[cos / length, sin / length]}
        onMove={([x, y]) => turn(Math.round(dialDegrees([y, x])))}
      />
      <div className="beside-pad">
        <NumberField
          name={`${uniform.name} angle`}
          value={dialDegrees(value)}
          scale={{ step: 1, unit: '°' }}
          onChange={(field) => setConstant(field, turn)}
        />
        <code className="caption">
          sin {sin.toFixed(3)}
          <br />
          cos {cos.toFixed(3)}
        </code>
      </div>
    </div>
  );
}

function MatrixGrid(props: Props): ReactNode {
  const { name, shape } = props.uniform;
  return (
    <FieldList
      name={name}
      values={props.value}
      columns={shape.columns}
      cells={matrixCells([...props.value.keys()], shape.rows)}
      scale={{ step: 0.01 }}
      onChange={(index, field) => setPart(props, index, field)}
    />
  );
}

export const controls: Record<ReturnType<typeof uniformControl>, ComponentType<Props>> = {
  slider: Sliders,
  toggle: Toggles,
  colour: Colour,
  pad: XyPad,
  dial: Dial,
  matrix: MatrixGrid,
};
