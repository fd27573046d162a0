import { type CheckedShader, checkShader, soundFindings } from '../../glsl/check.ts';
import { lastAtOrBefore } from '../../glsl/lines.ts';
import { parseShader } from '../../glsl/parse.ts';
import type { Edit, Range } from '../../glsl/problem.ts';
import { rewrite } from '../../glsl/rewrite.ts';

/** In characters, for all the trials of one analysis, since that runs at each key press. */
const budget = 150_000;
const costOfStarting = 1000;

const overlap = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

/** Where the errors are that remain after some edits, as offsets into the text before them. */
export interface Outcome {
  syntax: number[];
  findings: number[];
}

/** Tries edits on a copy of a shader, in which the functions that have no error are emptied. */
export class Trials {
  readonly #shader: CheckedShader;
  readonly #emptied: (Range & { body: Range })[];
  readonly #cost: number;
  #spent = 0;
  #kept: Edit[] = [];

  constructor(shader: CheckedShader, errors: readonly Range[]) {
    const { damaged, directives } = shader;
    const isNeeded = (node: Range): boolean => {
      const directive = directives[lastAtOrBefore(directives, node.end, ({ start }) => start)];
      const holds = (range?: Range): boolean => range !== undefined && overlap(range, node);
      return holds(directive) || errors.some(holds) || damaged.some(holds);
    };
    this.#shader = shader;
    this.#emptied = shader.declarations.flatMap((node) =>
      node.kind === 'function' && node.body && !isNeeded(node)
        ? [{ start: node.start, end: node.end, body: node.body }]
        : [],
    );
    this.#cost = this.#emptied.reduce(
      (cost, { body }) => cost - (body.end - body.start),
      shader.text.length + costOfStarting,
    );
  }

  get exhausted(): boolean {
    return this.#spent + this.#cost > budget;
  }

  /** Later trials start from the text with these edits. */
  keep(edits: readonly Edit[]): void {
    this.#kept = [...this.#kept, ...edits];
  }

  run(edits: readonly Edit[]): Outcome | undefined {
    if (this.exhausted || edits.some((edit) => this.#kept.some((kept) => overlap(edit, kept))))
      return undefined;
    this.#spent += this.#cost;
    const { stage, strict, version, text } = this.#shader;
    const changes = [...this.#kept, ...edits];
    const emptied = this.#emptied.filter((node) => !changes.some((edit) => overlap(edit, node)));
    const copy = rewrite(text, [
      ...changes,
      ...emptied.map(({ body: { start, end } }) => ({ start, end, text: '{}' })),
    ]);
    // The mistake may have hidden the only sign of 3.00, and emptying may do so too.
    const options = { strict, version: version === 300 ? version : undefined };
    const tried = checkShader(parseShader(copy.text, stage, options));
    const origins = (errors: readonly Range[]): number[] =>
      errors.map(({ start }) => copy.origin(start));
    const syntax = origins(tried.problems);
    // An emptied function lacks its `return`.
    const findings = origins(soundFindings(tried)).filter(
      (at) => !emptied.some(({ start, body }) => start < at && at < body.start),
    );
    return { syntax, findings };
  }
}
