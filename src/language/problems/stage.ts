import { type CheckedShader, soundFindings } from '../../glsl/check.ts';
import type { Finding } from '../../glsl/checker/findings.ts';
import { limits } from '../../glsl/limits.ts';
import { Lines } from '../../glsl/lines.ts';
import { rules } from '../../glsl/messages/rules.ts';
import type { Fix, Problem, Range, Severity } from '../../glsl/problem.ts';
import type { GlslSymbol } from '../../glsl/symbols.ts';
import { own } from '../../plan/addition.ts';
import { headerLine } from '../fixes/declare.ts';
import { renaming } from '../fixes/edits.ts';
import { closest } from '../fixes/spelling.ts';
import { diagnose } from '../slips/diagnose.ts';
import { relocated } from './brackets.ts';
import type { Explanation } from './explanation.ts';
import { explainMember } from './member.ts';
import { say } from './messages.ts';
import { explainMismatch } from './mismatch.ts';
import { explainOperands } from './operands.ts';
import { explainOverload } from './overload.ts';
import { explainUndeclared } from './undeclared/explain.ts';
import { warnings } from './warnings.ts';

/** All that is wrong with one stage alone, in order. */
export function stageProblems(shader: CheckedShader): Problem[] {
  const problem = (
    severity: Severity,
    at: Range,
    { message, fixes = [], range = at }: Explanation,
  ): Problem => {
    const offered = fixes.filter((fix) => fix !== undefined);
    return {
      stage: shader.stage,
      severity,
      start: range.start,
      end: range.end,
      message,
      ...(offered.length > 0 && { fixes: offered }),
    };
  };
  const findings = soundFindings(shader);
  const lines = new Lines(findings.length > 0 ? shader.text : '');
  const errors = [
    ...shader.problems.map((found) => relocated(shader, found)),
    ...findings.map((finding) => problem('error', finding, explain(shader, finding, lines))),
  ];
  const problems = diagnose(
    shader,
    errors.sort((a, b) => a.start - b.start),
  );
  // Warnings assume code that means something, and would crowd the errors.
  if (problems.length === 0) {
    const distinct = new Map(warnings(shader).map((warning) => [warning.range.start, warning]));
    for (const warning of distinct.values())
      problems.push(problem('warning', warning.range, warning));
  }
  const hint = headerHint(shader);
  if (hint) problems.push(problem('hint', shader.expanded[0]!.use ?? shader.expanded[0]!, hint));
  return problems.sort((a, b) => a.start - b.start).slice(0, limits.problems);
}

function explain(shader: CheckedShader, finding: Finding, lines: Lines): Explanation {
  // Only Shadertoy's `main`, which we supply, calls it like this.
  if (shader.text.startsWith(`mainImage(${own}`, finding.start))
    return explainMissingEntry(shader, 'mainImage', say.missingMainImage);
  switch (finding.kind) {
    case 'rule':
      return { message: finding.message, fixes: [finding.fix] };
    case 'undeclared':
      return explainUndeclared(shader, finding, lines);
    case 'mismatch':
      return explainMismatch(shader, finding);
    case 'operands':
      return explainOperands(shader, finding.node);
    case 'overload':
      return explainOverload(shader, finding.node, finding.candidates);
    case 'member':
      return explainMember(shader, finding.node);
    case 'main':
      return explainMissingEntry(shader, 'main', rules.missingMain);
    case 'reserved':
      return { message: finding.message, fixes: [renamingReserved(shader, finding.symbol)] };
    case 'precision':
      return {
        message: rules.needsPrecision(finding.type.name),
        fixes: [addingPrecision(shader, finding.type.name)],
      };
  }
}

function explainMissingEntry(shader: CheckedShader, entry: string, message: string): Explanation {
  const misdeclared = shader.globals.symbols.get(entry);
  if (entry !== 'main' && misdeclared) return { message, range: misdeclared.declaration };
  const unused = shader.symbols.filter(
    ({ kind, references }) => kind === 'function' && references.length === 0,
  );
  const name = closest(
    entry,
    unused.map((symbol) => symbol.name),
  );
  const meant = unused.find((symbol) => symbol.name === name)?.declaration;
  return {
    message,
    range: meant,
    fixes: [meant && renaming(shader, [meant], entry)],
  };
}

function renamingReserved(shader: CheckedShader, symbol: GlslSymbol): Fix {
  const stem = symbol.name.replace(/^_?(web)?gl_/, '').replaceAll(/_+/g, '_');
  let name = `my${stem.charAt(0).toUpperCase()}${stem.slice(1)}`;
  while (shader.text.includes(name)) name += '2';
  const symbols = symbol.kind === 'function' ? symbol.overloads : [symbol];
  return renaming(
    shader,
    symbols.flatMap(({ declaration, references }) => [declaration!, ...references]),
    name,
    `Rename to '${name}'`,
  );
}

function addingPrecision(shader: CheckedShader, type: string): Fix {
  const line = `precision highp ${type};`;
  return { title: `Add '${line}'`, edits: [headerLine(shader, line)] };
}

/** One hint covers all that we supplied. */
function headerHint(shader: CheckedShader): Explanation | undefined {
  const precision = shader.suppliedPrecision && addingPrecision(shader, 'float');
  if (shader.version === 100 || shader.versionDirective)
    return (
      precision && {
        message: say.suppliedPrecision,
        range: shader.suppliedPrecision,
        fixes: [precision],
      }
    );
  const version = { start: 0, end: 0, text: '#version 300 es\n' };
  if (!precision)
    return {
      message: say.suppliedVersion,
      fixes: [{ title: "Add '#version 300 es'", edits: [version] }],
    };
  const line = precision.edits[0]!;
  const edits =
    line.start === 0 ? [{ ...version, text: version.text + line.text }] : [version, line];
  return { message: say.suppliedHeader, fixes: [{ title: 'Add #version and precision', edits }] };
}
