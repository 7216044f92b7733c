import type { Change } from '../changes/list/change.js';
import { hiddenText } from '../changes/values.js';

const literal = /"(?:[^"\\\n]|\\.)*"|\b\d[\d.]*/g;

/** A line of a heredoc is the same whatever its sign and indentation. */
const bare = (piece: string) =>
  piece.startsWith('"')
    ? piece
        .slice(1, -1)
        .replace(/^(?:[ +~-]|\\t)+/, '')
        .trimEnd()
    : piece;

/** The strings and numbers of a plan's text, and its lines, as a row would write them. */
function piecesOf(text: string): Set<string> {
  const lines = text.split('\n').map((line) => JSON.stringify(line));
  return new Set([...(text.match(literal) ?? []), ...lines]);
}

/**
 * A pattern may know a value only by what the engine prints around it, such as the list that holds it or the name on
 * the line above. A row has none of that, so it hides each value that scrubbing took out of the text.
 */
export function hiddenLikeText(
  changes: Change[],
  text: { raw: string; clean: string },
  scrub: (text: string) => string,
): Change[] {
  if (text.raw === text.clean) return changes;
  const left = piecesOf(text.clean);
  const shown = new Set([...left].map(bare));
  const taken = new Set(
    [...piecesOf(text.raw)]
      .flatMap((piece) => (left.has(piece) ? [] : bare(scrub(piece))))
      .filter((piece) => !shown.has(piece)),
  );
  const hide = (value: string) =>
    value.replace(literal, (piece) => (taken.has(bare(piece)) ? hiddenText : piece));
  return changes.map((change) => ({
    ...change,
    notes: change.notes.map((note) => ({ ...note, text: hide(note.text) })),
    rows: change.rows.map((row) => ({
      ...row,
      before: row.before && hide(row.before),
      after: row.after && hide(row.after),
    })),
  }));
}
