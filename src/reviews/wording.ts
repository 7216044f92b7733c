import { addTo } from '../base/memo.js';
import { few, labelOf, plural } from '../base/wording.js';
import { isTeam, type ReviewRule } from '../config/reviews.js';
import type { About, Decision, Discounted, Unmet } from './model.js';

type Short = Extract<Unmet, { kind: 'short' }>;

const reasons: Record<Discounted['why'], (login: string) => string> = {
  author: (login) => `${login} is the author, and does not count.`,
  committer: (login) => `${login} committed to the pull request, and does not count.`,
  bot: (login) => `${login} is a bot, and does not count.`,
  reader: (login) => `${login} has no write access, and does not count.`,
  'not-named': (login) => `${login} approved, but this rule asks for someone else.`,
  lapsed: (login) => `The approval of ${login} lapsed, because this has changed since.`,
  unseen: (login) => `${login} approved before this change was shown, so that approval does not count.`,
  spent: (login) => `The approval of ${login} was used by an earlier apply.`,
  dismissed: (login) => `The review of ${login} was dismissed.`,
};

const mostReasons = 5;
export const longestStatus = 140;

const either = (items: readonly string[]) =>
  items.length > 8 ? few(items, 8) : new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

const nameOf = (about: About) =>
  about.kind === 'unit' ? labelOf(about.name) : `the change to ${few(about.files, 3) || 'guarded files'}`;

function scopeOf({ types, actions }: ReviewRule): string {
  if (!types && !actions) return '';
  return ` to ${actions ? either(actions) : 'change'} ${types ? either(types) : 'resources'}`;
}

function needOf({ rule, missing, candidates, barred }: Short): string {
  const amount = plural(missing, missing < rule.count ? 'more approval' : 'approval');
  if (candidates) return candidates.length > 0 ? `${amount} from ${either(candidates)}` : amount;
  return `${amount} from anyone with write access${barred.length > 0 ? ` but ${either(barred)}` : ''}`;
}

const isHopeless = ({ candidates, missing }: Short) =>
  candidates !== undefined && !candidates.some(isTeam) && candidates.length < missing;

/** A merged change keeps the rules from before it, so naming more people is too late for that one. */
const wayPastRule = (isMerged: boolean) =>
  isMerged
    ? 'Revert the change. Once a run has found nothing to apply, have someone else make it again.'
    : 'Have someone else make the change, or first name more people in `reviews`.';

function detailOf(unmet: Unmet, isMerged: boolean): string {
  if (unmet.kind === 'unknown') return `the reviews cannot be checked. ${unmet.cause}`;
  if (unmet.kind === 'blocked') return `${unmet.by} requested changes, and has not approved since.`;
  const { rule, discounted } = unmet;
  const others = discounted.length - mostReasons;
  return [
    `needs ${needOf(unmet)}${scopeOf(rule) && `,${scopeOf(rule)}`}.`,
    ...discounted.slice(0, mostReasons).map(({ login, why }) => reasons[why](login)),
    ...(others > 0 ? [`The same goes for ${plural(others, 'other review')}.`] : []),
    ...(isHopeless(unmet)
      ? [
          `The rule names ${few(rule.from ?? [])}, and too few of them can approve this. ${wayPastRule(isMerged)}`,
        ]
      : []),
  ].join(' ');
}

/**
 * One line of plain text for each thing that is needed, with all the units that need it. `pulls` adds the pull request,
 * for a reader who is not on its page.
 */
export function unmetLines({ unmet }: Decision, { pulls = false, merged = false } = {}): string[] {
  const groups = new Map<string, string[]>();
  for (const one of unmet) {
    const { pull } = one.about;
    addTo(
      groups,
      `${pulls && pull !== undefined ? ` (#${pull})` : ''}: ${detailOf(one, merged)}`,
      nameOf(one.about),
    );
  }
  return [...groups].map(([detail, names]) => `${few([...new Set(names)], 3)}${detail}`);
}

/** The description of a commit status. */
export function statusLine({ counted, unmet }: Decision): string {
  const gravest =
    unmet.find(({ kind }) => kind === 'unknown') ?? unmet.find(({ kind }) => kind === 'blocked') ?? unmet[0];
  if (!gravest) return fit(counted.length > 0 ? `Approved by ${few(counted)}` : 'No rule asks for a review');
  if (gravest.kind === 'unknown') return fit(`Cannot check the reviews. ${gravest.cause}`);
  if (gravest.kind === 'blocked') return fit(`${gravest.by} requested changes`);
  const shortOf = (one: Unmet) => (one.kind === 'short' ? needOf({ ...one, barred: [] }) : undefined);
  const alike = unmet.filter((one) => shortOf(one) === shortOf(gravest));
  const names = few([...new Set(alike.map(({ about }) => nameOf(about)))], 2);
  const more = alike.length < unmet.length ? '. The comment lists more' : '';
  return fit(`Needs ${shortOf(gravest) ?? ''} for ${names}${more}`);
}

/** GitHub refuses a description that is longer, or that holds a character of four bytes. */
function fit(text: string): string {
  const plain = text.replace(/[\u{10000}-\u{10FFFF}]/gu, '?').replace(/\s+/g, ' ');
  return plain.length > longestStatus ? `${plain.slice(0, longestStatus - 1)}…` : plain;
}
