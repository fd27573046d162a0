import { expect, test } from 'vitest';
import { isPressed, keyCaps } from './keys.ts';

const plain = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test('keys match with exactly their modifiers', () => {
  const z = { ...plain, key: 'z', code: 'KeyY', metaKey: true };
  expect(isPressed('Mod+Z', z)).toBe(true);
  expect(isPressed('Mod+Shift+Z', z)).toBe(false);
  expect(isPressed('Mod+Z', { ...z, key: 'Z', shiftKey: true })).toBe(false);
});

test('a key that types no Latin letter goes by its place', () => {
  const s = { ...plain, key: 'ы', code: 'KeyS', ctrlKey: true };
  expect(isPressed('Mod+S', s)).toBe(true);
  expect(isPressed('Mod+S', { ...s, key: 'o' })).toBe(false);
});

test('Option is a shortcut, except where it types a sign of code', () => {
  const zero = { ...plain, code: 'Digit0', altKey: true };
  expect(isPressed('Alt+Digit0', { ...zero, key: 'º' })).toBe(true);
  expect(isPressed('Alt+Digit0', { ...zero, key: '}' })).toBe(false);
});

test('keys go by what is printed on them', () => {
  expect(keyCaps('Mod+Alt+Period', false)).toEqual(['Ctrl', 'Alt', '.']);
  expect(keyCaps('Mod+Ctrl+Alt+KeyP', true)).toEqual(['⌘', 'Control', 'Option', 'P']);
});
