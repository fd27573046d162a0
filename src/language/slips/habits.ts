import type { Token } from '../../glsl/lexer.ts';
import { rules } from '../../glsl/messages/rules.ts';
import { syntax } from '../../glsl/messages/syntax.ts';
import { nodesAt } from '../../glsl/queries.ts';
import { insertion, replacement } from '../../glsl/reporter.ts';
import { codeOf, wrap } from '../fixes/edits.ts';
import { say } from '../problems/messages.ts';
import { closerOf, indentAt, removal, type Slip, span, type Spot, wholeLine } from './slip.ts';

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

const hasConditional = ({ line }: Spot): boolean => line.some(({ text }) => text === '?');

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
  if (last === colon || hasConditional(spot)) return undefined;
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
    (offset) =>
      /^(in|of)$/.test(near(offset)) && /\w/.test(near(offset - 1)) && near(offset + 1) !== '=',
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
    near(-1) === ')' &&
    token.text === '=' &&
    near(1) === '>' &&
    /^(const|let|var)$/.test(line[0]!.text);
  const semantic =
    token.text === ':' &&
    !hasConditional(spot) &&
    /^(SV_\w+|(TEXCOORD|COLOR|POSITION)\d?)$/.test(near(1));
  if (!isDefinition && !isArrow && !semantic) return undefined;
  const brace = line.findIndex(({ text }) => text === '{');
  const closer = brace >= 0 && closerOf(shader.tokens, index - line.indexOf(token) + brace);
  return {
    range: isDefinition ? token : span(token, shader.tokens[index + 1]!),
    message: semantic ? say.semantic(near(1)) : say.otherFunction,
    covers: span(line[0]!, closer || endOfIndented(spot)),
  };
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
      ? {
          title: "Remove the 'return'",
          edits: [removal(shader.text, { start: token.start, end: error.end + 1 })],
        }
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

/** The grammar of Python, JavaScript and HLSL. Their names are in `problems/undeclared`. */
export const habits: Slip[] = [
  elseIf,
  pythonBlock,
  forEach,
  bareCondition,
  otherFunction,
  needlessWord,
  not,
  returnedColour,
  pythonConditional,
  typeAfterName,
];
