import type { ReactNode } from 'react';
import { fromHex, toHex } from '../../../sketch/hex.ts';

interface Props {
  name: string;
  /** Red, green and blue from 0 to 1. An alpha after them is kept. */
  value: readonly number[];
  onChange(value: number[]): void;
}

export function ColourPicker({ name, value, onChange }: Props): ReactNode {
  return (
    <input
      type="color"
      aria-label={name}
      value={toHex(value)}
      onChange={({ target }) => onChange([...fromHex(target.value), ...value.slice(3)])}
    />
  );
}
