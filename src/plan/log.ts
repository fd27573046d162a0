import { lex, type Token } from '../glsl/lexer.ts';
import { lastAtOrBefore, Lines } from '../glsl/lines.ts';
import { type Problem, type Range, type Stage, stages } from '../glsl/problem.ts';
import { unlifted } from './lift.ts';
import type { Plan } from './plan.ts';

export interface StageOutput {
  ok: boolean;
  log: string;
  /** What was compiled. It has the tokens of the present plan, but perhaps other comments. */
  text: string;
}

export interface CompilerOutput extends Record<Stage, StageOutput> {
  link: { ok: boolean; log: string };
}

/** Where a problem goes when the compiler names no place. */
const nowhere: Range = { start: 0, end: 0 };

/** Drivers end their logs with NUL bytes. */
const cleaned = (log: string): string => log.replaceAll('\0', '').trim();

/** The logs as the browser wrote them, each under its heading. */
export function rawLog(output: CompilerOutput, pass: string): string[] {
  const headings = { vertex: 'Vertex shader', fragment: `${pass} shader`, link: 'Link' };
  return ([...stages, 'link'] as const)
    .filter((part) => cleaned(output[part].log))
    .map((part) => `${headings[part]}\n${cleaned(output[part].log)}`);
}

/** What the browser's compiler found, placed on the user's own text. */
export function compilerProblems(output: CompilerOutput, plan: Plan): Problem[] {
  const problems = stages.flatMap((stage) => stageProblems(stage, output[stage], plan));
  const onlyLinkFailed = output.vertex.ok && output.fragment.ok && !output.link.ok;
  return onlyLinkFailed ? [...problems, ...linkProblems(cleaned(output.link.log), plan)] : problems;
}

function stageProblems(stage: Stage, { ok, log, text }: StageOutput, plan: Plan): Problem[] {
  const entries = cleaned(log)
    .split(/^(?=(?:ERROR|WARNING):)/m)
    // Firefox passes on the driver's remarks, which are about translated code with other names.
    .filter((entry) => (ok ? /^(ERROR|WARNING):/.test(entry) : entry));
  const place = entries.length > 0 ? placer(text, stage, plan) : undefined;
  const problems = new Map<string, Problem>();
  for (const entry of entries) {
    const [, level, line, token, reason = entry] =
      /^(ERROR|WARNING): (?:-?\d+:(-?\d+|\?): )?(?:'(.*?)' : )?(.*)/s.exec(entry) ?? [];
    const severity = ok || level === 'WARNING' ? 'warning' : 'error';
    // What follows an error on its line is nearly always that error's consequence.
    const key = `${severity} ${line ?? entry}`;
    if (problems.has(key) || /^\d+ compilation errors/.test(reason)) continue;
    const subject = token?.trim() ? `'${token}': ` : '';
    const message = unlifted(subject + reason)
      .replaceAll(/\s+/g, ' ')
      .trim();
    problems.set(key, { stage, severity, message, ...place!(Number(line), token) });
  }

  const found = [...problems.values()];
  if (ok || found.some(({ severity }) => severity === 'error')) return found;
  const message = 'The browser refused this shader without saying why.';
  return [...found, { stage, severity: 'error', message, ...nowhere }];
}

/** The log has no columns, but it quotes a token, which can be looked for on its line. */
function placer(
  compiled: string,
  stage: Stage,
  plan: Plan,
): (line: number, quoted?: string) => Range {
  const { text, origin } = plan[stage];
  const lines = new Lines(compiled);
  const then = lex(compiled).tokens;
  const now = text === compiled ? then : lex(text).tokens;
  const indexAt = (offset: number): number => lastAtOrBefore(then, offset, ({ start }) => start);
  const mapped = (token: Token): Range => ({
    start: origin(token.start),
    end: origin(token.end - 1) + 1,
  });

  return (line, quoted) => {
    if (!(line >= 1) || then.length === 0) return nowhere;
    // The last token comes before the comment, and is not at fault.
    if (quoted === 'EOF while in a comment')
      return { start: origin(text.length), end: origin(text.length) };
    const [from, to] = [lines.start(line), lines.start(line + 1)];
    const last = indexAt(to - 1);
    // An empty line, such as the one after the last, stands for the token before it.
    const first = Math.min(indexAt(from - 1) + Number(then[0]!.start < from), last);
    const own = now
      .slice(first, last + 1)
      .filter((token) => origin(token.end) > origin(token.start));
    const matches = own.filter((token) => token.text === quoted);
    // A word that comes twice is most likely wrong the first time; a `=` or `(` could be either.
    const exact = matches.length === 1 || matches[0]?.kind === 'identifier';
    const tokens = exact ? [matches[0]!] : own;
    if (tokens.length > 0)
      return { start: mapped(tokens[0]!).start, end: mapped(tokens.at(-1)!).end };
    const at = origin(now[first]?.start ?? text.length);
    return { start: at, end: at };
  };
}

/** A link error names a variable and no line, so it goes on that variable's declarations. */
function linkProblems(log: string, { shaders }: Plan): Problem[] {
  const message = log.replaceAll(/\s+/g, ' ') || 'The browser could not link the two stages.';
  const name = /(?:['`"]|varying (?=\w+ does))(\w+)/i.exec(log)?.[1];
  const problem = (stage: Stage, { start, end }: Range): Problem => {
    return { stage, severity: 'error', message, link: true, start, end };
  };
  const problems = stages.flatMap((stage) =>
    shaders[stage].declarations
      .flatMap((node) => (node.kind === 'variables' ? node.declarators : []))
      .filter((declarator) => declarator.name.name === name)
      .map((declarator) => problem(stage, declarator.name)),
  );
  return problems.length > 0 ? problems : [problem('fragment', nowhere)];
}
