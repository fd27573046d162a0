import { suppliedUniform } from '../../../dialects/supplied.ts';
import { builtInScope } from '../../../glsl/builtins/scope.ts';
import { nodesAt, visibleAt } from '../../../glsl/queries.ts';
import { type GlslSymbol, signatureOf } from '../../../glsl/symbols.ts';
import { declaring, prototyping } from '../../fixes/declare.ts';
import { codeOf, renaming } from '../../fixes/edits.ts';
import type { Explanation } from '../explanation.ts';
import { say } from '../messages.ts';
import type { Case } from './case.ts';

export function declaredLater({ shader, scope, lines, name, at }: Case): Explanation | undefined {
  const macro = shader.macros.find((later) => later.name.text === name && later.start > at);
  let symbol: GlslSymbol | undefined;
  for (let outer = scope; outer.parent && !symbol; outer = outer.parent)
    symbol = outer.symbols.get(name);
  const place = symbol?.declaration ?? macro;
  if (!place) return undefined;
  if (place.start < at) return { message: say.ownInitialiser(name) };
  const message = say.definedLater(name, lines.position(place.start).line);
  if (symbol?.kind !== 'function') return { message };
  const prototypes = symbol.overloads.map((overload) => {
    const { node } = overload;
    const header =
      node?.body &&
      codeOf(shader, { start: node.start, end: shader.expanded[node.body.first - 1]!.end });
    return `${header && !/[\n/]/.test(header) ? header : signatureOf(overload)};`;
  });
  return { message, fixes: [prototyping(shader, prototypes.join(' '), at)] };
}

export function outOfScope({ shader, lines, name, at, role }: Case): Explanation | undefined {
  const from = nodesAt(shader, at)[0]?.start ?? at;
  const earlier = shader.symbols.findLast(
    ({ kind, declaration }) =>
      kind === 'variable' &&
      declaration!.name === name &&
      declaration!.start > from &&
      declaration!.start < at,
  );
  return earlier && role === 'variable'
    ? { message: say.outOfScope(name, lines.position(earlier.declaration!.start).line) }
    : undefined;
}

const fragmentOutputs = /^(gl_FragColor|fragColor|outColor)$/;

export function otherStage({ shader, name }: Case): Explanation | undefined {
  const stage = shader.stage === 'vertex' ? 'fragment' : 'vertex';
  if (stage === 'fragment' && fragmentOutputs.test(name))
    return { message: say.colourInVertex(name) };
  return builtInScope(stage, shader.version).symbols.has(name)
    ? { message: say.otherStage(name, stage) }
    : undefined;
}

export function pixelPosition({ shader, name, mentions }: Case): Explanation | undefined {
  return name === 'fragCoord' &&
    shader.stage === 'fragment' &&
    !shader.globals.symbols.has('mainImage')
    ? { message: say.fragCoord, fixes: [renaming(shader, mentions, 'gl_FragCoord.xy')] }
    : undefined;
}

export function supplied({ shader, name, role, at, mentions }: Case): Explanation | undefined {
  const uniform = role === 'variable' ? suppliedUniform(name) : undefined;
  if (!uniform) return undefined;
  const declared = visibleAt(shader, at).find(
    (symbol) =>
      symbol.kind === 'variable' &&
      symbol.storage === 'uniform' &&
      uniform.names.includes(symbol.name),
  );
  const type = name === 'iResolution' ? 'vec3' : uniform.types[0];
  return {
    message: say.supplied(name),
    fixes: [
      declaring(shader, `uniform ${type} ${name};`, at),
      declared && renaming(shader, mentions, declared.name),
    ],
  };
}
