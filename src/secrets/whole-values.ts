import type { Span } from './phrases.js';

/** The places where text is a whole value: what comes before it, and what must follow. */
const places = [
  { before: /(?<!\w)"/g, after: /\\{0,3}"(?!\w)/y },
  { before: /(?<!\w)'/g, after: /'(?!\w)/y },
  { before: /(?:=|->|":) ?/g, after: /[ \t]{0,80}$| ->| #|[,\]}]| }/my },
  // An argument of a command, such as `-var=name=value`.
  { before: / -[\w-]+=[\w.-]+=/g, after: /\s|$/y },
  { before: /^| /gm, after: / -> /y },
  // A line of its own: a list element, a line of a heredoc, or the whole text.
  { before: /^[ \t│]*(?:[-+~] +)?/gm, after: /,?[ \t]{0,80}$|,? #/my },
  { before: /^/g, after: /$/y },
  // An element of a list on one line, but not the index in an address.
  { before: /(?<![\w\]])\[ ?|, ?/g, after: /,| ?\]/y },
];

/** Values too short to be told from ordinary text, except where they stand alone. */
export class WholeValues {
  private readonly values = new Set<string>();
  private readonly lengths = new Set<number>();

  add(value: string): void {
    this.values.add(value);
    this.lengths.add(value.length);
  }

  /** Adds to `spans`. */
  find(text: string, spans: Span[]): void {
    if (this.values.size === 0) return;
    for (const { before, after } of places) {
      for (const match of text.matchAll(before)) {
        const start = match.index + match[0].length;
        for (const length of this.lengths) {
          after.lastIndex = start + length;
          if (after.test(text) && this.values.has(text.slice(start, start + length))) {
            spans.push([start, start + length]);
          }
        }
      }
    }
  }
}
