import { a, capital } from '../../glsl/messages/rules.ts';
import { count } from '../../glsl/messages/syntax.ts';
import type { Stage } from '../../glsl/problem.ts';
import type { Type } from '../../glsl/types.ts';

const list = (items: readonly string[], joint: string): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;

const participles: Record<string, string> = {
  '+': 'added',
  '-': 'subtracted',
  '*': 'multiplied',
  '/': 'divided',
};
const verb = (operator: string): string =>
  participles[operator] ??
  (/^([<>]=?|[=!]=)$/.test(operator) ? 'compared' : `combined with '${operator}'`);

/** What to do in place of something that GLSL lacks. */
export const advice = {
  random: 'Write one, or scramble a vec2 p with fract(sin(dot(p, vec2(12.9, 78.2))) * 43758.5).',
  print: 'A shader cannot print. To see a value, select it and choose Probe.',
  draw: 'A shader draws no shapes: it works out the colour of each pixel from its place.',
  colour: 'A colour is vec3(red, green, blue), each from 0 to 1.',
  map: 'To take x from a…b to c…d, write mix(c, d, (x - a) / (b - a)).',
  time: "Declare 'uniform float uTime;', which counts seconds.",
  vector: 'Write vec2(x, y) or vec3(x, y, z).',
};

/** The wording of the problems that take some looking around. The rest is in `glsl/messages`. */
export const say = {
  // Names
  undeclared: (name: string, role: string): string =>
    role === 'variable' ? `'${name}' is not declared.` : `There is no ${role} called '${name}'.`,
  didYouMean: (name: string): string => ` Did you mean '${name}'?`,
  foreignName: (name: string, meant: string): string =>
    `GLSL has no '${name}'. It calls this '${meant}'.`,
  foreignIdiom: (name: string, idiom: string): string => `GLSL has no '${name}'. Write ${idiom}.`,
  noMath: (name: string): string =>
    `GLSL has no '${name}'. Its functions stand alone, as in sin(x).`,
  absent: (name: string, instead: string): string => `GLSL has no '${name}' of its own. ${instead}`,
  p5Value: (name: string, meant: string): string =>
    `'${name}' is not declared. What p5.js calls '${name}' is '${meant}' here.`,
  fragCoord:
    "'fragCoord' is Shadertoy's name. In main(), the place of the pixel is gl_FragCoord.xy.",
  misspeltDeclaration: (declared: string, used: string): string =>
    `This declares '${declared}', but the code uses '${used}'.`,
  noInference: (word: string): string =>
    `GLSL has no '${word}'. A declaration starts with its type, such as float or vec2.`,
  needsDeclaring: ' A new variable needs its type in front.',
  supplied: (name: string): string =>
    `'${name}' is supplied by Fractile, but it must be declared as a uniform first.`,
  noPi: (name: string): string => `GLSL has no built-in '${name}'. Define it yourself.`,
  missingMainImage:
    "A Shadertoy shader starts at 'void mainImage(out vec4 fragColor, in vec2 fragCoord)', and this one has no such function.",
  oldOutput: (name: string, output?: string): string =>
    `GLSL ES 3.00 has no '${name}'. It writes to an 'out' variable${output ? `, here '${output}'` : ' that you declare'}.`,
  otherStage: (name: string, stage: Stage): string =>
    `'${name}' exists only in ${stage} shaders, and this is the ${stage === 'vertex' ? 'fragment' : 'vertex'} shader.`,
  colourInVertex: (name: string): string =>
    `'${name}' is set in the fragment shader, and this is the vertex shader, which sets gl_Position.`,
  needsExtension: (name: string, extension: string): string =>
    `In GLSL ES 1.00, '${name}' needs the extension ${extension}.`,
  definedLater: (name: string, line: number): string =>
    `'${name}' is defined further down, on line ${line}. It must be declared before it is used.`,
  outOfScope: (name: string, line: number): string =>
    `'${name}' is declared on line ${line}, but exists only inside that block. Declare it before the block.`,
  ownInitialiser: (name: string): string =>
    `'${name}' is used in its own declaration, before it has a value.`,
  varyingNotReceived: (name: string): string =>
    `The vertex shader passes on '${name}', but it must be declared here too.`,

  // Types
  mismatch: (demand: string, expected: Type, code: string, given: Type): string =>
    `${demand} ${a(expected)}, but '${code}' is ${a(given)}.`,
  noConversion: (given: Type, expected: Type): string =>
    ` GLSL ES never converts ${a(given)} to ${a(expected)} by itself.`,
  missingConstructor: (type: Type): string =>
    `Parentheses alone do not make ${a(type)}. Write ${type.name}(…).`,
  noValue: (code: string): string => `'${code}' is void, so there is no value to use.`,
  condition: (code: string, given: Type): string =>
    `A condition must be a bool, but '${code}' is ${a(given)}.`,
  compareIt: ' Compare it with something.',
  anyOrAll: ' Use any() or all().',
  assignmentAsCondition: "'=' assigns a value. To compare, write '=='.",
  sizesDiffer: (operator: string, left: Type, right: Type): string =>
    `${capital(a(left))} and ${a(right)} differ in size and cannot be ${verb(operator)}.`,
  cannotCombine: (operator: string, left: Type, right: Type): string =>
    operator === '*' || operator === '/'
      ? `${capital(a(left))} cannot be ${verb(operator)} by ${a(right)}.`
      : `${capital(a(left))} and ${a(right)} cannot be ${verb(operator)}.`,
  matrixProduct: (matrix: Type, wanted: Type, given: Type): string =>
    `${capital(a(matrix))} multiplies ${a(wanted)}, not ${a(given)}.`,
  resultDoesNotFit: (operator: string, left: Type, result: Type): string =>
    `'${operator}' gives ${a(result)} here, which does not fit in ${a(left)}.`,
  floatModulo: "'%' is only for integers. For floats, use mod(x, y).",
  caret: "'^' is not a power in GLSL. Use pow(x, y).",
  logical: (operator: string, given: Type): string =>
    `'${operator}' joins two bools, not ${a(given)}.`,
  bitwiseOnBools: (operator: string): string =>
    `'${operator}' is for the bits of integers. For bools, write '${operator}${operator}'.`,
  chainedComparison: "Comparisons cannot be chained. Write 'a < b && b < c'.",
  vectorComparison: (operator: string, type: Type, call: string): string =>
    `'${operator}' compares single numbers, not ${a(type)}. Use ${call}(), or compare one component.`,

  // Calls and members
  argumentCount: (name: string, wanted: number[], given: number): string =>
    `'${name}' takes ${list([...wanted.slice(0, -1).map(String), count(wanted.at(-1)!, 'argument')], 'or')} but got ${given}.`,
  noOverload: (name: string, given: Type[]): string =>
    `'${name}' cannot take (${given.map((type) => type.name).join(', ')}).`,
  nearest: (signatures: string[], all: boolean): string =>
    ` ${all ? 'It is' : signatures.length > 1 ? 'The nearest are' : 'The nearest is'} ${list(signatures, all ? 'or' : 'and')}.`,
  noComponent: (code: string, type: Type, letter: string, letters: string): string =>
    `'${code}' is ${a(type)}, which has no '${letter}'. It has ${list(letters.split(''), 'and')}.`,
  capitalSwizzle: (name: string): string => `Components are in small letters: '.${name}'.`,
  mixedSwizzle: (name: string): string =>
    `'.${name}' mixes two sets of names. Keep to one of xyzw, rgba and stpq.`,
  longSwizzle: (name: string): string =>
    `'.${name}' picks ${name.length} components, and a vector has at most 4.`,
  noMember: (code: string, type: Type, name: string): string =>
    `'${code}' is ${a(type)}, which has no '${name}'.`,
  fields: (names: string[]): string => ` It has ${list(names, 'and')}.`,

  // Slips of the hand
  doubled: (text: string): string => `'${text}' is written twice.`,
  misspeltKeyword: (written: string, meant: string): string =>
    written.toLowerCase() === meant
      ? `Capitals matter in GLSL. Write '${meant}', not '${written}'.`
      : `GLSL has no word '${written}'. Did you mean '${meant}'?`,
  missingName: (type: string): string => `A name is missing after '${type}'.`,
  assignInstead: ' To change its value, leave the type out.',
  needsHash: (name: string): string => `'${name}' needs a '#' in front.`,
  split: (joined: string): string => `'${joined}' is written without a space.`,
  squareCall: 'A call takes round brackets. Square ones pick an element of an array.',
  commentMark: "A comment starts with '//' in GLSL.",
  prose: "This looks like a note, not code. A comment starts with '//'.",

  // Pasted code
  entity: (code: string, meant: string): string =>
    `'${code}' is how a web page stores ${meant === ' ' ? 'a space' : `'${meant}'`}. It is not GLSL.`,
  htmlTag: 'This is a tag from a web page. It is not GLSL.',
  templateString:
    'This is JavaScript that holds a shader. Keep only what is between the backticks.',
  lineNumbers: 'Line numbers were copied along with the code. They are not GLSL.',
  p5Sketch:
    'This is the JavaScript of a p5.js sketch, not GLSL. Its shader is in the .vert and .frag files that it loads.',

  // The grammar of other languages
  elseWithCondition: "'else' takes no condition. Write 'else if'.",
  pythonBlock: "GLSL puts a condition in parentheses and a block in braces: 'if (x > 0.5) { … }'.",
  countingLoop: "A loop counts for itself in GLSL: 'for (int i = 0; i < 3; i++) { … }'.",
  pythonConditional: "GLSL writes 'a if condition else b' as 'condition ? a : b'.",
  otherFunction:
    "A GLSL function starts with the type that it returns, and each parameter has a type: 'float twice(float x) { return 2.0 * x; }'.",
  semantic: (name: string): string =>
    `':${name}' is HLSL. A GLSL shader starts at 'void main()', and passes values through global 'in' and 'out' variables.`,
  returnsColour: (output: string): string =>
    `main() returns nothing. It gives its result by setting '${output}'.`,
  typeFirst: "A declaration starts with its type in GLSL: 'float x = 1.0;'.",
  list: (constructor: string): string =>
    `A list of values needs its type in front, and round brackets: ${constructor}(…).`,
  colour: (written: string, meant: string): string =>
    `A colour is a vector of numbers from 0 to 1 in GLSL, so ${written} is ${meant}.`,
  unit: (meant: string): string => `Numbers have no units in GLSL. Write ${meant}.`,
  needless: (word: string): string => `GLSL has no '${word}'. Leave it out.`,

  // Warnings
  readBeforeSet: (name: string): string =>
    `'${name}' is read before it is given a value. It may not start at zero on other GPUs.`,
  mayNotReturn: (name: string): string =>
    `'${name}' can reach its end without a 'return'. The result then differs between GPUs.`,
  negativePow:
    'pow() of a negative number is undefined, and differs between GPUs. Use abs(), or multiply.',
  reversedSmoothstep:
    'smoothstep() is undefined unless its first edge is below its second, and differs between GPUs.',

  emptyBody: (keyword: string): string =>
    `This ';' ends the '${keyword}', so what follows is not part of it.`,
  wholeDivision: (code: string, result: number): string =>
    `'${code}' divides two ints, so it gives ${result}.`,
  hiddenOutput: (name: string): string =>
    `With a type in front, this is a new variable that hides the output '${name}', which is never set.`,
  noEffect: 'This works out a value and then drops it. Assign it to a variable.',
  comparisonAsStatement: "'==' compares, and changes nothing. To assign, write '='.",
  commaOperator:
    'Parentheses alone do not make a vector, so only the last value counts. Put a type such as vec2 in front.',
  byteColour: 'A colour runs from 0 to 1, not to 255. Anything above 1 shows as 1.',

  // Hints
  suppliedVersion: "Running as GLSL ES 3.00. Other tools need '#version 300 es' at the top.",
  suppliedPrecision: "Running with high precision. Other tools need 'precision highp float;'.",
  suppliedHeader:
    'Running as GLSL ES 3.00 with high precision. Other tools need both stated at the top.',
};
