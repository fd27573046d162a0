import type { Member } from '../../glsl/ast.ts';
import type { CheckedShader } from '../../glsl/check.ts';
import { quote } from '../../glsl/quote.ts';
import { replacement } from '../../glsl/reporter.ts';
import { swizzleSets } from '../../glsl/types.ts';
import { codeOf, isEditable, renaming } from '../fixes/edits.ts';
import { closest } from '../fixes/spelling.ts';
import type { Explanation } from './explanation.ts';
import { say } from './messages.ts';

const mostFieldsListed = 8;
const setOf = (letter: string): string | undefined =>
  swizzleSets.find((set) => set.includes(letter));

export function explainMember(shader: CheckedShader, node: Member): Explanation {
  const type = shader.types.get(node.object)!;
  const { name } = node.name;
  const code = quote(shader, node.object);
  const message = say.noMember(code, type, name);
  const becoming = (text: string): Explanation => ({
    message,
    fixes: isEditable(shader, node) ? [replacement(node, text)] : [],
  });
  const object = codeOf(shader, node.object);

  if (type.kind === 'struct') {
    const names = type.fields.map((field) => field.name);
    const meant = closest(name, names);
    if (meant)
      return {
        message: message + say.didYouMean(meant),
        fixes: [renaming(shader, [node.name], meant)],
      };
    return { message: names.length > mostFieldsListed ? message : message + say.fields(names) };
  }
  if (name === 'length' && type.kind === 'vector') return becoming(`length(${object})`);
  if (name === 'length' && type.kind === 'array' && shader.version === 300)
    return becoming(`${object}.length()`);
  if (type.name === 'float' && /^(x{1,4}|r{1,4})$/.test(name))
    return becoming(name.length > 1 ? `vec${name.length}(${object})` : object);
  const small = name.toLowerCase();
  if (type.kind === 'vector' && small !== name && small.split('').every(setOf))
    return { message: say.capitalSwizzle(small), fixes: [renaming(shader, [node.name], small)] };
  const letters = name.split('');
  if (type.kind !== 'vector' || !letters.every(setOf)) return { message };

  const set = setOf(letters[0]!)!;
  const beyond = letters.find((letter) => setOf(letter)!.indexOf(letter) >= type.size);
  if (beyond) return { message: say.noComponent(code, type, beyond, set.slice(0, type.size)) };
  if (name.length > 4) return { message: say.longSwizzle(name) };
  const uniform = letters.map((letter) => set[setOf(letter)!.indexOf(letter)]).join('');
  return { message: say.mixedSwizzle(name), fixes: [renaming(shader, [node.name], uniform)] };
}
