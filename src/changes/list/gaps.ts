import { align } from '../diff-values.js';

/** The indexes of the items that go and that come between two that stay. */
interface Gap {
  gone: number[];
  come: number[];
}

/** Where two sequences differ. Equal ends are set aside first, or a repeated item could pair with a far one. */
export function gapsOf(before: string[], after: string[]): Gap[] {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  const middle = (items: string[]) => items.slice(start, items.length - end);
  const gaps: Gap[] = [];
  let open: Gap | undefined;
  for (const [from, to] of align(middle(before), middle(after))) {
    if (from >= 0 && to >= 0) {
      open = undefined;
      continue;
    }
    if (!open) gaps.push((open = { gone: [], come: [] }));
    if (to < 0) open.gone.push(start + from);
    else open.come.push(start + to);
  }
  return gaps;
}
