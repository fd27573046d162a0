const same = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** `own` grew from `base`. Each field that it has left alone takes its value in `next`. */
export function rebased<T extends object>(own: T, base: Partial<T>, next: Partial<T>): T {
  const result = { ...own };
  for (const field of Object.keys({ ...base, ...next }) as (keyof T)[]) {
    // An equal value stays the very same one, since listeners go by identity.
    if (!same(base[field], next[field]) && same(own[field], base[field]))
      result[field] = next[field]!;
  }
  return result;
}
