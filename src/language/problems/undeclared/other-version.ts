import { hasQualifier } from '../../../glsl/ast.ts';
import { functionGroups } from '../../../glsl/builtins/functions.ts';
import { builtInScope } from '../../../glsl/builtins/scope.ts';
import { rules } from '../../../glsl/messages/rules.ts';
import { visibleAt } from '../../../glsl/queries.ts';
import type { GlslSymbol } from '../../../glsl/symbols.ts';
import { typeWords } from '../../../glsl/words.ts';
import { own } from '../../../plan/addition.ts';
import { declaring, headerLine } from '../../fixes/declare.ts';
import { renaming } from '../../fixes/edits.ts';
import type { Explanation } from '../explanation.ts';
import { say } from '../messages.ts';
import type { Case } from './case.ts';
import { newLookups } from './foreign-names.ts';

export function oldOutput({ shader, name, mentions, at }: Case): Explanation | undefined {
  if (
    shader.stage !== 'fragment' ||
    shader.version !== 300 ||
    (name !== 'gl_FragColor' && name !== 'gl_FragData')
  )
    return undefined;
  const isOutput = (symbol: GlslSymbol): boolean =>
    symbol.kind === 'variable' && hasQualifier(symbol, 'out') && !symbol.name.startsWith(own);
  // In Shadertoy's dialect, the output that the user can name is a parameter.
  const output = [...shader.globals.symbols.values(), ...visibleAt(shader, at)].find(
    isOutput,
  )?.name;
  const message = say.oldOutput(name, output);
  if (name === 'gl_FragData') return { message };
  if (output) return { message, fixes: [renaming(shader, mentions, output)] };
  const { title, edits } = declaring(shader, 'out vec4 fragColor;', at);
  return {
    message,
    fixes: [{ title, edits: [...edits, ...renaming(shader, mentions, 'fragColor').edits] }],
  };
}

export function otherVersion({ shader, name, mentions }: Case): Explanation | undefined {
  const { stage, version, strict } = shader;
  const meant =
    version === 300 ? newLookups.get(name) : name === 'texture' ? 'texture2D' : undefined;
  if (meant)
    return {
      message: rules.otherSpelling(name, version, meant),
      fixes: [renaming(shader, mentions, meant)],
    };
  if (version === 300) return undefined;
  const extension = functionGroups.find(
    (group) => group.extension && builtInScope(stage, 100, [group.extension]).symbols.has(name),
  )?.extension;
  if (extension && !strict) {
    const line = `#extension ${extension} : enable`;
    return {
      message: say.needsExtension(name, extension),
      fixes: [{ title: `Add '${line}'`, edits: [headerLine(shader, line)] }],
    };
  }
  return builtInScope(stage, 300).symbols.has(name) || typeWords[300].has(name)
    ? { message: rules.needs300(`'${name}'`) }
    : undefined;
}
