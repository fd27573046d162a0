import { flushSync } from 'react-dom';
import type { EditorHost, Editors } from '../editor/editors.ts';
import type { SourceFix, SourceProblem } from '../language/locate.ts';
import { codeOf } from '../plan/passes.ts';
import { limits } from '../sketch/limits.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { sourceLimitMessage, type SourceName } from '../sketch/sources.ts';
import { replacementVertex } from '../sketch/stages.ts';
import { rootName } from '../sketch/uniforms/named.ts';
import { trySettings } from './drawer/state.ts';
import { followCubemaps, followFragment, followVertex } from './pasting.ts';
import { showPreview } from './preview.ts';
import { presentVerdict, useProblems } from './problems.ts';
import { player } from './started.ts';
import { changeSketch, changeSource, showAlert, useApp } from './store.ts';

/** Ties Monaco to the store. Until it has loaded, the code shows as plain text. */

let editors: Editors | undefined;
const caretListeners: (() => void)[] = [];

const { promise: loaded, resolve: markLoaded } = Promise.withResolvers<void>();
export const editorsLoaded = loaded;

export const inspection = (): Editors['inspection'] | undefined => editors?.inspection;

export const onCaretMove = (listener: () => void): void => void caretListeners.push(listener);

export async function startEditing(actions: EditorHost['actions']): Promise<void> {
  useApp.subscribe(({ sketch, opening, front }, before) => {
    if (opening !== before.opening) editors?.open();
    else if (sketch.sources !== before.sketch.sources) editors?.followSources();
    if (!editors) showPreview(sketch.sources[front]!);
  });

  const module = await import('../editor/editors.ts').catch(() => undefined);
  if (!module)
    return showAlert('The editor could not be loaded. Check your connection, then reload.');
  const show = (front: SourceName): void => flushSync(() => useApp.setState({ front }));
  editors = await module.createEditors({
    element: (source) => document.getElementById(`source-${source}`)!,
    code: () => codeOf(useApp.getState().sketch),
    actions,
    edited,
    renamed,
    caretMoved: () => caretListeners.forEach((listener) => listener()),
    show,
  });
  editors.open();
  document.getElementById('preview')!.remove();
  markLoaded();

  const mark = ({ problems, sources } = useProblems.getState()): void =>
    editors!.mark(problems, sources);
  useProblems.subscribe((found) => mark(found));
  mark();
  player.state.subscribe(({ verdict }, before) => {
    if (verdict !== before.verdict) matchVertex();
  });
}

let lastEdited: { source: SourceName; opening: number } | undefined;

function edited(source: SourceName, text: string, whole: boolean): void {
  const { sketch, opening } = useApp.getState();
  if (text === sketch.sources[source]) return;
  if (text.length > limits.source) {
    showAlert(`That change was not made. ${sourceLimitMessage}`);
    // A model cannot be edited from within its own change event.
    return queueMicrotask(() => editors!.undo(source));
  }
  lastEdited = { source, opening };
  changeSource(source, text);
  followCubemaps(sketch.sources[source]!, text, whole);
  if (source === 'fragment') followFragment(sketch, whole, replaceVertex);
  else if (source === 'vertex' && whole) followVertex();
}

/** A uniform's values follow its name. They stay under the old one too, for undo. */
function renamed(from: string, to: string): void {
  const { uniforms } = useApp.getState().sketch;
  const moved = uniforms
    .filter((uniform) => rootName(uniform) === from)
    .map((uniform) => ({ ...uniform, name: to + uniform.name.slice(from.length) }));
  if (moved.length > 0)
    trySettings({
      uniforms: [...uniforms.filter((uniform) => rootName(uniform) !== to), ...moved],
    });
}

function replaceVertex(text: string): void {
  const { length } = useApp.getState().sketch.sources.vertex;
  editors!.edit('vertex', [{ start: 0, end: length, text }]);
}

/** Takes a text from outside the page, as one step that can be undone. */
export function replaceSource(source: SourceName, text: string): void {
  const before = useApp.getState().sketch.sources[source];
  // With the store ahead of the editor, the change does not count as the user's paste.
  changeSource(source, text);
  if (before === undefined) return;
  editors?.edit(source, [{ start: 0, end: before.length, text }]);
  followCubemaps(before, text, true);
}

/** Undefined leaves it to detection. */
export function chooseDialect(dialect: Sketch['dialect']): void {
  lastEdited = editors && { source: 'fragment', opening: useApp.getState().opening };
  changeSketch({ dialect });
}

/** An edited fragment shader may need another version, or another varying, of the stock vertex stage. */
function matchVertex(): void {
  const verdict = presentVerdict()?.passes.at(-1);
  if (lastEdited?.source !== 'fragment' || lastEdited.opening !== useApp.getState().opening) return;
  if (!verdict?.accepted.fragment || verdict.accepted.link) return;
  const { vertex, fragment } = verdict.shaders;
  const text = replacementVertex(vertex, fragment);
  if (text) replaceVertex(text);
}

/**
 * The rest of the page works before Monaco has loaded, so a user's command may have to wait. It is
 * dropped if the code that it was meant for has gone by then.
 */
export function whenLoaded(command: (ready: Editors) => void): void {
  if (editors) return command(editors);
  const { sources } = useApp.getState().sketch;
  void loaded.then(() => sources === useApp.getState().sketch.sources && command(editors!));
}

export function reveal(problem: SourceProblem): void {
  whenLoaded((ready) => ready.reveal(problem.source, problem));
}

export function applyFix({ source, edits }: SourceFix): void {
  // Its ranges are good only for the text that it was found in.
  if (useProblems.getState().sources !== useApp.getState().sketch.sources) return;
  whenLoaded((ready) => {
    ready.reveal(source, edits[0]!);
    ready.edit(source, edits);
  });
}

export function showSource(source: SourceName): void {
  whenLoaded((ready) => ready.focus(source));
}

/** None until the editor has loaded. */
export const editorShortcuts = (): ReturnType<Editors['shortcuts']> => editors?.shortcuts() ?? {};

export function showPalette(): void {
  whenLoaded((ready) => ready.showPalette(useApp.getState().front));
}
