import type { CheckedShader } from '../../glsl/check.ts';
import type { Token } from '../../glsl/lexer.ts';
import { rules } from '../../glsl/messages/rules.ts';
import { syntax } from '../../glsl/messages/syntax.ts';
import type { Edit, Range } from '../../glsl/problem.ts';
import { nodesAt } from '../../glsl/queries.ts';
import { insertion, replacement } from '../../glsl/reporter.ts';
import { spellNumber } from '../fixes/convert.ts';
import { codeOf, wrap } from '../fixes/edits.ts';
import { say } from '../problems/messages.ts';
import {
  closerOf,
  type Guess,
  indentAt,
  siblings,
  type Slip,
  span,
  type Spot,
  wholeLine,
  withLineBreak,
} from './slip.ts';

const elseIf: Slip = (spot) => {
  const { token, near } = spot;
  if (token.text === 'else' && near(1) === '(')
    return { range: token, message: say.elseWithCondition, fix: insertion(token.end, ' if') };
  if (!/^(elif|elsif|elseif)$/i.test(token.text) || near(-1) === '#') return undefined;
  return {
    range: token,
    message: syntax.otherOperator(token.text, 'else if'),
    fix: replacement(token, 'else if'),
    covers: wholeLine(spot),
  };
};

/** The last token of the lines below a spot's that are indented further. */
function endOfIndented({ shader: { tokens, text }, token, index, line }: Spot): Token {
  const { length } = indentAt(text, token.start);
  const next = tokens.findIndex(
    ({ lineStart, start }, at) => at > index && lineStart && indentAt(text, start).length <= length,
  );
  return tokens[(next < 0 ? tokens.length : next) - 1] ?? line.at(-1)!;
}

/** `if x > 0.5:`, `else:` and `for i in range(3):`. */
const pythonBlock: Slip = (spot) => {
  const { shader, token, line, near } = spot;
  const colon = line.at(-1)!;
  if (token !== line[0] || colon.text !== ':' || !/^(if|else|while|for)$/.test(token.text))
    return undefined;
  const last = endOfIndented(spot);
  if (last === colon) return undefined;
  const inside = codeOf(shader, { start: token.end, end: colon.start }).trim();
  const [, counter, limit] = /^(\w+) in range\(([^,]+)\)$/.exec(inside) ?? [];
  const loop = counter && `int ${counter} = 0; ${counter} < ${limit}; ${counter}++`;
  const bare = inside !== '' && (near(1) !== '(' || line.at(-2)!.text !== ')');
  const header = `${token.text} ${bare ? `(${loop ?? inside})` : inside}`.trim();
  const edits = [
    { ...span(token, colon), text: `${header} {` },
    ...insertion(last.end, `\n${indentAt(shader.text, token.start)}}`).edits,
  ];
  return {
    range: span(token, colon),
    message: token.text === 'for' ? say.countingLoop : say.pythonBlock,
    fix: token.text === 'for' && !loop ? undefined : { title: `Write '${header} { … }'`, edits },
    covers: span(token, last),
  };
};

/** `for (let x of list)`. */
const forEach: Slip = (spot) => {
  const { token, near } = spot;
  const at = [2, 3, 4].find(
    (offset) => /^(in|of)$/.test(near(offset)) && /\w/.test(near(offset - 1)),
  );
  return token.text === 'for' && at
    ? { range: token, message: say.countingLoop, covers: span(token, endOfIndented(spot)) }
    : undefined;
};

/** `if x > 0.5 {` and `if (a) && (b) {`. */
const bareCondition: Slip = ({ shader, token, index, line, error, unclosed }) => {
  const brace = line.findIndex(({ text, start }) => text === '{' && start > token.start);
  if (error.start !== token.start || !/^(if|while)$/.test(token.text)) return undefined;
  if (brace < 0 || unclosed('(') !== 0) return undefined;
  const edits = wrap(span(shader.tokens[index + 1]!, line[brace - 1]!), '(', ')');
  return { range: token, message: error.message, fix: { title: 'Add the parentheses', edits } };
};

const otherFunction: Slip = (spot) => {
  const { shader, token, index, line, near } = spot;
  const isDefinition =
    /^(function|def|fn|func)$/.test(token.text) && /^\w/.test(near(1)) && near(2) === '(';
  const isArrow =
    near(-1) === ')' && token.text === '=' && near(1) === '>' && line[0]!.text !== 'if';
  const semantic = token.text === ':' && /^(SV_\w+|(TEXCOORD|COLOR|POSITION)\d?)$/.test(near(1));
  if (!isDefinition && !isArrow && !semantic) return undefined;
  const brace = line.findIndex(({ text }) => text === '{');
  const closer = brace >= 0 && closerOf(shader.tokens, index - line.indexOf(token) + brace);
  return {
    range: isDefinition ? token : span(token, shader.tokens[index + 1]!),
    message: semantic ? say.semantic(near(1)) : say.otherFunction,
    covers: span(line[0]!, closer || endOfIndented(spot)),
  };
};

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

/** `new vec3(…)`, `static const`, `if (…) then` and `[unroll]`. */
const needlessWord: Slip = ({ shader, token, index, near }) => {
  const attribute = token.text === '[' && /^(unroll|loop|branch|flatten)]$/.test(near(1) + near(2));
  const word =
    /^(new|static|inline|then|public|private|final)$/.test(token.text) && /^[\w{]/.test(near(1));
  const [last, next] = shader.tokens.slice(index + (attribute ? 2 : 0));
  if ((!attribute && !word) || !next) return undefined;
  const range = span(token, last!);
  const code = codeOf(shader, range);
  const fix = replacement({ start: token.start, end: next.start }, '', `Remove '${code}'`);
  return { range, message: say.needless(code), fix };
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

/** `return colour;` in `main()`. */
const returnedColour: Slip = ({ shader, token, error }) => {
  if (token.text !== 'return' || error.message !== rules.returnsSomething('main')) return undefined;
  const outputs = [...shader.globals.symbols.values()].filter(
    (symbol) => symbol.kind === 'variable' && symbol.storage === 'out',
  );
  const output = shader.stage === 'vertex' ? 'gl_Position' : (outputs[0]?.name ?? 'gl_FragColor');
  const last = shader.tokens.find(({ start }) => start > error.end);
  const message = say.returnsColour(output);
  // Further up, it also leaves early.
  if (last?.start !== nodesAt(shader, token.start)[0]!.end - 1)
    return { range: token, message, covers: error };
  const fix =
    codeOf(shader, error) === output
      ? replacement(
          withLineBreak(shader.text, { start: token.start, end: error.end + 1 }),
          '',
          "Remove the 'return'",
        )
      : replacement(token, `${output} =`);
  return { range: token, message, fix };
};

const not: Slip = ({ shader, token, index, near }) => {
  const next = token.text === 'not' && /^[\w(]/.test(near(1)) && shader.tokens[index + 1];
  if (!next) return undefined;
  const fix = replacement({ start: token.start, end: next.start }, '!');
  return { range: token, message: syntax.otherOperator('not', '!'), fix };
};

const pythonConditional: Slip = (spot) => {
  const { token, line } = spot;
  const follows = token.text === 'if' && !token.lineStart && !/^([;{})]|else)$/.test(spot.near(-1));
  return follows && line.some(({ text }) => text === 'else') && line[1]?.text !== 'if'
    ? { range: token, message: say.pythonConditional, covers: wholeLine(spot) }
    : undefined;
};

/** `var a: f32 = 1.0;` and `a := 1.0;`. */
const typeAfterName: Slip = (spot) => {
  const { token, line, near } = spot;
  const declares = /^(var|let|const)$/.test(near(-2)) || (token === line[1] && near(1) === '=');
  return token.text === ':' && declares
    ? { range: token, message: say.typeFirst, covers: wholeLine(spot) }
    : undefined;
};

/** The grammar of Python, JavaScript, CSS and HLSL. Their names are in `problems/undeclared`. */
export const habits: Slip[] = [
  elseIf,
  pythonBlock,
  forEach,
  bareCondition,
  otherFunction,
  colour,
  unit,
  bracketedList,
  bareList,
  needlessWord,
  not,
  power,
  returnedColour,
  pythonConditional,
  typeAfterName,
];
