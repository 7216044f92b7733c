import { head } from '../../base/printable.js';
import { fence, folded } from './escape.js';

export type Fits = (text: string) => boolean;

/** A part of the report. Every form of it is complete Markdown, with nothing left open. */
export interface Section {
  whole: string;
  /** The same items in less space. */
  compact?: string;
  /** A cut form that is given its room early, so that a long section neither starves nor starves the next. */
  least?: string;
  /** The most that fits, or nothing. */
  cut: (fits: Fits) => string;
}

export const paragraphs = (...parts: (string | undefined)[]) => parts.filter(Boolean).join('\n\n');

export function fixed(text: string | undefined): Section {
  return { whole: text ?? '', cut: () => '' };
}

/** The longest `render(1…most)` that fits, to within a 256th: each try of a large text is slow. */
export function longest(most: number, render: (count: number) => string, fits: Fits): string {
  let best = '';
  let [low, high] = [1, most];
  while (high - low >= low >> 8) {
    const count = Math.floor((low + high) / 2);
    const text = render(count);
    if (fits(text)) [best, low] = [text, count + 1];
    else high = count - 1;
  }
  return best;
}

/** Items that are dropped from the end, with a count of those left out. */
export function list<Item>(items: Item[], frame: (shown: Item[]) => string): Section {
  const first = (count: number) =>
    paragraphs(frame(items.slice(0, count)), `… and ${items.length - count} more.`);
  return {
    whole: items.length > 0 ? frame(items) : '',
    cut: (fits) => longest(items.length - 1, first, fits),
  };
}

export function lines(title: string | undefined, items: string[]): Section {
  return list(items, (shown) => paragraphs(title, shown.join('\n')));
}

const itemsInSight = 5;

/** A list of the first screen. What would push the next section off it is folded. */
export function shortList(title: string, items: string[]): Section {
  const inSight = items.length > itemsInSight + 1 ? itemsInSight : items.length;
  const frame = (shown: string[]) => {
    const rest = shown.slice(inSight);
    const more = rest.length > 0 ? folded(`${rest.length} more`, rest.join('\n')) : undefined;
    return paragraphs(title, shown.slice(0, inSight).join('\n'), more);
  };
  const least = paragraphs(frame(items.slice(0, inSight)), `… and ${items.length - inSight} more.`);
  return { ...list(items, frame), least: items.length > inSight ? least : undefined };
}

/** Preformatted text that is cut at the end of a line, unless that would lose a long stretch of it. */
export function excerpt(text: string, frame: (text: string) => string = fence): Section {
  const first = (length: number) => {
    const start = head(text, length);
    const lineEnd = start.lastIndexOf('\n');
    return frame(
      `${lineEnd > 0 && length - lineEnd < 200 ? start.slice(0, lineEnd) : start}\n… (cut to fit)`,
    );
  };
  return { whole: text && frame(text), cut: (fits) => longest(text.length - 1, first, fits) };
}
