import type { Editor } from './models.ts';
import type { monaco } from './monaco.ts';

export const font = { family: '"JetBrains Mono Variable"', size: 13 };

export const options: monaco.editor.IStandaloneEditorConstructionOptions & Record<string, unknown> =
  {
    model: null,
    automaticLayout: true,
    // A real text area, which every browser, screen reader and on-screen keyboard knows.
    editContext: false,
    fontFamily: `${font.family}, monospace`,
    fontSize: font.size,
    // These four put the text exactly where the page's plain preview had it.
    lineHeight: 20,
    padding: { top: 12, bottom: 12 },
    lineNumbersMinChars: 4,
    lineDecorationsWidth: 5,
    minimap: { enabled: false },
    scrollBeyondLastLine: false,
    scrollbar: {
      verticalScrollbarSize: 10,
      horizontalScrollbarSize: 10,
      useShadows: false,
      alwaysConsumeMouseWheel: false,
    },
    // Dimmed, the last line's number has too little contrast.
    renderFinalNewline: 'on',
    overviewRulerBorder: false,
    hideCursorInOverviewRuler: true,
    fixedOverflowWidgets: true,
    stickyScroll: { enabled: false },
    // A dropped file opens as a sketch.
    dropIntoEditor: { enabled: false },
    autoDetectHighContrast: false,
    // Where lines wrap, a number must not break at its decimal point.
    wordWrapBreakAfterCharacters: ' \t',
    wordWrapBreakBeforeCharacters: '',
    wrappingIndent: 'indent',
    tabSize: 2,
    // Models read this setting only under its flat name.
    'bracketPairColorization.enabled': false,
    // Enter always makes a new line, and only Tab or a click takes a suggestion.
    acceptSuggestionOnEnter: 'off',
    acceptSuggestionOnCommitCharacter: false,
    wordBasedSuggestions: 'off',
    suggest: { showWords: false },
    suggestLineHeight: 22,
    hover: { delay: 400 },
  };

/** An upright phone has room for about 40 characters, and scrolling sideways loses the line. */
export function wrapOnPhones(editor: Editor): void {
  const narrow = matchMedia('(width <= 480px)');
  const follow = (): void => editor.updateOptions({ wordWrap: narrow.matches ? 'on' : 'off' });
  narrow.addEventListener('change', follow);
  follow();
}
