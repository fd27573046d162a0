import type { Jump, Literal, Name, Node, Span } from '../ast.ts';
import type { Token } from '../lexer.ts';
import { limits } from '../limits.ts';
import { syntax } from '../messages/syntax.ts';
import type { Fix, Range } from '../problem.ts';
import { insertion, replacement, type Reporter } from '../reporter.ts';
import { statementWords, type Version } from '../words.ts';
import { named } from './nodes.ts';

/** Where a token shows in plain code. */
export const siteOf = (token: Token): Range => token.site ?? token;

/** Looking further for the exact place of a node inside one macro use would be quadratic. */
const longestExactSpan = 200;

/** Keeps the string fields of a node from widening. */
interface Tags {
  kind: Node['kind'];
  keyword?: Jump['keyword'];
  type?: Literal['type'] | object;
}

/** The parser's place in the preprocessed tokens, and its state of recovery. */
export class Cursor {
  readonly text: string;
  /** The last one is an `end`. */
  readonly tokens: readonly Token[];
  readonly version: Version;
  readonly reporter: Reporter;
  /** Statements that were guessed at, in which further errors would mean nothing. */
  readonly damaged: Range[] = [];
  index = 0;
  token: Token;
  /** The current statement has had its one error. */
  recovering = false;
  #depth = 0;

  constructor(text: string, tokens: readonly Token[], version: Version, reporter: Reporter) {
    this.text = text;
    this.tokens = tokens;
    this.version = version;
    this.reporter = reporter;
    this.token = tokens[0]!;
  }

  get previous(): Token {
    return this.peek(-1);
  }

  get atEnd(): boolean {
    return this.token.kind === 'end';
  }

  /** Whether the current token, or the macro use that it opens, begins a line. */
  get onNewLine(): boolean {
    const { previous, token } = this;
    return /[\n\r]/.test(
      this.text.slice((previous.use ?? previous).end, (token.use ?? token).start),
    );
  }

  peek(ahead: number): Token {
    return this.tokens[this.index + ahead] ?? this.tokens.at(-1)!;
  }

  at(text: string): boolean {
    return this.token.text === text;
  }

  advance(): Token {
    const { token } = this;
    if (token.kind !== 'end') this.token = this.tokens[++this.index]!;
    return token;
  }

  take(text: string): boolean {
    if (this.token.text !== text) return false;
    this.advance();
    return true;
  }

  /** Completes a node that began at `first` and ends with the previous token. */
  node<Fields extends Tags>(first: number, fields: Fields): Fields & Span {
    const node = fields as Fields & Span;
    const last = this.index - 1;
    const from = this.tokens[first]!;
    const to = this.tokens[last] ?? from;
    let { start } = from.use ?? from;
    let { end } = to.use ?? to;
    if (last < first) start = end = last < 0 ? start : siteOf(to).end;
    else if (from.use && from.use === to.use && last - first < longestExactSpan) {
      [start, end] = [end, start];
      for (let index = first; index <= last; index++) {
        const site = siteOf(this.tokens[index]!);
        start = Math.min(start, site.start);
        end = Math.max(end, site.end);
      }
    }
    node.start = start;
    node.end = end;
    node.first = first;
    node.last = last;
    return node;
  }

  /** Reads a name, or gives an empty one. Reserved words pass, for the checker to explain. */
  name(what = 'a name'): Name {
    const first = this.index;
    const { kind, text } = this.token;
    const found = kind === 'identifier' && !(statementWords.has(text) && this.onNewLine);
    if (found) this.advance();
    else this.unexpected(what);
    return this.node(first, named('name', found ? text : ''));
  }

  fail(range: Range, message: string, fix?: Fix): void {
    // An empty invalid token stands for something that has been reported already.
    const reported = this.token.kind === 'invalid' && this.token.text === '';
    if (!this.recovering && !reported && !this.#blameMacro())
      this.reporter.error(range, message, fix);
    this.recovering = true;
  }

  /** What is missing at the end of a line is shown there, not on the next line's first token. */
  unexpected(what: string): void {
    const blamed = this.index > 0 && (this.atEnd || this.onNewLine) ? this.previous : this.token;
    this.fail(siteOf(blamed), syntax.expected(what, this.token.text));
  }

  /** The fix that inserts `text` after the previous token, where that is plain code. */
  insertion(text: string): Fix | undefined {
    const { previous, token } = this;
    return previous.use && previous.use === token.use
      ? undefined
      : insertion((previous.use ?? previous).end, text);
  }

  expect(text: string): boolean {
    if (this.take(text)) return true;
    this.fail(siteOf(this.previous), syntax.missing(text), this.insertion(text));
    return false;
  }

  enter(): void {
    if (++this.#depth > limits.nesting) this.reporter.stop(siteOf(this.token), syntax.nesting);
  }

  leave(): void {
    this.#depth--;
  }

  /** Ends recovery, and notes the tokens since `first` as damaged if there was any. */
  settle(first: number): void {
    if (!this.recovering) return;
    const [from, to] = [this.tokens[first]!, this.previous];
    this.damaged.push({ start: (from.use ?? from).start, end: (to.use ?? to).end });
    this.recovering = false;
  }

  /** `#define R = 1.0` and `#define R 1.0;` go wrong where they are used, but are mended at home. */
  #blameMacro(): boolean {
    const { previous, token } = this;
    const remove = (faulty: Token, message: string): true => {
      this.reporter.error(faulty, message, replacement(faulty, '', `Remove '${faulty.text}'`));
      return true;
    };
    if (token.site && token.text === '=' && previous.site !== token.site)
      return remove(token, syntax.macroEquals);
    for (const [faulty, after] of [
      [token, this.peek(1)],
      [previous, token],
    ] as const) {
      const { site, text } = faulty;
      if (
        site &&
        text === ';' &&
        after.site !== site &&
        after.kind === 'punctuator' &&
        !'{}'.includes(after.text)
      ) {
        return remove(
          faulty,
          syntax.macroSemicolon(this.text.slice(site.start, site.end).split('(')[0]!),
        );
      }
    }
    return false;
  }
}
