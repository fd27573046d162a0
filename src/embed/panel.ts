import type { ParsedShader } from '../glsl/parse.ts';
import type { Player } from '../player/player.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { fieldText } from '../sketch/transform/field-text.ts';
import { declaredUniforms } from '../sketch/uniforms/declared.ts';
import { namedIn } from '../sketch/uniforms/named.ts';
import { type Knob, knobsOf } from './knobs.ts';
import style from './panel.css?inline';

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function rowFor(
  { name, description, type, scale, value }: Knob,
  turned: (value: string) => void,
): Node {
  const input = element('input', { type, ariaLabel: name, checked: value === '1' });
  // A value is cut to the range that the input has at the time.
  Object.assign(input, scale && { min: scale.min, max: scale.max, step: scale.step }, { value });
  const reading = (text: string): string =>
    scale ? fieldText(Number(text)) + (scale.unit ?? '') : '';
  const shown = element('span', {}, reading(value));
  input.addEventListener('input', () => {
    shown.textContent = reading(input.value);
    turned(type === 'checkbox' ? String(Number(input.checked)) : input.value);
  });
  return element('label', { title: description ?? '' }, element('span', {}, name), input, shown);
}

/** Lets a reader move the sketch's uniforms and steps, if it has any. Nothing is kept. */
export function addPanel(player: Player, sketch: Sketch, shaders: ParsedShader[]): void {
  const knobs = knobsOf(sketch, namedIn(sketch.sources, declaredUniforms(shaders)));
  if (knobs.length === 0) return;
  let present = sketch;
  const panel = element('div', {
    className: 'knobs',
    role: 'group',
    ariaLabel: 'Values',
    hidden: true,
  });
  const button = element(
    'button',
    { type: 'button', className: 'opener', ariaExpanded: 'false' },
    'Controls',
  );
  const fill = (): void =>
    panel.replaceChildren(
      ...knobs.map((knob) =>
        rowFor(knob, (value) => player.update((present = knob.turn(present, value)))),
      ),
      reset,
    );
  const reset = element('button', { type: 'button' }, 'Reset');
  reset.addEventListener('click', () => {
    player.update((present = sketch));
    fill();
    reset.focus();
  });
  button.addEventListener('click', () => {
    panel.hidden = !panel.hidden;
    button.ariaExpanded = String(!panel.hidden);
  });
  fill();
  document.querySelector('.controls button')!.after(button, panel);
  document.body.append(element('style', {}, style));
}
