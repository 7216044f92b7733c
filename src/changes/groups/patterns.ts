import { nameOf } from '../../base/paths.js';
import { stepsOf } from '../addresses.js';
import { holdsHidden } from '../list/change.js';
import { type Member, placeholders } from './model.js';

const { unit, directory, key } = placeholders;
const placeholder = new RegExp(`(${Object.values(placeholders).join('|')})`);
const choices = [[unit], [directory], [key], [unit, key], [directory, key]];
const mostSamples = 5;
/** The values of fewer are easier to read than their pattern. */
const fewestMembers = 4;

export const holdsSign = (text = '') => placeholder.test(text);

/** What each placeholder stands for in one member. */
export type Names = Record<string, string>;

export function namesOf(member: Member): Names {
  const last = stepsOf(member.address).findLast((step) => step.startsWith('[')) ?? '';
  return {
    [unit]: member.unit,
    [directory]: nameOf(member.unit),
    [key]: last.replace(/^\["?|"?\]$/g, ''),
  };
}

/** Gives what a pattern says for one member. */
export function filler(pattern: string): (names: Names) => string {
  const pieces = pattern.split(placeholder);
  return (names) => pieces.reduce((text, piece, at) => text + (at % 2 ? (names[piece] ?? '') : piece), '');
}

function patternsOf(value: string, names: Names): string[] {
  const put = (text: string, mark: string) => (names[mark] ? text.replaceAll(names[mark], mark) : text);
  return choices.map((marks) => marks.reduce(put, value)).filter((pattern) => pattern !== value);
}

/**
 * The values of the members, with a pattern in the place of those that only repeat a name or a key. It is guessed
 * from a few members and then tried on each, so a value is never replaced by a pattern that does not give it back.
 */
export function withPattern(values: string[], members: Names[]): string[] | undefined {
  if (members.length < fewestMembers) return undefined;
  if (values.some((value) => value.includes('‹') || holdsHidden(value))) return undefined;
  const stride = Math.ceil(members.length / mostSamples);
  const guesses = members.flatMap((names, at) =>
    (at + 1) % stride === 0 ? patternsOf(values[at] ?? '', names) : [],
  );
  let best: string[] | undefined;
  // One value may hold a name by chance, and the rest of a table should not be read as its exceptions.
  let most = Math.max(values.length / 2, 1);
  for (const pattern of new Set(guesses)) {
    const fill = filler(pattern);
    const fits = members.map((names, at) => fill(names) === values[at]);
    const fitting = values.filter((_, at) => fits[at]);
    if (fitting.length <= most || fitting.every((value) => value === fitting[0])) continue;
    [best, most] = [values.map((value, at) => (fits[at] ? pattern : value)), fitting.length];
    if (most === values.length) break;
  }
  return best;
}
