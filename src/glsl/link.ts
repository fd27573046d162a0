import { hasQualifier } from './ast.ts';
import type { CheckedShader } from './check.ts';
import { withoutArray } from './checker/contents.ts';
import { a, rules } from './messages/rules.ts';
import { type Problem, type Range, type Stage, stages } from './problem.ts';
import type { GlslSymbol, VariableSymbol } from './symbols.ts';
import { type Type, unknownType } from './types.ts';
import { needsLifting } from './webgl1.ts';

export type Pair = Record<Stage, CheckedShader>;

/** Why two stages that are sound alone do not link. */
export interface LinkFinding extends Problem {
  link: true;
  /** The fragment shader's varying, when the vertex shader lacks it. */
  missing?: VariableSymbol;
  /** The precision that this declaration needs in order to agree. */
  precision?: { symbol: VariableSymbol; wanted: string };
}

function finding(stage: Stage, { start, end }: Range, message: string): LinkFinding {
  return { stage, severity: 'error', start, end, message, link: true };
}

export function checkLink(pair: Pair): LinkFinding[] {
  const { vertex, fragment } = pair;
  if (vertex.truncated || fragment.truncated) return [];
  if (vertex.version !== fragment.version) {
    return stages.map((stage, index) => {
      const { versionDirective, version, expanded } = pair[stage];
      return finding(
        stage,
        versionDirective ?? expanded[0]!.use ?? expanded[0]!,
        rules.versionsDiffer(version, stages[1 - index]!),
      );
    });
  }
  return [...fragment.globals.symbols.values()].flatMap((symbol) =>
    checkShared(pair, vertex.globals.symbols.get(symbol.name), symbol),
  );
}

function checkShared(
  pair: Pair,
  sent: GlslSymbol | undefined,
  received: GlslSymbol,
): LinkFinding[] {
  const differ = (inVertex: string, inFragment: string): LinkFinding[] => {
    if (inVertex === inFragment) return [];
    const message = rules.stagesDiffer(received.name, inVertex, inFragment);
    return [
      finding('vertex', sent!.declaration!, message),
      finding('fragment', received.declaration!, message),
    ];
  };
  if (received.type === unknownType || sent?.type === unknownType) return [];
  if (received.kind === 'block' && sent?.kind === 'block')
    return differ(describe(sent.type), describe(received.type));
  if (received.kind !== 'variable' || (received.storage !== 'in' && received.storage !== 'uniform'))
    return [];

  const isVarying = received.storage === 'in';
  // What the fragment shader never reads is not linked, and nor is the name of a block's instance.
  if (
    isVarying
      ? received.references.length === 0
      : pair.fragment.structs.get(withoutArray(received.type))?.kind === 'block'
  )
    return [];
  if (sent?.kind !== 'variable' || sent.storage !== (isVarying ? 'out' : 'uniform')) {
    // A declaration that is unreadable or misspelt may be the missing one.
    if (!isVarying || pair.vertex.damaged.length + pair.vertex.findings.length > 0) return [];
    return [
      {
        ...finding('fragment', received.declaration!, rules.missingVarying(received.name)),
        missing: sent ? undefined : received,
      },
    ];
  }
  const types = differ(describe(sent.type), describe(received.type));
  if (types.length > 0) return types;
  if (isVarying) return differ(manner(pair.vertex, sent), manner(pair.fragment, received));
  if (!sent.precision || !received.precision || sent.type.kind === 'sampler') return [];
  if (sent.references.length === 0 || received.references.length === 0) return [];
  // Lifting makes every precision high.
  if (needsLifting(pair.fragment)) return [];
  return differ(sent.precision, received.precision).map((found) => ({
    ...found,
    precision:
      found.stage === 'vertex'
        ? { symbol: sent, wanted: received.precision! }
        : { symbol: received, wanted: sent.precision! },
  }));
}

function manner(shader: CheckedShader, symbol: VariableSymbol): string {
  if (shader.version === 100) return shader.invariants.has(symbol) ? 'invariant' : 'not invariant';
  return hasQualifier(symbol, 'flat') ? 'flat' : 'smooth';
}

/** Structs of two stages are the same when their names and members are. */
function describe(type: Type): string {
  const element = withoutArray(type);
  if (element.kind !== 'struct') return a(type);
  return `${a(type)} { ${element.fields.map((field) => `${field.type.name} ${field.name};`).join(' ')} }`;
}
