import { suppliedUniform } from '../../../dialects/supplied.ts';
import { syntax } from '../../../glsl/messages/syntax.ts';
import { nodesAt, visibleAt } from '../../../glsl/queries.ts';
import { replacement } from '../../../glsl/reporter.ts';
import { isNumeric } from '../../../glsl/types.ts';
import { declaring } from '../../fixes/declare.ts';
import { asOperand, codeOf, isEditable, renaming } from '../../fixes/edits.ts';
import type { Explanation } from '../explanation.ts';
import { say } from '../messages.ts';
import { type Case, isBuiltIn } from './case.ts';
import { absentNames, constants, foreignIdioms, foreignNames, p5Values } from './foreign-names.ts';

export function foreign({ shader, name, mentions, role, at }: Case): Explanation | undefined {
  const value = constants.get(name);
  if (
    value &&
    role === 'variable' &&
    !visibleAt(shader, at).some((symbol) => symbol.name.toLowerCase() === name.toLowerCase())
  ) {
    return {
      message: say.noPi(name),
      fixes: [declaring(shader, `const float ${name} = ${value.toFixed(8)};`, at)],
    };
  }
  const known = foreignNames.get(name);
  const meant = known === 'texture' && shader.version === 100 ? 'texture2D' : known;
  if (meant && isBuiltIn(shader, meant) && (role !== 'variable' || /^(true|false)$/.test(meant))) {
    return { message: say.foreignName(name, meant), fixes: [renaming(shader, mentions, meant)] };
  }
  const idiom = foreignIdioms.get(name);
  if (!idiom || role !== 'function') return undefined;
  const call = nodesAt(shader, at).findLast((node) => node.kind === 'call');
  const fits =
    call?.callee === mentions[0] && call?.args.length === idiom.arity && isEditable(shader, call);
  const code =
    fits &&
    idiom.spell(
      ...call.args.map((arg) =>
        name === 'saturate' ? codeOf(shader, arg) : asOperand(shader, arg),
      ),
    );
  return {
    message: say.foreignIdiom(name, idiom.spell('x', 'y')),
    fixes: code ? [replacement(call, code, `Write it as ${idiom.spell('x', 'y')}`)] : [],
  };
}

export function otherLanguage({ shader, name, role, at, mentions }: Case): Explanation | undefined {
  const [next, after] = shader.expanded.slice(mentions[0]!.last + 1, mentions[0]!.last + 3);
  if (/^(Math|Mathf|math|np)$/.test(name) && next!.text === '.') {
    return {
      message: say.noMath(name),
      fixes: [replacement({ start: at, end: after!.start }, '', `Remove '${name}.'`)],
    };
  }
  if (role !== 'type') return undefined;
  if (/^[,;)]$/.test(next!.text)) return { message: syntax.needsType(name) };
  if (!/^(let|var|auto)$/.test(name)) return undefined;
  const value = nodesAt(shader, at).findLast((node) => node.kind === 'variables')?.declarators[0]
    ?.initialiser;
  const type = value && shader.types.get(value);
  return {
    message: say.noInference(name),
    fixes: type && isNumeric(type) ? [renaming(shader, mentions.slice(0, 1), type.name)] : [],
  };
}

export function absent({ shader, name, role, mentions }: Case): Explanation | undefined {
  const isUsed = role === 'function' || shader.expanded[mentions[0]!.last + 1]!.text === '.';
  const advice = isUsed && absentNames.get(name);
  return advice ? { message: say.absent(name, advice) } : undefined;
}

export function p5Value({ shader, name, role, at, mentions }: Case): Explanation | undefined {
  const code = role === 'variable' ? p5Values.get(name) : undefined;
  if (!code) return undefined;
  const uniform = code.split('.')[0]!;
  const type = suppliedUniform(uniform)?.types[0];
  const { title, edits } = renaming(shader, mentions, code);
  if (type && !shader.globals.symbols.has(uniform))
    edits.push(...declaring(shader, `uniform ${type} ${uniform};`, at).edits);
  return { message: say.p5Value(name, code), fixes: [{ title, edits }] };
}
