import { fromHex, toHex } from '../sketch/hex.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { changeStep, listSteps } from '../sketch/transform/edit.ts';
import {
  inPixels,
  type Scale,
  type StepForm,
  stepForms,
  uses3d,
} from '../sketch/transform/forms.ts';
import { behaviours } from '../sketch/transform/steps.ts';
import { stepSymbol } from '../sketch/transform/symbols.ts';
import type { DeclaredUniform } from '../sketch/uniforms/declared.ts';
import { dialDegrees, dialValue } from '../sketch/uniforms/dial.ts';
import { uniformScale } from '../sketch/uniforms/slider.ts';
import { isSupplied, withValue } from '../sketch/uniforms/stored.ts';
import { uniformControl, uniformValue } from '../sketch/uniforms/value.ts';

/** One thing that the reader of an embed can change, as one of the browser's own inputs. */
export interface Knob {
  name: string;
  description?: string;
  type: 'range' | 'checkbox' | 'color';
  scale?: Scale;
  /** As the input has it. A checkbox has 0 or 1. */
  value: string;
  turn(sketch: Sketch, value: string): Sketch;
}

/** `uniforms` are those that the sketch's sources declare. */
export function knobsOf(sketch: Sketch, uniforms: DeclaredUniform[]): Knob[] {
  const supplied = uniforms.filter((uniform) => isSupplied(uniform, sketch.uniforms));
  const byHand = uniforms.filter((uniform) => !supplied.includes(uniform));
  return [
    ...byHand.flatMap((uniform) => uniformKnobs(sketch, uniform)),
    ...(supplied.some(({ shape }) => shape.columns > 1) ? stepKnobs(sketch) : []),
  ];
}

/** A slider would otherwise jump when it is first touched. */
function slider(value: number, scale: Scale): Pick<Knob, 'type' | 'value' | 'scale'> {
  const [min, max] = [Math.min(scale.min, value), Math.max(scale.max, value)];
  return { type: 'range', value: String(value), scale: { ...scale, min, max } };
}

function uniformKnobs(sketch: Sketch, uniform: DeclaredUniform): Knob[] {
  const { name, annotation } = uniform;
  const { description } = annotation;
  const value = uniformValue(uniform, sketch.uniforms);
  const control = uniformControl(uniform);
  const storing =
    (change: (text: string, last: number[]) => number[]): Knob['turn'] =>
    (present, text) => ({
      ...present,
      uniforms: withValue(
        present.uniforms,
        name,
        change(text, uniformValue(uniform, present.uniforms)),
      ),
    });

  if (control === 'matrix') return [];
  if (control === 'colour') {
    const turn = storing((hex, last) => [...fromHex(hex), ...last.slice(3)]);
    return [{ name, description, type: 'color', value: toHex(value), turn }];
  }
  if (control === 'dial') {
    const angle = slider(dialDegrees(value), { min: -180, max: 180, step: 1, unit: '°' });
    return [{ name, description, ...angle, turn: storing((text) => dialValue(Number(text))) }];
  }
  return value.map((part, index) => ({
    name: value.length > 1 ? `${name} ${'xyzw'[index]}` : name,
    description,
    ...(control === 'toggle'
      ? { type: 'checkbox', value: String(Number(part !== 0)) }
      : slider(part, uniformScale(uniform))),
    turn: storing((text, last) => last.with(index, Number(text))),
  }));
}

/** The plain numbers of the steps that place the shape. The camera stays as its author set it. */
function stepKnobs({ transform, geometry }: Sketch): Knob[] {
  const pixels = geometry.shape === 'f' || inPixels(transform);
  const solid = uses3d(transform);
  return listSteps(transform).flatMap(({ step, path }) => {
    if (!step.on || !transform[path[0]!]!.on) return [];
    if (step.kind !== 'repeat' && behaviours[step.kind].role !== 'model') return [];
    const { label, inputs }: StepForm = stepForms[step.kind];
    // Its number, if there are others like it.
    const title = label + stepSymbol(transform, path).slice(1);
    return inputs.flatMap((input): Knob[] => {
      const value = (step as Record<string, unknown>)[input.name];
      if (input.type !== 'number' || typeof value !== 'number' || (input.only3d && !solid))
        return [];
      const turn: Knob['turn'] = (present, text) => ({
        ...present,
        transform: changeStep(present.transform, path, { [input.name]: Number(text) }),
      });
      const scale = (pixels && input.inPixels) || input.scale;
      return [{ name: `${title} ${input.label.toLowerCase()}`, ...slider(value, scale), turn }];
    });
  });
}
