/**
 * Keys are written as `Mod+S`, where Mod is Ctrl, or Command on a Mac. The last part is a key or,
 * where Option would change the character, its code.
 */

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const onMac = /Mac|iP/.test(navigator.platform);

export function isPressed(keys: string, event: Press): boolean {
  // On many Mac keyboards, Option types the brackets and signs of code.
  if (event.altKey && /^[[\]{}<>|&^~#\\]$/.test(event.key)) return false;
  const parts = keys.split('+');
  const key = parts.at(-1)!;
  // In a layout such as Russian or Greek, a letter goes by the Latin one on the same key.
  const typed = /^\P{ASCII}$/u.test(event.key) ? event.code.replace('Key', '') : event.key;
  return (
    (event.code === key || typed.toUpperCase() === key) &&
    parts.includes('Mod') === (event.ctrlKey || event.metaKey) &&
    parts.includes('Alt') === event.altKey &&
    parts.includes('Shift') === event.shiftKey
  );
}

const caps = new Map([
  ['Period', '.'],
  ['UpArrow', '↑'],
  ['DownArrow', '↓'],
]);
const macCaps = new Map([
  ['Mod', '⌘'],
  ['Ctrl', 'Control'],
  ['Alt', 'Option'],
]);

/** What is printed on each of the keys. */
export function keyCaps(keys: string, mac = onMac): string[] {
  return keys.split('+').map((part) => {
    const cap = caps.get(part) ?? part.replace(/^(Key|Digit)/, '');
    return mac ? (macCaps.get(cap) ?? cap) : cap.replace('Mod', 'Ctrl');
  });
}
