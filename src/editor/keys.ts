// @ts-expect-error Monaco ships no types for its inner modules.
import { StandaloneServices } from 'monaco-editor/esm/vs/editor/standalone/browser/standaloneServices.js';
// @ts-expect-error Likewise.
import { IKeybindingService } from 'monaco-editor/esm/vs/platform/keybinding/common/keybinding.js';
import type { Editor } from './models.ts';
import { monaco } from './monaco.ts';

const { KeyMod, KeyCode } = monaco;

/** One of the app's own commands. */
export interface Command {
  label: string;
  /** Such as `Mod+S` or `Alt+KeyP`. */
  keys?: string;
  run(): void;
}

export interface Shortcut {
  label: string;
  /** One after the other, each such as `Ctrl+K`. */
  presses: string[];
}

export function adjustKeys(): void {
  monaco.editor.addKeybindingRules([
    // Monaco's own keys for this on Linux are those of the browser's developer tools.
    {
      keybinding: KeyMod.Shift | KeyMod.Alt | KeyCode.KeyF,
      command: 'editor.action.formatDocument',
      when: 'editorTextFocus',
    },
    // Monaco takes these even while Find is closed, and the app needs them for Play.
    { keybinding: KeyMod.Alt | KeyCode.KeyP, command: '-togglePreserveCase' },
  ]);
}

const codes: Record<string, unknown> = {
  ...KeyCode,
  Mod: KeyMod.CtrlCmd,
  Alt: KeyMod.Alt,
  Shift: KeyMod.Shift,
};

const keybindingOf = (keys: string): number =>
  keys.split('+').reduce((sum, part) => sum | Number(codes[part] ?? codes[`Key${part}`]), 0);

/** Lists commands in the palette. The app listens for their keys itself, so these are only shown. */
export function addCommands(editor: Editor, commands: Command[]): void {
  for (const { label, keys, run } of commands) {
    editor.addAction({
      id: label,
      label,
      keybindings: keys ? [keybindingOf(keys)] : [],
      keybindingContext: 'neverSet',
      run: () => run(),
    });
  }
}

/** Each has the id of its action or, where it is not one, its presses. */
const listed: Record<string, [label: string, how: string | string[]][]> = {
  'In the code': [
    ['Suggest', 'editor.action.triggerSuggest'],
    ['Take the suggestion', ['Tab']],
    ['Explain what is at the caret', 'editor.action.showHover'],
    ['Quick fixes', 'editor.action.quickFix'],
    ['Next problem', 'editor.action.marker.nextInFiles'],
    ['Go to the definition', 'editor.action.revealDefinition'],
    ['Go to a function', 'editor.action.quickOutline'],
    ['Rename', 'editor.action.rename'],
    ['Find', 'actions.find'],
    ['Replace', 'editor.action.startFindReplaceAction'],
    ['Format', 'editor.action.formatDocument'],
    ['Comment lines out or in', 'editor.action.commentLine'],
    ['Leave the editor', ['Esc', 'Tab']],
  ],
  'On a number': [
    ['Step up', 'Number: Step Up'],
    ['Step down', 'Number: Step Down'],
    ['Scrub', ['Alt+drag']],
    ['Pick a colour', 'Pick a Colour'],
  ],
};

interface Keybindings {
  lookupKeybinding(id: string): { getChords(): Chord[] } | undefined;
}
type Chord = Record<'ctrlKey' | 'shiftKey' | 'altKey' | 'metaKey', boolean> & {
  keyAriaLabel: string;
};

const pressOf = ({ ctrlKey, metaKey, shiftKey, altKey, keyAriaLabel }: Chord): string =>
  [ctrlKey && 'Ctrl', metaKey && 'Mod', shiftKey && 'Shift', altKey && 'Alt', keyAriaLabel]
    .filter(Boolean)
    .join('+');

/** The keys worth knowing, by heading, as Monaco has bound them on this system. */
export function shortcutsOf(editor: Editor): Record<string, Shortcut[]> {
  const service: Keybindings = StandaloneServices.get(IKeybindingService);
  // An added action is bound under an id of its editor's, and some commands are no actions.
  const pressesOf = (id: string): string[] =>
    service
      .lookupKeybinding(editor.getAction(id)?.id ?? id)
      ?.getChords()
      .map(pressOf) ?? [];
  return Object.fromEntries(
    Object.entries(listed).map(([title, rows]) => [
      title,
      rows.map(([label, how]) => ({ label, presses: Array.isArray(how) ? how : pressesOf(how) })),
    ]),
  );
}
