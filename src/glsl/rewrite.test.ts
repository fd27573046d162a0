import fc from 'fast-check';
import { expect, test } from 'vitest';
import { insertion, rewrite, rewriteAgain } from './rewrite.ts';

test('insertions at one offset keep their order and precede a replacement', () => {
  const edits = [{ start: 1, end: 2, text: 'B' }, insertion(1, '<'), insertion(1, '>')];
  expect(rewrite('abc', edits).text).toBe('a<>Bc');
});

test('a second rewriting leads back to the first text', () => {
  const once = rewrite('abc', [insertion(0, '12')]);
  const { text, origin } = rewriteAgain(once, [insertion(3, '345')]);
  expect([text, origin(6), origin(7)]).toEqual(['12a345bc', 1, 2]);
});

test('every character of the result maps back to where it came from', () => {
  const piece = fc.record({ kept: fc.string(), removed: fc.string(), added: fc.string() });
  fc.assert(
    fc.property(fc.array(piece), fc.string(), (pieces, tail) => {
      let source = '';
      let expected = '';
      const origins = [];
      const edits = [];
      for (const { kept, removed, added } of [...pieces, { kept: tail, removed: '', added: '' }]) {
        origins.push(...Array.from(kept, (_, index) => source.length + index));
        source += kept;
        origins.push(...Array.from(added, () => source.length));
        edits.push({ start: source.length, end: source.length + removed.length, text: added });
        source += removed;
        expected += kept + added;
      }
      const { text, origin } = rewrite(source, edits);
      expect(text).toBe(expected);
      expect(origins.map((_, offset) => origin(offset))).toEqual(origins);
    }),
    { seed: 1 },
  );
});
