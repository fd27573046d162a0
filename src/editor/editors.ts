import './editor.css';
import type { Edit, Range } from '../glsl/problem.ts';
import type { SourceProblem } from '../language/locate.ts';
import type { Code } from '../plan/passes.ts';
import { sourceLabels, type SourceName, sourceNames, type Sources } from '../sketch/sources.ts';
import { dimInactive } from './inactive.ts';
import { Inspection } from './inspection.ts';
import { addCommands, adjustKeys, type Command, type Shortcut, shortcutsOf } from './keys.ts';
import { enableLeaving } from './leaving.ts';
import { offerFixes, setMarkers } from './markers.ts';
import { createModel, type Editor, rangeIn, sourceOf, textOf } from './models.ts';
import { monaco } from './monaco.ts';
import { enableScrubbing } from './numbers/scrubbing.ts';
import { enableStepping } from './numbers/stepping.ts';
import { enableSwatches } from './numbers/swatches.ts';
import { font, options, wrapOnPhones } from './options.ts';
import { registerProviders } from './providers/register.ts';
import { followSystemTheme } from './theme.ts';

export interface EditorHost {
  element(source: SourceName): HTMLElement;
  /** The open sketch's code, as it is now. */
  code(): Code;
  /** The user changed a source. With `whole`, all of it was put in at once, as by a paste. */
  edited(source: SourceName, text: string, whole: boolean): void;
  /** A name is about to change everywhere. */
  renamed: (from: string, to: string) => void;
  caretMoved(): void;
  /** Brings a source to the front before it returns. */
  show(source: SourceName): void;
  /** The app's own entries in the command palette. */
  actions: Command[];
}

/** Monaco measures its font once, so the font must be there first. */
export async function createEditors(host: EditorHost): Promise<Editors> {
  await document.fonts.load(`${font.size}px ${font.family}`).catch(() => undefined);
  return new Editors(host);
}

/** One Monaco editor for each source, so that each has its own undo history. */
export class Editors {
  readonly inspection = new Inspection((source) => this.#editor(source));
  readonly #host: EditorHost;
  readonly #editors = new Map<SourceName, Editor>();
  #opening = 0;

  constructor(host: EditorHost) {
    this.#host = host;
    followSystemTheme();
    adjustKeys();
    registerProviders(host.renamed);
    offerFixes((problem, { source, edits }) => {
      if (source !== problem.source) this.reveal(source, edits[0]!);
      this.edit(source, edits);
    });
    monaco.editor.registerEditorOpener({
      openCodeEditor: (from, uri, target) => this.#openOther(from, uri, target),
    });
  }

  /** Starts afresh on another sketch, so that undo cannot mix the two. */
  open(): void {
    this.#opening++;
    this.inspection.showNotes([]);
    for (const editor of this.#editors.values()) editor.getModel()?.dispose();
    this.followSources();
  }

  /** Gives each source of the sketch a model, and no other. */
  followSources(): void {
    const { code } = this.#host;
    for (const source of sourceNames) {
      const model = this.#editors.get(source)?.getModel();
      if (code().sources[source] === undefined) model?.dispose();
      else if (!model) this.#editor(source).setModel(createModel(this.#opening, source, code));
    }
  }

  /** Changes a source as one step that can be undone. */
  edit(source: SourceName, edits: Edit[]): void {
    const editor = this.#editor(source);
    const model = editor.getModel()!;
    editor.pushUndoStop();
    editor.executeEdits(
      'fractile',
      edits.map((edit) => ({ range: rangeIn(model, edit), text: edit.text })),
    );
    editor.pushUndoStop();
  }

  undo(source: SourceName): void {
    void this.#editor(source).getModel()!.undo();
  }

  /** Marks problems that were found in `sources`, unless the text has changed since. */
  mark(problems: SourceProblem[], sources: Sources): void {
    for (const [source, editor] of this.#editors) {
      const model = editor.getModel();
      if (!model || textOf(model) !== sources[source]) continue;
      const own = problems.filter((problem) => problem.source === source);
      setMarkers(model, own, sources);
      void dimInactive(model);
    }
  }

  /** Puts the caret at the start of a range. */
  reveal(source: SourceName, range: Range): void {
    const editor = this.focus(source);
    const position = editor.getModel()!.getPositionAt(range.start);
    editor.setPosition(position);
    editor.revealPositionInCenterIfOutsideViewport(position);
  }

  focus(source: SourceName): Editor {
    this.#host.show(source);
    const editor = this.#editor(source);
    editor.layout();
    editor.focus();
    return editor;
  }

  shortcuts(): Record<string, Shortcut[]> {
    return shortcutsOf(this.#editor('fragment'));
  }

  showPalette(source: SourceName): void {
    this.focus(source).trigger('fractile', 'editor.action.quickCommand', undefined);
  }

  /** Follows a definition or a reference into another source. */
  #openOther(
    from: monaco.editor.ICodeEditor,
    uri: monaco.Uri,
    target: monaco.IRange | monaco.IPosition | undefined,
  ): boolean {
    const model = monaco.editor.getModel(uri);
    if (!model || !target || model === from.getModel()) return false;
    const start = model.getOffsetAt(
      'column' in target ? target : monaco.Range.getStartPosition(target),
    );
    this.reveal(sourceOf(uri), { start, end: start });
    return true;
  }

  #editor(source: SourceName): Editor {
    const known = this.#editors.get(source);
    if (known) return known;
    const host = this.#host;
    const ariaLabel = `${sourceLabels[source]} ${source === 'common' ? 'code' : 'shader'}`;
    const editor = monaco.editor.create(host.element(source), { ...options, ariaLabel });
    editor.onDidChangeModelContent(({ changes, isUndoing, isRedoing }) => {
      const text = textOf(editor.getModel()!);
      const whole = !isUndoing && !isRedoing && changes[0]!.text.length >= text.trim().length;
      // The lines of any pinned values are gone, so those would pile up on the last one.
      if (whole) this.inspection.showNotes([]);
      host.edited(source, text, whole);
    });
    addCommands(editor, host.actions);
    // Otherwise a new text stays uncoloured until the page is idle, which a moving picture puts off.
    editor.onDidChangeModel(() => editor.handleInitialized!());
    editor.onDidChangeCursorPosition(() => host.caretMoved());
    wrapOnPhones(editor);
    enableLeaving(editor);
    enableStepping(editor);
    enableScrubbing(editor);
    enableSwatches(editor);
    this.#editors.set(source, editor);
    return editor;
  }
}
