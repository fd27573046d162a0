import { suppliedUniform } from '../../dialects/supplied.ts';
import { rules } from '../../glsl/messages/rules.ts';
import { syntax } from '../../glsl/messages/syntax.ts';
import { insertion, replacement } from '../../glsl/reporter.ts';
import {
  precisionWords,
  qualifierWords,
  statementWords,
  typeWords,
  words,
} from '../../glsl/words.ts';
import { declaring } from '../fixes/declare.ts';
import { closest } from '../fixes/spelling.ts';
import { say } from '../problems/messages.ts';
import {
  closerOf,
  type Guess,
  pairs,
  siblings,
  type Slip,
  span,
  type Spot,
  wholeLine,
} from './slip.ts';

const directives = words('define undef if ifdef ifndef else elif endif version extension pragma');
const keywords = statementWords.union(qualifierWords[300]);

const swizzle = /^([xyzw]{1,4}|[rgba]{1,4})$/;

/** What a key next to it, or another language, puts in the place of each. */
const mistakenFor = new Map(
  Object.entries({
    ';': [','],
    ',': [';', '.'],
    '.': [','],
    '==': ['='],
    x: ['*'],
    flat: ['float'],
  }),
);

const isName = (word: string): boolean => !keywords.has(word) && !typeWords[300].has(word);

/** Many edits would quiet a type error, so only code that cannot be read is open to them. */
const isUnreadable = ({ shader, line: [first, second], error }: Spot): boolean =>
  shader.problems.some(({ start }) => start === error.start) ||
  [first, second].every((token) => token?.kind === 'identifier' && isName(token.text));

const inPlaceOf = ({ token }: Spot, meant: string): Guess => ({
  range: token,
  message: syntax.expected(`'${meant}'`, token.text),
  fix: replacement(token, meant),
});

const doubled: Slip = (spot) => {
  const { token, shader, index, near } = spot;
  // Two equal numbers more likely lack a comma, and `**` is a power.
  if (token.text !== near(-1) || token.kind === 'number' || token.text === '*') return undefined;
  if (token.kind !== 'identifier' && !isUnreadable(spot)) return undefined;
  const spare = { start: shader.tokens[index - 1]!.end, end: token.end };
  return {
    range: token,
    message: say.doubled(token.text),
    fix: replacement(spare, '', `Remove one '${token.text}'`),
  };
};

/** `((` is common and sound, but not around a list: `vec4((colour, 1.0)`. */
const plainlyDoubled: Slip = (spot) => {
  const { token, line } = spot;
  const opensList =
    token.text === '(' && siblings(line, line.indexOf(token)).some((at) => line[at]!.text === ',');
  return opensList || /^[\w{]/.test(token.text) ? doubled(spot) : undefined;
};

const misspeltKeyword: Slip = ({ token, near }) => {
  if (token.kind !== 'identifier' || !isName(token.text)) return undefined;
  const known =
    near(-1) === '#' ? directives : precisionWords.has(near(-1)) ? typeWords[300] : keywords;
  const meant = closest(token.text, known);
  if (!meant) return undefined;
  return {
    range: token,
    message: say.misspeltKeyword(token.text, meant),
    fix: replacement(token, meant),
  };
};

const directiveWithoutHash: Slip = ({ token }) =>
  token.lineStart && directives.has(token.text) && !keywords.has(token.text)
    ? { range: token, message: say.needsHash(token.text), fix: insertion(token.start, '#') }
    : undefined;

const wrongBracket: Slip = (spot) => {
  const { token, unclosed } = spot;
  const side = pairs.map((pair) => pair.indexOf(token.text)).find((place) => place >= 0);
  if (side === undefined) return undefined;
  const spare = side === 0 ? 1 : -1;
  return pairs
    .filter((pair) => unclosed(token.text) * spare > 0 && unclosed(pair) * spare < 0)
    .map((pair) => inPlaceOf(spot, pair[side]!));
};

/** Types tell which bracket of a pair is wrong, but a second mistake on the line must not hide it. */
const wrongCloser: Slip = (spot) =>
  /^[\])}]$/.test(spot.token.text)
    ? [wrongBracket(spot) ?? []].flat().map((guess) => ({ ...guess, evident: true }))
    : undefined;

const squareCall: Slip = ({ shader, token, index, near }) => {
  const closer = token.text === '[' && closerOf(shader.tokens, index);
  if (!closer || !/^\w/.test(near(-1))) return undefined;
  const edits = [...replacement(token, '(').edits, ...replacement(closer, ')').edits];
  return { range: token, message: say.squareCall, fix: { title: 'Use round brackets', edits } };
};

/** `vec3(0,5, 1.0, 1.0)`. In `vec3(0,5,1,1)` nothing tells one comma from the others. */
const decimalComma: Slip = ({ shader: { tokens }, token, index, near, line }) => {
  const isTight = (at: number): boolean => !tokens[at]!.spaced && !tokens[at + 1]?.spaced;
  const isDecimal = (at: number): boolean =>
    /^\d+,\d+$/.test(near(at - index - 1) + tokens[at]!.text + near(at - index + 1)) && isTight(at);
  if (!isDecimal(index)) return undefined;
  const first = index - line.indexOf(token);
  const commas = line.flatMap(({ text }, place) => (text === ',' ? [first + place] : []));
  const decimals = commas.filter(isDecimal);
  if (decimals.some((at) => decimals.includes(at + 2))) return undefined;
  const edits = decimals.flatMap((at) => replacement(tokens[at]!, '.').edits);
  return { range: token, message: syntax.decimalComma, fix: { title: "Change to '.'", edits } };
};

const wrongMark: Slip = (spot) =>
  isUnreadable(spot) || spot.token.text === 'flat'
    ? mistakenFor.get(spot.token.text)?.map((meant) => inPlaceOf(spot, meant))
    : undefined;

/** A mark whose spacing shows that it stands for another: `uv,x`, `max(a. b)`, `float a: 1.0`. */
const misplacedMark: Slip = (spot) => {
  const { shader, token, index, line, near } = spot;
  const next = shader.tokens[index + 1];
  if (token.text === ',' && next?.lineStart) return inPlaceOf(spot, ';');
  if (token.text === ',' && !next?.spaced && swizzle.test(near(1))) return inPlaceOf(spot, '.');
  if (token.text === ':' && token !== line.at(-1))
    return inPlaceOf(spot, line[0]!.text === 'for' ? ';' : '=');
  if (!/^(\.|\d*\.\d+\.)$/.test(token.text) || !next?.spaced) return undefined;
  return inPlaceOf({ ...spot, token: { ...token, text: '.', start: token.end - 1 } }, ',');
};

/** `+ =` and `vec 3`. */
const split: Slip = ({ shader, token, index, near }) => {
  const joined = near(-1) + token.text;
  if (token.lineStart || !token.spaced) return undefined;
  if (!/^([-+*/<>=!]=|&&|\|\|)$/.test(joined) && !typeWords[shader.version].has(joined))
    return undefined;
  const range = span(shader.tokens[index - 1]!, token);
  return { range, message: say.split(joined), fix: replacement(range, joined) };
};

/** Anywhere else a comma would compile too, as an operator that drops its left side. */
function isInCall({ shader: { tokens }, index }: Spot): boolean {
  for (let at = index, depth = 0; at > 0 && tokens[at]!.text !== ';'; at--) {
    const { text } = tokens[at]!;
    const callee = tokens[at - 1]!;
    if (text === ')' || text === ']') depth++;
    else if ((text === '(' || text === '[') && depth-- === 0)
      return text === '(' && callee.kind === 'identifier' && !keywords.has(callee.text);
  }
  return false;
}

const missingMark: Slip = (spot) => {
  const { shader, token, index, line, unclosed, near } = spot;
  const next = shader.tokens[index + 1];
  if (!next || !/[\w.)\]]$/.test(token.text) || token.text === '.' || !isUnreadable(spot))
    return undefined;
  const startsValue = /^[\w.]/.test(next.text) && next.text !== '.';
  const named = token.kind === 'identifier';
  const marks = [
    named && unclosed('(') < 0 && '(',
    unclosed('(') > 0 && ')',
    token.kind !== 'number' && swizzle.test(near(1)) && '.',
    named && startsValue && !line.some(({ text }) => text === '=') && !isInCall(spot) && ' =',
    startsValue && isInCall(spot) && ',',
    startsValue && line[0]!.text === 'for' && ';',
  ];
  return marks
    .filter((mark) => mark !== false)
    .map((mark) => ({
      range: token,
      message: syntax.missing(mark.trim()),
      fix: replacement(
        { start: token.end, end: /[.(]/.test(mark) && !next.lineStart ? next.start : token.end },
        mark,
        `Insert '${mark.trim()}'`,
      ),
    }));
};

/** `float uniform speed;` and `uniform speed float;`. */
const swapped: Slip = ({ shader, token, index }) => {
  const next = shader.tokens[index + 1];
  if (
    token.kind !== 'identifier' ||
    next?.kind !== 'identifier' ||
    next.lineStart ||
    isName(next.text)
  )
    return undefined;
  const range = span(token, next);
  const fix = replacement(range, `${next.text} ${token.text}`);
  return { range, message: rules.qualifierOrder(next.text, token.text), fix };
};

/** `float d = 1.0; float d = 2.0;`. */
const declaredAgain: Slip = ({ shader, token, index, error, near }) => {
  const type = shader.tokens[index - 1];
  if (error.start !== token.start || near(1) !== '=' || !type || !typeWords[300].has(type.text))
    return undefined;
  const fix = replacement({ start: type.start, end: token.start }, '', `Remove '${type.text}'`);
  const isRedeclared = error.message.startsWith(`'${token.text}' is already declared`);
  return isRedeclared
    ? { range: token, message: error.message + say.assignInstead, fix }
    : undefined;
};

/** `lengthuv)`. */
const gluedCall: Slip = ({ shader: { globals }, token, unclosed }) => {
  if (token.kind !== 'identifier' || unclosed('(') >= 0) return undefined;
  return [...typeWords[300], ...globals.symbols.keys(), ...globals.parent!.symbols.keys()]
    .filter((name) => token.text !== name && token.text.startsWith(name))
    .map(({ length }) => ({
      range: token,
      message: syntax.missing('('),
      fix: insertion(token.start + length, '('),
    }));
};

/** `float = 1.0;`, where a name that nothing declares may be the one. */
const missingName: Slip = ({ shader, token, near }) => {
  const unknown = shader.findings.find(({ start }) => start > token.end);
  if (!typeWords[300].has(token.text) || near(1) !== '=' || unknown?.kind !== 'undeclared')
    return undefined;
  const { name } = unknown.mentions[0]!;
  return {
    range: token,
    message: say.missingName(token.text),
    fix: insertion(token.end, ` ${name}`),
  };
};

/** `const speed = 2.0;` and `uniform uTime;`, where the value or the name tells the type. */
const missingType: Slip = ({ token, error: { start, message }, near }) => {
  if (start !== token.start || message !== syntax.needsType(token.text)) return undefined;
  const types = near(1) === '=' ? [...typeWords[100]].slice(1) : suppliedUniform(token.text)?.types;
  return types?.map((type) => ({
    range: token,
    message,
    fix: insertion(start, `${type} `, `Declare it as ${type}`),
  }));
};

/** `uMatrix` is a mat4 as a rule, but this code may need a mat3. */
const otherSuppliedType: Slip = ({ shader, token, error: { start, message } }) =>
  start === token.start && message === say.supplied(token.text)
    ? suppliedUniform(token.text)!.types.map((type) => ({
        range: token,
        message,
        fix: declaring(shader, `uniform ${type} ${token.text};`, start),
      }))
    : undefined;

/** Words that start a line or follow its `;`, with no `//` or with another language's mark. */
const unmarkedComment: Slip = (spot) => {
  const { shader, token, index, line, near } = spot;
  if (!token.lineStart && !/^[;{}]$/.test(near(-1))) return undefined;
  const rest = line.slice(line.indexOf(token));
  const range = span(token, wholeLine(spot));
  const marked = /^(#|\/|--|\\|')$/.test(token.text) && shader.tokens[index + 1]?.spaced;
  const isWord = (at: number): boolean => rest[at]?.kind === 'identifier' && isName(rest[at].text);
  const isProse = () =>
    !/^[;{]$/.test(rest.at(-1)!.text) &&
    !statementWords.has(token.text) &&
    rest.some((_, at) => isWord(at) && isWord(at + 1) && (isWord(at + 2) || rest.length === 2));
  if (marked) return { range: token, message: say.commentMark, fix: replacement(token, '//') };
  return isProse()
    ? { range, message: say.prose, fix: insertion(token.start, '// ', 'Make it a comment') }
    : undefined;
};

/** These are so telling that they come before the parser's own fix. */
export const plainTypos: Slip[] = [
  plainlyDoubled,
  wrongBracket,
  wrongCloser,
  decimalComma,
  misplacedMark,
];

/** Slips of the hand, the likeliest first. */
export const typos: Slip[] = [
  doubled,
  misspeltKeyword,
  directiveWithoutHash,
  gluedCall,
  missingName,
  unmarkedComment,
  split,
  swapped,
  declaredAgain,
  missingType,
  otherSuppliedType,
  wrongMark,
  missingMark,
  squareCall,
];
