import type { Command } from '../editor/keys.ts';
import { sketchFileEnding, sketchFileText } from '../sketch/open-files.ts';
import { presentSources } from '../sketch/sources.ts';
import { download, fileName } from './download.ts';
import { showPalette, showSource } from './editing.ts';
import { showExport } from './export/choices.ts';
import { saveFiles, servedFiles } from './files/following.ts';
import { probeSelection } from './inspect/probing.ts';
import { isPressed, keyCaps } from './keys.ts';
import { backUp } from './library/backups.ts';
import { openBlank, openPreset } from './opening.ts';
import type { Preferences } from './preferences.ts';
import { presetOf, presets } from './presets.ts';
import { redoSettings, undoSettings } from './settings-history.ts';
import { player } from './started.ts';
import { prefer, useApp } from './store.ts';

export interface Action extends Command {
  /** The keys keep their usual meaning in a text field. */
  outsideText?: true;
}

const toggle = (name: 'overlay' | 'stacked' | 'drawerOpen' | 'noteOpen') => (): void =>
  prefer({ [name]: !useApp.getState().preferences[name] } as Partial<Preferences>);

const focus = (selector: string) => (): void =>
  document.querySelector<HTMLElement>(selector)?.focus();

/** With the focus on the button, Tab leads into what it opens. */
const press = (id: string) => (): void => {
  document.getElementById(id)!.focus();
  document.getElementById(id)!.click();
};

function showNextSource(): void {
  const { sketch, front } = useApp.getState();
  const sources = presentSources(sketch.sources);
  showSource(sources[(sources.indexOf(front) + 1) % sources.length]!);
}

/** The preset this many places further in the course. */
export function presetAfter(places: number): string | undefined {
  const preset = presetOf(useApp.getState().sketch);
  return preset && presets[presets.indexOf(preset) + places]?.id;
}

const walk = (places: number) => (): void => {
  const id = presetAfter(places);
  if (id) openPreset(id);
};

function downloadSketch(): void {
  const { sketch } = useApp.getState();
  const file = new Blob([sketchFileText(sketch)], { type: 'application/json' });
  download(fileName(sketch, sketchFileEnding), file);
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.getElementById('stage')!.requestFullscreen();
}

/** Each is in the command palette, and most have a button too. */
export const actions = {
  palette: { label: 'Show all commands', keys: 'F1', run: showPalette },
  shortcuts: {
    label: 'Show keyboard shortcuts',
    keys: 'Shift+F1',
    run: () => useApp.setState({ dialog: 'shortcuts' }),
  },
  rename: { label: 'Rename the sketch', run: focus('#bar .title') },
  blank: { label: 'New sketch', run: openBlank },
  presets: { label: 'Browse presets', run: () => useApp.setState({ dialog: 'presets' }) },
  library: { label: 'Browse the library', run: () => useApp.setState({ dialog: 'library' }) },
  backUp: { label: 'Back up the library', run: backUp },
  previous: { label: 'Previous preset', run: walk(-1) },
  next: { label: 'Next preset', run: walk(1) },
  openFiles: {
    label: 'Choose files to open',
    keys: 'Mod+O',
    run: () => document.getElementById('file-input')!.click(),
  },
  openLink: { label: 'Open a link', run: press('open-button') },
  share: { label: 'Copy a link to this sketch', run: press('share-button') },
  exportImage: { label: 'Export an image', run: () => showExport('image') },
  exportClip: { label: 'Export a video or a GIF', run: () => showExport('clip') },
  exportPage: { label: 'Export a web page', run: () => showExport('page') },
  exportCode: {
    label: 'Export code for WebGL2, p5.js or Shadertoy',
    run: () => showExport('code'),
  },
  ...(servedFiles && { save: { label: 'Save to disk', keys: 'Mod+S', run: saveFiles } }),
  download: {
    label: 'Download as a file',
    keys: servedFiles ? undefined : 'Mod+S',
    run: downloadSketch,
  },
  play: {
    label: 'Play or pause',
    keys: 'Alt+KeyP',
    run: () => player.play(!player.state.getState().playing),
  },
  restart: { label: 'Restart', keys: 'Alt+Digit0', run: () => player.seek(0) },
  step: { label: 'Step one frame', keys: 'Alt+Period', run: () => player.step() },
  probe: { label: 'Probe the selection', keys: 'Alt+KeyI', run: probeSelection },
  runAnyway: { label: 'Run a held sketch anyway', run: () => player.runAnyway() },
  size: { label: 'Change the canvas size', run: press('size-button') },
  fullScreen: { label: 'Full screen', run: toggleFullScreen },
  overlay: { label: 'Code over the picture', run: toggle('overlay') },
  stacked: { label: 'Show both sources', run: toggle('stacked') },
  drawer: { label: 'Show or hide the panels', run: toggle('drawerOpen') },
  note: { label: 'Show or hide the note', run: toggle('noteOpen') },
  vertex: { label: 'Show the vertex source', run: () => showSource('vertex') },
  fragment: { label: 'Show the fragment source', run: () => showSource('fragment') },
  nextSource: { label: 'Show the next source', run: showNextSource },
  passes: { label: 'Add or remove passes', run: press('pass-button') },
  dialect: { label: 'Choose the dialect', run: press('dialect-button') },
  problems: { label: 'Go to the list of problems', run: focus('.problems .jump') },
  log: { label: 'Show the compiler log', run: press('log-button') },
  undo: { label: 'Undo a panel change', keys: 'Mod+Z', outsideText: true, run: undoSettings },
  redo: { label: 'Redo a panel change', keys: 'Mod+Shift+Z', outsideText: true, run: redoSettings },
} satisfies Record<string, Action>;

const textField =
  '.monaco-editor, textarea, input:not([type]), input[type=text], input[type=url], input[type=search]';

export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    // The editor, or a field, may have had a use of its own for the keys.
    if (event.defaultPrevented || !(event.target instanceof Element)) return;
    const action: Action | undefined = Object.values<Action>(actions).find(
      ({ keys }) => keys && isPressed(keys, event),
    );
    if (!action || (action.outsideText && event.target.closest(textField))) return;
    // Behind a dialog the page is out of reach, but the browser's own Save and Open are no use here.
    if (
      document.querySelector('dialog[open]') &&
      (action.outsideText || !action.keys!.startsWith('Mod'))
    )
      return;
    event.preventDefault();
    action.run();
  });
}

/** The label with its keys, for a tooltip. */
export function tooltip({ label, keys }: Action): string {
  return keys ? `${label} (${keyCaps(keys).join('+')})` : label;
}
