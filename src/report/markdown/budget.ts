import type { Section } from './section.js';

/** What a text takes of the limit, with the blank line that follows it. */
export type Cost = (text: string) => number;

export type Layout = Map<Section, string>;

export function costOf(texts: Iterable<string>, cost: Cost): number {
  return [...texts].reduce((sum, text) => sum + cost(text), 0);
}

/** Serves sections in order. One that is too long at first takes half of what is left, so the next are heard. */
export function byPriority(sections: Section[], room: number, cost: Cost): Layout {
  const layout: Layout = new Map();
  let left = room;
  const place = (section: Section, forms: (string | undefined)[], share: number) => {
    left += cost(layout.get(section) ?? '');
    const text =
      forms.find((form) => form !== undefined && cost(form) <= left) ??
      section.cut((candidate) => cost(candidate) <= left * share);
    layout.set(section, text);
    left -= cost(text);
  };
  for (const section of sections) place(section, [section.least, section.compact, section.whole], 0.5);
  for (const section of sections) place(section, [section.whole, section.compact], 1);
  return layout;
}

/** Below this, a cut diff would show little more than its frame. */
const leastUseful = 700;

/** Gives equal shares to as many sections, from the first, as can use one. What a short one leaves, the rest get. */
export function fairly(sections: Section[], room: number, cost: Cost): Layout {
  const chosen: { section: Section; size: number }[] = [];
  let promised = 0;
  for (const section of sections) {
    const size = cost(section.whole);
    promised += Math.min(size, leastUseful);
    if (promised > room && chosen.length > 0) break;
    chosen.push({ section, size });
  }

  const layout: Layout = new Map();
  let left = room;
  for (const [index, { section, size }] of chosen.toSorted((a, b) => a.size - b.size).entries()) {
    const share = left / (chosen.length - index);
    const text = size <= share ? section.whole : section.cut((candidate) => cost(candidate) <= share);
    layout.set(section, text);
    left -= cost(text);
  }
  return layout;
}
