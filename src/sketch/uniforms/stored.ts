import { supplyOf } from '../../dialects/supplied.ts';
import type { DeclaredUniform } from './declared.ts';
import type { StoredUniform } from './schema.ts';

/** Whether Fractile feeds a uniform. A stored value overrules that. */
export const isSupplied = (uniform: DeclaredUniform, stored: readonly StoredUniform[]): boolean =>
  supplyOf(uniform) !== undefined && !stored.some(({ name }) => name === uniform.name);

/** Without a value, the uniform goes back to its default, or to what supplies it. */
export function withValue(
  stored: readonly StoredUniform[],
  name: string,
  value?: number[],
): StoredUniform[] {
  const others = stored.filter((entry) => entry.name !== name);
  return value ? [...others, { name, value }] : others;
}
