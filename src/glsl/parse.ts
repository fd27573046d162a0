import type { Declaration, Expression } from './ast.ts';
import {
  fenceTokens,
  isOddSpace,
  mendCharacters,
  reportFences,
  reportOddSpaces,
  withoutOddSpaces,
} from './characters.ts';
import { lex, type Lexed, type Token } from './lexer.ts';
import { syntax } from './messages/syntax.ts';
import { Cursor } from './parser/cursor.ts';
import { parseSequence } from './parser/expressions.ts';
import { parseUnit } from './parser/unit.ts';
import { preprocess, type Preprocessed, type Source } from './preprocessor/preprocess.ts';
import type { Problem, Range, Stage } from './problem.ts';
import { insertion, Reporter } from './reporter.ts';
import { declaredVersion, inferVersion } from './version.ts';
import type { Version } from './words.ts';

export interface ParseOptions {
  /** Judge the text exactly as WebGL2 would, with nothing inferred or supplied. */
  strict?: boolean;
  /** The version of a text that has no `#version`, in place of inferring it. */
  version?: Version;
}

export interface ParsedShader extends Source, Lexed, Preprocessed {
  versionDirective: Range | undefined;
  declarations: Declaration[];
  /** Syntax errors, in order. */
  problems: Problem[];
  /** Code whose tree is a guess, because of a syntax error. */
  damaged: Range[];
  /** A limit or an unclosed comment cut the source short, so the tree lacks the rest. */
  truncated: boolean;
}

/** Reads any text, however broken, into tokens and a tree. */
export function parseShader(text: string, stage: Stage, options: ParseOptions = {}): ParsedShader {
  const { strict = false } = options;
  const { tokens, comments } = lex(text);
  const spaces = tokens.filter(isOddSpace);
  const fences = new Set(fenceTokens(text, tokens));
  const unfenced = fences.size > 0 ? tokens.filter((token) => !fences.has(token)) : tokens;
  const code = spaces.length > 0 ? withoutOddSpaces(unfenced) : unfenced;
  const known = declaredVersion(code) ?? options.version ?? (strict ? 100 : undefined);
  const source: Source = { text, stage, strict, version: known ?? 100 };

  let reporter = new Reporter(stage);
  let preprocessed = preprocess(source, code, reporter);
  if (!known && inferVersion(preprocessed.expanded) === 300) {
    source.version = 300;
    if (/__VERSION__|GL_(OES|EXT)_/.test(text))
      preprocessed = preprocess(source, code, (reporter = new Reporter(stage)));
  }
  const { expanded, directives } = preprocessed;
  reportOddSpaces(compiled(spaces, preprocessed), reporter);
  reportFences(text, compiled([...fences], preprocessed), reporter);
  mendCharacters(expanded, reporter);

  const comment = comments.at(-1);
  if (comment?.kind === 'unclosed') {
    const lineEnd = comment.start + text.slice(comment.start).search(/[\r\n]|$/);
    reporter.error(
      { start: comment.start, end: comment.start + 2 },
      syntax.unclosedComment,
      insertion(lineEnd, ' */'),
    );
    reporter.stopped = true;
  }
  // The same goes for a macro use that swallowed the rest of the text in search of its `)`.
  if (expanded.at(-1)?.text === '') reporter.stopped = true;
  if (expanded.length === 0 && reporter.problems.length === 0)
    reporter.error({ start: 0, end: 0 }, syntax.emptyShader);

  expanded.push(endToken(text));
  const cursor = new Cursor(text, expanded, source.version, reporter);
  const declarations = parseUnit(cursor);
  return {
    ...source,
    ...preprocessed,
    tokens,
    comments,
    versionDirective: directives.find(({ name, active }) => active && name === 'version'),
    declarations,
    problems: reporter.problems.sort((a, b) => a.start - b.start),
    damaged: cursor.damaged,
    truncated: reporter.stopped,
  };
}

/** Leaves out the tokens in skipped branches and unused macros, which no compiler minds. */
function compiled(tokens: Token[], { inactive, macros }: Preprocessed): Token[] {
  if (tokens.length === 0) return tokens;
  const ignored = [...inactive, ...macros.filter(({ uses }) => uses.length === 0)].sort(
    (a, b) => a.start - b.start,
  );
  let next = 0;
  return tokens.filter(({ start }) => {
    while (next < ignored.length && ignored[next]!.end <= start) next++;
    return start < (ignored[next]?.start ?? Infinity);
  });
}

function endToken({ length }: string): Token {
  return {
    kind: 'end',
    text: '',
    start: length,
    end: length,
    lineStart: true,
    spaced: true,
  };
}

/** Reads a lone GLSL ES 3.00 expression, without macros. */
export function parseExpression(text: string): { expression: Expression; problems: Problem[] } {
  const reporter = new Reporter('fragment');
  const tokens = withoutOddSpaces(lex(text).tokens);
  mendCharacters(tokens, reporter);
  const cursor = new Cursor(text, [...tokens, endToken(text)], 300, reporter);
  let expression: Expression = cursor.node(0, { kind: 'invalid' });
  reporter.run(() => {
    expression = parseSequence(cursor);
    if (!cursor.atEnd) cursor.unexpected('an operator');
  });
  return { expression, problems: reporter.problems };
}
