import { isTeam, type ReviewRule } from '../config/reviews.js';
import {
  type About,
  type Decision,
  type Discounted,
  isUnknown,
  type Known,
  type Person,
  type Unmet,
} from './model.js';
import { loginKey, type Voice } from './votes.js';

/** Who has spoken on one thing, and whose work it is. */
export interface Hearing {
  about: About;
  voices: Known<readonly Voice[]>;
  /** Those who approved the fresh plan itself. That also ends their own request for changes. */
  approvers: readonly string[];
  authors: readonly string[];
  committers: Known<readonly string[]>;
  /** Who made the other work that this may come from. They count here, but are named only if the rule needs them. */
  involved?: readonly string[];
  people: readonly Person[];
}

export const isMet = ({ unmet }: Decision) => unmet.length === 0;

export function joinDecisions(decisions: readonly Decision[]): Decision {
  const counted = new Map(decisions.flatMap((one) => one.counted.map((login) => [loginKey(login), login])));
  const unmet = new Map(decisions.flatMap((one) => one.unmet.map((each) => [JSON.stringify(each), each])));
  return { counted: [...counted.values()].sort(), unmet: [...unmet.values()] };
}

export const undecided = (about: About, cause: string): Decision => ({
  counted: [],
  unmet: [{ about, kind: 'unknown', cause }],
});

/** Holds one thing to the rules that match it. What cannot be told is named only where it could change the result. */
export function tally(rules: readonly ReviewRule[], hearing: Hearing): Decision {
  const { about, voices, committers, approvers, authors } = hearing;
  if (rules.length === 0) return { counted: [], unmet: [] };
  if (isUnknown(voices)) return undecided(about, voices.cannotTell);
  if (isUnknown(committers)) return undecided(about, committers.cannotTell);

  const direct = approvers.map((login): Voice => ({ login, says: 'approves' }));
  const heard = [...new Map([...voices, ...direct].map((voice) => [loginKey(voice.login), voice])).values()];
  const makers = new Map<string, Discounted['why']>([
    ...committers.map((login) => [loginKey(login), 'committer'] as const),
    ...authors.map((login) => [loginKey(login), 'author'] as const),
  ]);
  const involved = new Set(hearing.involved?.map(loginKey));
  const people = new Map(hearing.people.map((person) => [loginKey(person.login), person]));
  const personOf = (login: string): Person =>
    people.get(loginKey(login)) ?? {
      login,
      isBot: false,
      canWrite: { cannotTell: `The access of ${login} to the repository is not known.` },
      teams: {},
    };

  const blocks = heard.flatMap(({ login, says }): Unmet[] => {
    const { isBot, canWrite } = personOf(login);
    if (says !== 'objects' || isBot || canWrite === false) return [];
    return [
      isUnknown(canWrite)
        ? { about, kind: 'unknown', cause: canWrite.cannotTell }
        : { about, kind: 'blocked', by: login },
    ];
  });

  const weigh = (rule: ReviewRule): Decision => {
    const [counted, doubts, discounted]: [string[], string[], Discounted[]] = [[], [], []];
    for (const { login, says } of heard) {
      if (says === 'objects') continue;
      const standing = makers.get(loginKey(login)) ?? standingOf(personOf(login), rule);
      if (standing !== 'entitled' && !isUnknown(standing)) discounted.push({ login, why: standing });
      else if (says !== 'approves') discounted.push({ login, why: says });
      else if (isUnknown(standing)) doubts.push(standing.cannotTell);
      else counted.push(login);
    }
    const missing = rule.count - counted.length;
    const outsiders = counted.filter((login) => !involved.has(loginKey(login)));
    if (missing <= 0) return { counted: outsiders.length >= rule.count ? outsiders : counted, unmet: [] };

    const unable = discounted.filter(({ why }) => why === 'reader' || why === 'bot');
    const barred = [
      ...new Set([...makers.keys(), ...counted, ...unable.map(({ login }) => login)].map(loginKey)),
    ];
    const candidates = rule.from?.filter((entry) => !barred.includes(entry));
    const short: Unmet = { about, kind: 'short', rule, missing, candidates, barred, discounted };
    const causes = doubts.map((cause): Unmet => ({ about, kind: 'unknown', cause }));
    return { counted, unmet: [...causes, short] };
  };
  return joinDecisions([{ counted: [], unmet: blocks }, ...rules.map(weigh)]);
}

function standingOf(
  { login, isBot, canWrite, teams }: Person,
  { from }: ReviewRule,
): Known<'entitled' | Discounted['why']> {
  if (isBot) return 'bot';
  if (canWrite === false) return 'reader';
  const ways = from?.map((entry) =>
    isTeam(entry)
      ? (teams[entry] ?? { cannotTell: `Whether ${login} is in ${entry} is not known.` })
      : entry === loginKey(login),
  ) ?? [true];
  if (!ways.includes(true)) return ways.find(isUnknown) ?? 'not-named';
  return canWrite === true ? 'entitled' : canWrite;
}
