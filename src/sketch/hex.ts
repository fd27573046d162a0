/** The parts, from 0 to 1, of a colour such as `#ff8800`. */
export const fromHex = (hex: string): number[] =>
  // Four places tell the 256 levels apart, and keep links short.
  [1, 3, 5].map((at) => Number((parseInt(hex.slice(at, at + 2), 16) / 255).toFixed(4)));

export function toHex(parts: readonly number[]): string {
  const byte = (part: number): number => Math.round(Math.min(Math.max(part, 0), 1) * 255);
  const pairs = parts.slice(0, 3).map((part) => byte(part).toString(16).padStart(2, '0'));
  return `#${pairs.join('')}`;
}
