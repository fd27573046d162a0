import type { Range } from './problem.ts';

/** Keywords are identifiers here. Only the last preprocessed token is an `end`. */
export type TokenKind = 'identifier' | 'number' | 'punctuator' | 'invalid' | 'end';

/** Its range is where it is spelled, which may be in the body of a macro. */
export interface Token extends Range {
  kind: TokenKind;
  /** Without line continuations. */
  text: string;
  /** First on its logical line. */
  lineStart: boolean;
  /** White space or a comment comes before it. */
  spaced: boolean;
  /** The outermost macro use that produced it, shared by all the tokens of that use. */
  use?: Range;
  /** Set only on a token from a macro's body: the innermost use that is written in plain code. */
  site?: Range;
}

export interface Comment extends Range {
  kind: 'line' | 'block' | 'unclosed';
}

export interface Lexed {
  tokens: Token[];
  comments: Comment[];
}

/** By first character, longest first. */
const punctuators: (string[] | undefined)[] = [];
for (const text of `<<= >>= ++ -- << >> <= >= == != && || ^^ += -= *= /= %= &= |= ^=
  ( ) [ ] { } . , ; : ? + - * / % < > = ! ~ & | ^ #`.split(/\s+/)) {
  (punctuators[text.charCodeAt(0)] ??= []).push(text);
}

const [lineFeed, carriageReturn, star, plus, minus, dot, slash] = [10, 13, 42, 43, 45, 46, 47];
const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isLetter = (code: number): boolean =>
  ((code | 32) >= 97 && (code | 32) <= 122) || code === 95;
const isNewline = (code: number): boolean => code === lineFeed || code === carriageReturn;

/** Splits any text into tokens and comments. What GLSL has no use for is an `invalid` token. */
export function lex(text: string): Lexed {
  const continuations = text.includes('\\') ? [...text.matchAll(/\\(?:\r\n?|\n)/g)] : [];
  if (continuations.length === 0) return scan(text);

  let joined = '';
  let from = 0;
  const joins = continuations.map(({ index, 0: { length } }) => {
    joined += text.slice(from, index);
    from = index + length;
    return { at: joined.length, shift: from - joined.length };
  });
  const lexed = scan(joined + text.slice(from));
  for (const ranges of [lexed.tokens, lexed.comments]) {
    let next = 0;
    const original = (offset: number): number => {
      while (next < joins.length && joins[next]!.at <= offset) next++;
      return offset + (joins[next - 1]?.shift ?? 0);
    };
    for (const range of ranges) {
      range.start = original(range.start);
      range.end = original(range.end - 1) + 1;
    }
  }
  return lexed;
}

function scan(source: string): Lexed {
  const tokens: Token[] = [];
  const comments: Comment[] = [];
  const { length } = source;
  // A long shader repeats few words, so each is kept once.
  const spellings = new Map<string, string>();
  let lineStart = true;
  let spaced = false;
  let end = 0;
  while (end < length) {
    const start = end++;
    const code = source.charCodeAt(start);
    if (code === 32 || (code >= 9 && code <= 13)) {
      lineStart ||= isNewline(code);
      spaced = true;
      continue;
    }
    const next = end < length ? source.charCodeAt(end) : 0;
    if (code === slash && (next === slash || next === star)) {
      const comment = scanComment(source, start);
      comments.push(comment);
      end = comment.end;
      spaced = true;
      continue;
    }
    let kind: TokenKind = 'invalid';
    let text: string | undefined;
    if (isLetter(code)) {
      kind = 'identifier';
      end = wordEnd(source, end);
    } else if (isDigit(code) || (code === dot && isDigit(next))) {
      kind = 'number';
      end = numberEnd(source, start);
    } else if ((text = punctuatorAt(source, start))) {
      kind = 'punctuator';
      end = start + text.length;
    } else if (source.codePointAt(start)! > 0xffff) end++;
    if (!text) {
      const spelling = source.slice(start, end);
      text = spellings.get(spelling);
      if (!text) spellings.set(spelling, (text = spelling));
    }
    tokens.push({ kind, text, start, end, lineStart, spaced });
    lineStart = spaced = false;
  }
  return { tokens, comments };
}

function punctuatorAt(source: string, start: number): string | undefined {
  const candidates = punctuators[source.charCodeAt(start)];
  if (!candidates) return undefined;
  for (const text of candidates) {
    if (text.length === 1 || source.startsWith(text, start)) return text;
  }
  return undefined;
}

function scanComment(source: string, start: number): Comment {
  if (source.charCodeAt(start + 1) === star) {
    const close = source.indexOf('*/', start + 2);
    if (close < 0) return { kind: 'unclosed', start, end: source.length };
    return { kind: 'block', start, end: close + 2 };
  }
  let end = start + 2;
  while (end < source.length && !isNewline(source.charCodeAt(end))) end++;
  return { kind: 'line', start, end };
}

function wordEnd(source: string, from: number): number {
  let end = from;
  for (; end < source.length; end++) {
    const code = source.charCodeAt(end);
    if (!isLetter(code) && !isDigit(code)) break;
  }
  return end;
}

/** As in C, a number swallows the letters and dots that follow, so `2x` is one bad number. */
function numberEnd(source: string, start: number): number {
  const isHex = (source.charCodeAt(start + 1) | 32) === 120;
  for (let end = wordEnd(source, start); ; end = wordEnd(source, end + 1)) {
    const code = source.charCodeAt(end);
    const isSign = (code === plus || code === minus) && (source.charCodeAt(end - 1) | 32) === 101;
    if (code !== dot && (isHex || !isSign)) return end;
  }
}

export interface NumberValue {
  type: 'int' | 'uint' | 'float';
  /** As written: an integer is not yet wrapped to 32 bits, nor a float rounded. */
  value: number;
}

/** What a number token means, if it is well formed. */
export function readNumber(text: string): NumberValue | undefined {
  if (/^(?:(?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]?\d+)f?$/i.test(text)) {
    return { type: 'float', value: parseFloat(text) };
  }
  const match = /^(?:(0x[\da-f]+)|(0[0-7]*)|[1-9]\d*)(u?)$/i.exec(text);
  if (!match) return undefined;
  return {
    type: match[3] ? 'uint' : 'int',
    value: parseInt(text, match[1] ? 16 : match[2] ? 8 : 10),
  };
}

/** Whether the operator at `index` has nothing on its left to act on. If unsure, it has. */
export function isSign(tokens: readonly Token[], index: number): boolean {
  const left = tokens[index - 1];
  if (left?.kind === 'punctuator') return ![')', ']', '++', '--'].includes(left.text);
  return /^(return|case|else)$/.test(left?.text ?? '') || tokens[index - 2]?.text === 'define';
}
