import { stepsOf } from '../addresses.js';
import { holdsHidden } from '../list/change.js';
import { type Member, placeholders } from './model.js';

const { unit, directory, key } = placeholders;
const placeholder = new RegExp(Object.values(placeholders).join('|'), 'g');
const choices = [[unit], [directory], [key], [unit, key], [directory, key]];
const mostSamples = 5;

function meaningOf(mark: string, member: Member): string {
  if (mark === unit) return member.unit;
  if (mark === directory) return member.unit.slice(member.unit.lastIndexOf('/') + 1);
  const last = stepsOf(member.address).findLast((step) => step.startsWith('[')) ?? '';
  return last.replace(/^\["?|"?\]$/g, '');
}

/** What a pattern says for one member. */
export const fill = (pattern: string, member: Member) =>
  pattern.replace(placeholder, (mark) => meaningOf(mark, member));

function patternsOf(value: string, member: Member): string[] {
  const put = (text: string, mark: string) => text.replaceAll(meaningOf(mark, member) || mark, mark);
  return choices.map((marks) => marks.reduce(put, value)).filter((pattern) => pattern !== value);
}

/**
 * The values of the members, with a pattern in the place of those that only repeat a name or a key. It is guessed
 * from a few members and then tried on each, so a value is never replaced by a pattern that does not give it back.
 */
export function withPattern(values: string[], members: Member[]): string[] | undefined {
  if (values.some((value) => value.includes('‹') || holdsHidden(value))) return undefined;
  const stride = Math.ceil(members.length / mostSamples);
  const guesses = members.flatMap((member, at) =>
    (at + 1) % stride === 0 ? patternsOf(values[at] ?? '', member) : [],
  );
  let best: string[] | undefined;
  // One value may hold a name by chance, and the rest of a table should not be read as its exceptions.
  let most = Math.max(values.length / 2, 1);
  for (const pattern of new Set(guesses)) {
    const fits = members.map((member, at) => fill(pattern, member) === values[at]);
    const fitting = values.filter((_, at) => fits[at]);
    if (fitting.length <= most || fitting.every((value) => value === fitting[0])) continue;
    [best, most] = [values.map((value, at) => (fits[at] ? pattern : value)), fitting.length];
    if (most === values.length) break;
  }
  return best;
}
