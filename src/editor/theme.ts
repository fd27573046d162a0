import { words } from '../glsl/words.ts';
import { monaco } from './monaco.ts';

/** Light, then dark. The surfaces match styles/tokens.css. */
const tokens = {
  '': ['1d2230', 'e4e7ef'],
  comment: ['636c7e', '8a93a8'],
  keyword: ['8a35c4', 'c9a0ff'],
  directive: ['8a35c4', 'c9a0ff'],
  type: ['07716a', '5fd7c6'],
  builtin: ['bb2760', 'ff8fb3'],
  function: ['2c50d0', '93abff'],
  number: ['a14c00', 'ffc073'],
};

/** Each colour, light then dark, with the parts of Monaco that take it. */
const roles: [light: string, dark: string, ids: string][] = [
  ['ffffff', '14161e', 'editor.background input.background peekViewEditorGutter.background'],
  [
    'ffffff',
    '222633',
    `editorWidget.background editorHoverWidget.background editorSuggestWidget.background
     quickInput.background menu.background editorActionList.background`,
  ],
  [
    'f5f6f9',
    '1a1d27',
    `editorHoverWidget.statusBarBackground peekViewTitle.background peekViewResult.background
     peekViewEditor.background editorMarkerNavigation.background keybindingLabel.background`,
  ],
  [
    'd9dce5',
    '2e3342',
    `editorWidget.border editorHoverWidget.border editorSuggestWidget.border widget.border
     input.border menu.border menu.separatorBackground pickerGroup.border keybindingLabel.border
     keybindingLabel.bottomBorder editorIndentGuide.background1 badge.background`,
  ],
  [
    '1d2230',
    'e4e7ef',
    `foreground editor.foreground editorWidget.foreground editorLineNumber.activeForeground
     editorSuggestWidget.selectedForeground editorSuggestWidget.selectedIconForeground
     list.activeSelectionForeground quickInputList.focusForeground menu.foreground
     quickInputList.focusIconForeground menu.selectionForeground editorActionList.focusForeground
     input.foreground badge.foreground peekViewResult.selectionForeground`,
  ],
  [
    '5b6476',
    '9ca5b9',
    `descriptionForeground icon.foreground keybindingLabel.foreground pickerGroup.foreground
     input.placeholderForeground`,
  ],
  [
    '4352d9',
    '94a0ff',
    `focusBorder editorCursor.foreground list.highlightForeground list.focusHighlightForeground
     editorSuggestWidget.highlightForeground editorSuggestWidget.focusHighlightForeground
     editorHoverWidget.highlightForeground textLink.foreground textLink.activeForeground
     editorLink.activeForeground peekView.border inputValidation.infoBorder
     inputOption.activeBorder progressBar.background`,
  ],
  [
    'e6e8fb',
    '363c5e',
    `list.activeSelectionBackground editorSuggestWidget.selectedBackground
     quickInputList.focusBackground menu.selectionBackground editorActionList.focusBackground
     peekViewResult.selectionBackground inputValidation.infoBackground`,
  ],
  ['4352d933', '94a0ff40', 'editor.selectionBackground inputOption.activeBackground'],
  [
    '4352d916',
    '94a0ff1f',
    `editor.inactiveSelectionBackground editor.selectionHighlightBackground editor.foldBackground
     editor.wordHighlightBackground editor.wordHighlightTextBackground
     editorBracketMatch.background editor.hoverHighlightBackground`,
  ],
  ['1d223012', 'ffffff14', 'list.hoverBackground textCodeBlock.background'],
  ['1d223024', 'ffffff20', 'scrollbarSlider.background'],
  ['1d223040', 'ffffff38', 'scrollbarSlider.hoverBackground scrollbarSlider.activeBackground'],
  ['1d223008', 'ffffff08', 'editor.lineHighlightBackground'],
  ['00000000', '00000000', 'list.focusOutline editorBracketMatch.border'],
  ['1d223030', '00000090', 'widget.shadow'],
  ['6b7385', '7c859a', 'editorLineNumber.foreground'],
  [
    'c9263b',
    'ff7a88',
    'editorError.foreground errorForeground editorOverviewRuler.errorForeground',
  ],
  ['8f5b00', 'f2bd5c', 'editorWarning.foreground editorLightBulb.foreground'],
];

for (const [index, name] of ['light', 'dark'].entries()) {
  monaco.editor.defineTheme(name, {
    base: name === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(tokens).map(([token, pair]) => ({ token, foreground: pair[index] })),
    colors: Object.fromEntries(
      roles.flatMap((role) => [...words(role[2])].map((id) => [id, `#${role[index]}`])),
    ),
  });
}

/** Setting a theme overrides Monaco's own choice of a high-contrast one, so that is made here too. */
export function followSystemTheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const forced = matchMedia('(forced-colors: active)');
  function apply(): void {
    if (forced.matches) monaco.editor.setTheme(dark.matches ? 'hc-black' : 'hc-light');
    else monaco.editor.setTheme(dark.matches ? 'dark' : 'light');
  }
  for (const query of [dark, forced]) query.addEventListener('change', apply);
  apply();
}
