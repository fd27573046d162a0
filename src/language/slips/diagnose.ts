import { type CheckedShader, isDamaged } from '../../glsl/check.ts';
import type { Token } from '../../glsl/lexer.ts';
import { lastAtOrBefore, Lines } from '../../glsl/lines.ts';
import type { Fix, Problem, Range } from '../../glsl/problem.ts';
import { habits } from './habits.ts';
import { misplacements } from './misplaced.ts';
import { notations } from './notations.ts';
import { pastes } from './pasted.ts';
import { type Guess, pairs, type Slip, type Spot } from './slip.ts';
import { Trials } from './trial.ts';
import { plainTypos, typos } from './typos.ts';

// The parser says where the text stopped making sense, which is often not what went wrong, and
// then stumbles on. Here we guess at the cause, and try each guess on a copy of the shader.

/** These have a name, so they say more than the parser, even where its own fix would compile. */
const named = [...pastes, ...misplacements, ...habits, ...notations, ...plainTypos];

const mostMistakes = 4;
/** In tokens, each way from an error. */
const reach = 60;

/** Replaces the errors that one slip explains by one error. They come, and stay, in order. */
export function diagnose(shader: CheckedShader, errors: Problem[]): Problem[] {
  if (errors.length === 0 || shader.tokens.length === 0 || shader.truncated) return errors;
  const trials = new Trials(shader, errors);
  const lines = new Lines(shader.text);
  const lineOf = (offset: number): number => lines.position(offset).line;
  const linesOf = (ranges: Range[]): Set<number> =>
    new Set(ranges.map(({ start }) => lineOf(start)));
  const spotsOf = spotter(shader);
  const settled: Problem[] = [];
  let open = errors;
  let unreadable = shader.problems.length;

  /** Whether a fix clears the first open error and brings no new one. If so, it is kept. */
  function cures({ edits }: Fix, evident = false): boolean {
    const outcome = trials.run(edits);
    if (!outcome || outcome.syntax.length > unreadable) return false;
    const findings = evident ? [] : outcome.findings;
    const own = linesOf([open[0]!, ...edits]);
    const known = linesOf([...settled, ...open]);
    const left = new Set([...outcome.syntax, ...outcome.findings].map(lineOf));
    if ([...outcome.syntax, ...findings].some((at) => own.has(lineOf(at)))) return false;
    const isKnown = (at: number): boolean => known.has(lineOf(at));
    // A lost brace hides the type errors of its whole function, and mending it shows them.
    const wasHidden = (at: number): boolean => isDamaged(shader, at);
    if (!outcome.syntax.every(isKnown)) return false;
    if (!findings.every((at) => isKnown(at) || wasHidden(at))) return false;
    trials.keep(edits);
    unreadable = outcome.syntax.length;
    open = open.filter(({ start }) => left.has(lineOf(start)) && !own.has(lineOf(start)));
    return true;
  }

  function holds({ fix, covers, evident }: Guess): boolean {
    if (!covers) return cures(fix!, evident);
    const isOutside = ({ start }: Problem): boolean => start < covers.start || start > covers.end;
    if (isOutside(open[0]!)) return false;
    if (!fix || !cures(fix)) open = open.filter(isOutside);
    return true;
  }

  /** The parser's fix is a guess too, and is withdrawn if it only breaks more. */
  function withoutHarm(error: Problem): Problem {
    const { fixes, ...bare } = error;
    const syntax = fixes && trials.run(fixes[0]!.edits)?.syntax;
    return syntax && syntax.length > unreadable ? bare : error;
  }

  function settleFirst(): Problem {
    const [error, next] = open as [Problem, Problem?];
    const spots = spotsOf(error);
    // An unclosed bracket is reported far above the token that should have closed it.
    if (
      next &&
      /[{(]/.test(shader.text.charAt(error.start)) &&
      lineOf(next.start) > lineOf(error.start)
    )
      spots.push(...spotsOf(next));
    const believed = (slips: readonly Slip[]): Problem | undefined => {
      for (const slip of slips) {
        for (const spot of spots) {
          const guess = [slip(spot) ?? []].flat().find(holds);
          if (!guess) continue;
          const { range, message, fix } = guess;
          const place = { stage: error.stage, start: range.start, end: range.end };
          return { ...place, severity: 'error', message, ...(fix && { fixes: [fix] }) };
        }
      }
      return undefined;
    };
    const own = error.fixes?.[0];
    const found = believed(named) ?? (own && cures(own) ? error : believed(typos));
    if (found) return found;
    open = open.slice(1);
    return withoutHarm(error);
  }

  while (open.length > 0 && settled.length < mostMistakes) settled.push(settleFirst());
  return [...settled, ...open];
}

/** Gives the spots on the line of an error, and on those that continue it, nearest first. */
function spotter(shader: CheckedShader): (error: Problem) => Spot[] {
  const { tokens } = shader;
  let counts: Map<string, number> | undefined;
  function unclosed(bracket: string): number {
    if (!counts) {
      counts = new Map();
      for (const { kind, text } of tokens)
        if (kind === 'punctuator') counts.set(text, (counts.get(text) ?? 0) + 1);
    }
    const pair = pairs.find((both) => both.includes(bracket))!;
    return (counts.get(pair[0]!) ?? 0) - (counts.get(pair[1]!) ?? 0);
  }
  return (error) => {
    const at = lastAtOrBefore(tokens, error.start, ({ start }) => start);
    const isBreak = (index: number): boolean =>
      tokens[index]!.lineStart && !/^[-+*/,(]$/.test(tokens[index - 1]?.text ?? '');
    let [from, to] = [at, at + 1];
    while (from > Math.max(0, at - reach) && !isBreak(from)) from--;
    while (to < Math.min(tokens.length, at + reach) && !isBreak(to)) to++;
    let line: Token[] = [];
    return tokens
      .slice(from, to)
      .map((token, place): Spot => {
        const index = from + place;
        const near = (offset: number): string => tokens[index + offset]?.text ?? '';
        if (token.lineStart) line = [];
        line.push(token);
        return { shader, error, token, index, line, near, unclosed };
      })
      .sort((a, b) => Math.abs(a.index - at) - Math.abs(b.index - at));
  };
}
