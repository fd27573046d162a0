import type { Token } from '../../glsl/lexer.ts';
import type { Edit, Range } from '../../glsl/problem.ts';
import { say } from '../problems/messages.ts';
import { removal, type Slip, span, wholeLine } from './slip.ts';

const entities = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', nbsp: ' ' }));

const everything = (text: string): Range => ({ start: 0, end: text.length });

const htmlEntities: Slip = ({ shader: { tokens, text }, index }) => {
  function decoding(at: number): Edit | undefined {
    const [ampersand, name, semicolon] = tokens.slice(at, at + 3);
    const meant = ampersand!.text === '&' && semicolon?.text === ';' && entities.get(name!.text);
    return meant && !name!.spaced ? { ...span(ampersand!, semicolon), text: meant } : undefined;
  }
  const first = decoding(index);
  if (!first) return undefined;
  const edits = tokens.flatMap((_, at) => decoding(at) ?? []);
  return {
    range: edits[0]!,
    message: say.entity(text.slice(edits[0]!.start, edits[0]!.end), edits[0]!.text),
    fix: { title: 'Replace the HTML codes', edits },
    covers: everything(text),
  };
};

const htmlTags: Slip = ({ shader: { text }, token }) => {
  if (!token.lineStart || token.text !== '<') return undefined;
  const tags = [...text.matchAll(/<\/?(?:script|pre|code)\b[^<>\n]*>|<!--[^<>\n]*-->/g)].map(
    ({ index, 0: { length } }) => ({ start: index, end: index + length }),
  );
  const range = tags.find(({ start }) => start === token.start);
  const edits = tags.map((tag) => removal(text, tag));
  const fix = { title: 'Remove the HTML tags', edits };
  return range && { range, message: say.htmlTag, fix, covers: everything(text) };
};

/** const source = `…`; */
const templateString: Slip = (spot) => {
  const { shader, token, line, near } = spot;
  const { text, tokens } = shader;
  if (token.text !== '`' || near(-1) !== '=') return undefined;
  const last = tokens.findLastIndex((other) => other.text === '`');
  const closing = span(tokens[last]!, tokens[tokens[last + 1]?.text === ';' ? last + 1 : last]!);
  if (closing.start <= wholeLine(spot).end) return undefined;
  const range = span(line[0]!, token);
  const edits = [removal(text, range), removal(text, closing)];
  const fix = { title: 'Remove the JavaScript', edits };
  return { range, message: say.templateString, fix, covers: everything(text) };
};

const lineNumbers: Slip = ({ shader: { tokens, text }, token }) => {
  const isNumber = (other: Token): boolean => other.lineStart && /^\d+$/.test(other.text);
  if (!isNumber(token)) return undefined;
  const numbers = tokens.filter(isNumber);
  const counts = numbers.every((number, at) => +number.text === +numbers[0]!.text + at);
  if (numbers.length < 3 || !counts) return undefined;
  const edits = numbers.map(({ start, end }) => ({
    start,
    end: end + +/[ \t]/.test(text.charAt(end)),
    text: '',
  }));
  const fix = { title: 'Remove the line numbers', edits };
  return { range: numbers[0]!, message: say.lineNumbers, fix, covers: everything(text) };
};

const p5Sketch: Slip = ({ shader, token, index, near }) =>
  token.text === 'function' && /^(setup|draw|preload)$/.test(near(1))
    ? {
        range: span(token, shader.tokens[index + 1]!),
        message: say.p5Sketch,
        covers: everything(shader.text),
      }
    : undefined;

/** What comes along with code that is copied from a web page. */
export const pastes: Slip[] = [htmlEntities, htmlTags, templateString, lineNumbers, p5Sketch];
