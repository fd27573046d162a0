import type { CheckedShader } from '../../glsl/check.ts';
import { syntax } from '../../glsl/messages/syntax.ts';
import type { Edit, Range } from '../../glsl/problem.ts';
import { nodesAt } from '../../glsl/queries.ts';
import { replacement } from '../../glsl/reporter.ts';
import { spellNumber } from '../fixes/convert.ts';
import { codeOf, wrap } from '../fixes/edits.ts';
import { say } from '../problems/messages.ts';
import { closerOf, type Guess, siblings, type Slip, span, type Spot } from './slip.ts';

/** Each constructor that a list of so many values could stand for. */
function constructing(range: Range, values: number, edits: (name: string) => Edit[]): Guess[] {
  const names = [`vec${values}`, `ivec${values}`, `mat${Math.sqrt(values)}`]
    .filter((name) => /[a-z][2-4]$/.test(name))
    .concat(['float', 'int', 'vec2', 'vec3', 'vec4'].map((element) => `${element}[]`));
  return names.map((name) => ({
    range,
    message: say.list(name),
    fix: { title: `Write it as ${name}(…)`, edits: edits(name) },
  }));
}

/** `[1.0, 0.0]` and `{1.0, 0.0}`. */
const bracketedList: Slip = ({ shader: { tokens }, token, index, near }) => {
  const opens = /^[[{]$/.test(token.text) && /^([-+*/]?=|[-+*/(,]|return)$/.test(near(-1));
  const closer = opens && closerOf(tokens, index);
  if (!closer) return undefined;
  const commas = siblings(tokens, index).filter((at) => tokens[at]!.text === ',');
  return constructing(span(token, closer), commas.length + 1, (name) => [
    ...replacement(token, `${name}(`).edits,
    ...replacement(closer, ')').edits,
  ]);
};

/** `colour = 1.0, 0.0, 0.0;`. */
const bareList: Slip = ({ shader: { tokens }, token, index, line }) => {
  const end = line.at(-1)!;
  if (token.text !== '=' || end.text !== ';') return undefined;
  const rest = siblings(line, line.indexOf(token)).map((at) => line[at]!.text);
  const values = rest.filter((text) => text === ',').length + 1;
  if (values < 2 || rest.includes('=')) return undefined;
  const range = span(tokens[index + 1]!, line.at(-2)!);
  if (
    /^\d+,\d+$/.test(
      line
        .slice(-4, -1)
        .map(({ text }) => text)
        .join(''),
    ) &&
    values === 2
  )
    return undefined;
  return constructing(range, values, (name) => wrap(range, `${name}(`, ')')).slice(0, 1);
};

/** The channels of `#ff8800`, `0xff8800` or `rgb(255, 136, 0)` from 0 to 1, and where it ends. */
function webColour({ shader, token }: Spot): [number[], number] | undefined {
  const code = shader.text.slice(token.start, token.start + 40);
  const [hex, digits] =
    /^(?:#|0x(?=\w{6}\b))([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\b/i.exec(code) ?? [];
  if (hex) {
    const bytes = digits!.length > 4 ? digits!.match(/../g)! : digits!.split('').map((d) => d + d);
    return [bytes.map((byte) => parseInt(byte, 16) / 255), hex.length];
  }
  const [call, values] = /^(?:rgba?|color)\(((?: *[\d.]+ *,){2,3} *[\d.]+ *)\)/.exec(code) ?? [];
  const channels = values?.split(',').map(Number);
  return channels && [channels.map((n, at) => (at < 3 || n > 1 ? n / 255 : n)), call!.length];
}

const colour: Slip = (spot) => {
  const { shader, token, error } = spot;
  const [channels, length = 0] = webColour(spot) ?? [];
  if (!channels || token.lineStart || error.start !== token.start) return undefined;
  const range = { start: token.start, end: token.start + length };
  const guess = (values: number[]): Guess => {
    const numbers = values.map((value) => spellNumber(+value.toFixed(3), 'float'));
    const code = `vec${values.length}(${numbers.join(', ')})`;
    return {
      range,
      message: say.colour(codeOf(shader, range), code),
      fix: replacement(range, code),
    };
  };
  const guesses = [channels, channels.length > 3 ? channels.slice(0, 3) : [...channels, 1]].map(
    guess,
  );
  return token.text === '#' ? [...guesses, { ...guesses[0]!, covers: range }] : guesses;
};

/** `45deg`, `10px` and `50%`. */
const unit: Slip = ({ shader, token, index, near }) => {
  const percent = near(1) === '%' && /^[;,)]$/.test(near(2));
  const [, digits, name] = /^(\d*\.?\d+)(deg|px|%)$/.exec(token.text + (percent ? '%' : '')) ?? [];
  if (!name) return undefined;
  const range = span(token, shader.tokens[index + +percent]!);
  const number = spellNumber(percent ? +(+digits! / 100).toPrecision(6) : +digits!, 'float');
  const code = name === 'deg' ? `radians(${number})` : number;
  return { range, message: say.unit(code), fix: replacement(range, code), covers: range };
};

/** `uv.x ** 2`, with a name, a number, a call or a bracket on each side. */
const power: Slip = ({ shader, token, index, error }) => {
  if (error.message !== syntax.power || error.start !== token.start) return undefined;
  const { tokens } = shader;
  const base = operandBefore(shader, token.start);
  const exponent = tokens[index + 2];
  if (!base || !exponent || /^[.([]$/.test(tokens[index + 3]?.text ?? '')) return undefined;
  const written = /^\d+$/.test(exponent.text) ? `${exponent.text}.0` : exponent.text;
  // pow() is undefined for a negative base, and a square is not.
  const code = codeOf(shader, base);
  const meant = +written === 2 ? `(${code} * ${code})` : `pow(${code}, ${written})`;
  return { range: error, message: error.message, fix: replacement(span(base, exponent), meant) };
};

/** The parser has read `a ** b` as `a * …`. */
function operandBefore(shader: CheckedShader, operator: number): Range | undefined {
  const product = nodesAt(shader, operator).findLast((node) => node.kind === 'binary');
  let operand = product?.left;
  while (operand?.kind === 'binary' || operand?.kind === 'unary')
    operand = operand.kind === 'binary' ? operand.right : operand.operand;
  return operand;
}

/** Lists, colours and numbers as other languages write them. */
export const notations: Slip[] = [colour, unit, bracketedList, bareList, power];
