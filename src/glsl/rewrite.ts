import { lastAtOrBefore } from './lines.ts';
import type { Edit } from './problem.ts';

export interface Rewritten {
  text: string;
  /** Where an offset of the new text came from. Inserted text maps to the start of its edit. */
  origin(offset: number): number;
}

interface Piece {
  /** Where the piece starts in the new text and in the old. */
  at: number;
  from: number;
  copied: boolean;
}

/**
 * The one way in which text is changed on its way to the compiler. Edits must not overlap;
 * insertions at one offset keep their order, and come before a replacement that starts there.
 */
export function rewrite(source: string, edits: readonly Edit[]): Rewritten {
  const pieces: Piece[] = [];
  let text = '';
  let from = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    pieces.push({ at: text.length, from, copied: true });
    text += source.slice(from, edit.start);
    pieces.push({ at: text.length, from: edit.start, copied: false });
    text += edit.text;
    from = edit.end;
  }
  pieces.push({ at: text.length, from, copied: true });
  text += source.slice(from);

  return {
    text,
    origin(offset) {
      const piece = pieces[lastAtOrBefore(pieces, offset, ({ at }) => at)]!;
      return piece.copied ? piece.from + offset - piece.at : piece.from;
    },
  };
}

/** Edits text that was rewritten already. Offsets still lead back to the first text. */
export function rewriteAgain(before: Rewritten, edits: readonly Edit[]): Rewritten {
  const { text, origin } = rewrite(before.text, edits);
  return { text, origin: (offset) => before.origin(origin(offset)) };
}

export const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });
