import type { Located } from '../plan/unit.ts';
import type { SourceName } from '../sketch/sources.ts';
import { type Editor, rangeIn, sourceOf } from './models.ts';
import { monaco } from './monaco.ts';

type Collection = monaco.editor.IEditorDecorationsCollection;

/** A value, shown at the end of a line. */
export interface Note {
  source: SourceName;
  line: number;
  text: string;
  /** It holds a NaN or an infinity. */
  alarming: boolean;
}

const unbroken = '\u00a0';

function offsetsOf(editor: Editor, range: monaco.Range): Located {
  const model = editor.getModel()!;
  return {
    source: sourceOf(model.uri),
    start: model.getOffsetAt(range.getStartPosition()),
    end: model.getOffsetAt(range.getEndPosition()),
  };
}

/** What a probe and a pinned pixel draw in the editors. None of it is text. */
export class Inspection {
  readonly #editorOf: (source: SourceName) => Editor;
  #probed?: { editor: Editor; mark: Collection };
  readonly #notes = new Map<SourceName, Collection>();
  /** Each note keeps the room that it once took, or its line would wrap and unwrap as values move. */
  readonly #widths = new Map<string, number>();

  constructor(editorOf: (source: SourceName) => Editor) {
    this.#editorOf = editorOf;
  }

  selection(source: SourceName): Located {
    const editor = this.#editorOf(source);
    return offsetsOf(editor, editor.getSelection()!);
  }

  /** Marks the probed code, or none. The mark moves with the text. */
  markProbed(place: Located | undefined): void {
    this.#probed?.mark.clear();
    this.#probed = undefined;
    if (!place) return;
    const editor = this.#editorOf(place.source);
    const stickiness = monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges;
    const mark = editor.createDecorationsCollection([
      {
        range: rangeIn(editor.getModel()!, place),
        options: { className: 'probed-code', stickiness },
      },
    ]);
    this.#probed = { editor, mark };
  }

  /** Where the marked code is now. Undefined if its source is gone. */
  probed(): Located | undefined {
    const range = this.#probed?.mark.getRange(0);
    return range ? offsetsOf(this.#probed!.editor, range) : undefined;
  }

  showNotes(notes: Note[]): void {
    if (notes.length === 0) this.#widths.clear();
    const bySource = Map.groupBy(notes, ({ source }) => source);
    for (const source of new Set([...this.#notes.keys(), ...bySource.keys()])) {
      const editor = this.#editorOf(source);
      const model = editor.getModel();
      if (!model) continue;
      const lines = Map.groupBy(bySource.get(source) ?? [], ({ line }) => line);
      if (!this.#notes.has(source)) this.#notes.set(source, editor.createDecorationsCollection());
      // A value that does not fit beside its line goes under it.
      const wordWrapOverride1 = lines.size > 0 ? 'on' : 'inherit';
      if (editor.getRawOptions().wordWrapOverride1 !== wordWrapOverride1)
        editor.updateOptions({ wordWrapOverride1 });
      this.#notes.get(source)!.set(
        [...lines].map(([lineNumber, own]) => ({
          range: monaco.Range.fromPositions({
            lineNumber,
            column: model.getLineMaxColumn(lineNumber),
          }),
          options: this.#decoration(`${source} ${lineNumber}`, own),
        })),
      );
    }
  }

  #decoration(place: string, notes: Note[]): monaco.editor.IModelDecorationOptions {
    const value = notes.map(({ text }) => text.replaceAll(' ', unbroken)).join('; ');
    const width = Math.max(value.length, this.#widths.get(place) ?? 0);
    this.#widths.set(place, width);
    const cursorStops = monaco.editor.InjectedTextCursorStops.None;
    return {
      showIfCollapsed: true,
      before: {
        content: ` ${value}`,
        inlineClassName: `pinned-value${notes.some(({ alarming }) => alarming) ? ' alarming' : ''}`,
        inlineClassNameAffectsLetterSpacing: true,
        cursorStops,
      },
      after: { content: unbroken.repeat(width - value.length + 1), cursorStops },
    };
  }
}
