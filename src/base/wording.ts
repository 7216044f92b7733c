/** The first items of a list, and how many more there are. */
export function few(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most).join(', ');
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export const short = (commit: string) => (/^[0-9a-f]{40,64}$/.test(commit) ? commit.slice(0, 7) : commit);

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The unit at the top of the repository is named `.`, which reads as punctuation. */
export const labelOf = (name: string) => name.replace(/^\.(?=$|[@:])/, '(root)');

const minute = 60_000;

export function durationOf(ms: number): string {
  const [amount, unit] =
    ms < 2 * minute
      ? [ms / 1000, 'second']
      : ms < 180 * minute
        ? [ms / minute, 'minute']
        : [ms / (60 * minute), 'hour'];
  return plural(Math.round(amount * 10) / 10, unit);
}

export const branchOf = (ref: string) => ref.replace(/^refs\/(heads|tags)\//, '');

const lettersOf = (text: string) => text.split('').sort().join('');

export const isAnagram = (one: string, other: string) => lettersOf(one) === lettersOf(other);
