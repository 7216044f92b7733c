import { Refusal, toFailure } from '../base/refusal.js';
import { awaitVisible } from '../base/retry.js';
import { labelOf } from '../base/wording.js';
import type { SealedUnit } from '../seal/manifest.js';
import type { Seal } from '../seal/seal.js';
import type { Ledger, LedgerEntry, LedgerRecord, Lineage } from './entry.js';
import {
  isAttempt,
  isClaim,
  isOpen,
  type Mark,
  marksOf,
  recentAttempts,
  stateFinder,
  youngestOf,
} from './marks.js';
import { ledgerUnitOf, recordOf, stateOf, totalsOf } from './record.js';
import { jobOf, livenessFinder } from './running.js';

const clockSkewMs = 5 * 60_000;
const isBefore = (time: string | undefined, moment: string) =>
  time !== undefined && Date.parse(time) < Date.parse(moment) - clockSkewMs;

/** How many commits are placed by their ancestry even though their dates already put them first. */
const placedInAnyCase = 6;

/** Each unit with the marks of its state, newest first. */
type Past = [SealedUnit, Mark[]][];

/** One job's right to apply some units of a seal. */
export class Claim {
  readonly #start: LedgerRecord;
  readonly #places = new Map<string, Lineage>();
  #seen = new Set<number>();
  #startId?: number;

  constructor(
    private readonly ledger: Ledger,
    private readonly seal: Seal,
    private readonly units: SealedUnit[],
    remaining: SealedUnit[],
    approval: Pick<LedgerRecord, 'grant' | 'approvers'> = {},
  ) {
    const { manifest, sha256 } = seal;
    const listed = [
      ...units.map((unit) => ledgerUnitOf(unit, 'started')),
      ...remaining.map((unit) => ledgerUnitOf(unit, 'remaining')),
    ];
    const expiresAt = new Date(
      Date.parse(manifest.createdAt) + manifest.maxAgeMinutes * 60_000,
    ).toISOString();
    this.#start = {
      ...recordOf('start', manifest, listed),
      seal: sha256,
      expiresAt,
      ...approval,
      totals: totalsOf(units),
    };
  }

  /** Refuses a second apply of the seal, an apply over newer code, and one beside another. */
  async check(): Promise<void> {
    const { createdAt, committedAt = createdAt } = this.seal.manifest;
    const { entries, cutAt } = await this.ledger.read();
    if (cutAt && !(isBefore(cutAt, createdAt) && isBefore(cutAt, committedAt))) {
      throw new Refusal(
        'superseded',
        'So much was recorded since this commit that a newer apply cannot be ruled out.',
        {
          remedy: 'Plan again from a new commit.',
        },
      );
    }
    const past = this.#pastIn(entries);
    this.#seen = new Set(past.flatMap(([, marks]) => marks.map(({ id }) => id)));
    for (const [{ name }, marks] of past) {
      const repeat = marks.find((mark) => isClaim(mark) && mark.entry.seal === this.seal.sha256);
      if (repeat) throw alreadyApplied(name, ` at ${repeat.entry.recordedAt}`);
      const { grant } = this.#start;
      const used = grant && marks.find((mark) => isAttempt(mark) && mark.entry.grant === grant);
      if (used) {
        throw new Refusal(
          'already-applied',
          `This approval was used to apply ${labelOf(name)} at ${used.entry.recordedAt}. What the fresh plan would change has happened since, or failed then.`,
          { remedy: 'Review the fresh plan, and approve it anew: by its hash, or in a new pull request.' },
        );
      }
    }
    await this.#assertNewest(past);
    await this.#assertAlone(past);
  }

  /** Records the start, then looks again: of two racing jobs, the one with the lower ID goes on. */
  async take(): Promise<void> {
    await this.ledger.append(this.#start);
    const between = await this.#sinceCheck();
    for (const [{ name }, marks] of between) {
      const rival = marks.findLast(isClaim);
      if (rival?.entry.seal === this.seal.sha256)
        throw alreadyApplied(name, ' by a job that was a moment faster');
      if (rival) {
        throw new Refusal(
          'superseded',
          `Another job started to apply ${labelOf(name)} while this one ran its checks.`,
          {
            remedy: 'Wait for that job, then plan again.',
          },
        );
      }
    }
    await this.#assertNewest(between);
  }

  /** A unit with no result was not started. One that turned out to be up to date is as good as applied. */
  async close(
    results: { sealed: SealedUnit; status: 'applied' | 'failed' | 'not-started' | 'no-changes' }[],
  ): Promise<void> {
    const statuses = new Map(
      results.map(
        ({ sealed, status }) => [sealed.name, status === 'no-changes' ? 'applied' : status] as const,
      ),
    );
    const units = this.units.map((unit) => ledgerUnitOf(unit, statuses.get(unit.name) ?? 'not-started'));
    await this.ledger.append({ ...this.#start, kind: 'outcome', start: this.#startId, units });
  }

  #pastIn(entries: LedgerEntry[]): Past {
    const marksOfState = stateFinder(marksOf(entries));
    return this.units.map((unit) => [unit, marksOfState(stateOf(unit))]);
  }

  /** Goes by what the check saw and not by its highest ID, because a lower one can show up late. */
  async #sinceCheck(): Promise<Past> {
    const unconfirmed = (why: string) =>
      new Refusal('github-failed', `The start of the apply was recorded, but cannot be confirmed. ${why}`, {
        remedy:
          'Nothing was applied, but this plan is spent. Make a new one (in a workflow, re-run all jobs).',
      });
    const between = await awaitVisible(async (): Promise<Past | undefined> => {
      const { entries } = await this.ledger.read();
      const mine = entries.findLast(({ nonce }) => nonce === this.#start.nonce);
      this.#startId = mine?.id;
      const isNew = ({ id }: Mark) => id < (mine?.id ?? 0) && !this.#seen.has(id);
      return mine && this.#pastIn(entries).map(([unit, marks]) => [unit, marks.filter(isNew)]);
    }).catch((error: unknown) => {
      throw unconfirmed(toFailure(error).message);
    });
    if (!between) throw unconfirmed('The ledger does not show it.');
    return between;
  }

  /** If the other job cannot be looked up, the state lock decides. */
  async #assertAlone(past: Past): Promise<void> {
    const livenessOf = livenessFinder(this.ledger);
    for (const [{ name }, marks] of past) {
      for (const { entry } of recentAttempts(marks).filter(isOpen)) {
        if ((await livenessOf(entry)) !== 'running') continue;
        throw new Refusal('state-locked', `${labelOf(name)} is being applied by ${jobOf(entry)}.`, {
          remedy:
            'Nothing was applied. Wait for that apply to end, then plan again, as it changes the state.',
        });
      }
    }
  }

  async #assertNewest(past: Past): Promise<void> {
    const { commit, committedAt = '', ref } = this.seal.manifest;
    if (!commit) return;
    const candidates = past
      .flatMap(([{ name }, marks]) => newestCode(marks, ref).map((mark) => ({ name, mark })))
      .sort((a, b) => b.mark.id - a.mark.id);
    for (const { name, mark } of candidates) {
      const { entry } = mark;
      if (!entry.commit || entry.commit === commit) continue;
      const datedEarlier = (entry.committedAt ?? '') <= committedAt;
      // Placing costs a request, and every unit may have been applied at a commit of its own.
      const predates = datedEarlier && isBefore(entry.recordedAt, committedAt);
      if (predates && this.#places.size >= placedInAnyCase) continue;
      const place = this.#places.get(entry.commit) ?? (await this.ledger.place(entry.commit, commit));
      this.#places.set(entry.commit, place);
      if (place === 'earlier' || (place === 'unrelated' && datedEarlier)) continue;
      const how = isAttempt(mark) ? 'applied' : 'found up to date';
      throw new Refusal(
        'superseded',
        `${labelOf(name)} was ${how} at ${entry.commit.slice(0, 7)}, which is later than this plan's ${commit.slice(0, 7)}.`,
        {
          remedy:
            place === 'later'
              ? 'Plan again from the newest commit. To roll back, revert in a new commit.'
              : 'That commit is on another line of history. Merge it, or make a new commit to replace it, and plan again.',
        },
      );
    }
  }
}

/**
 * The marks that may show newer code than a plan's. A commit that needed no change counts, as it may be the
 * revert of the plan's. A re-run can record an old commit last, so the newest commit is taken as well.
 */
function newestCode(marks: Mark[], ref: string | undefined): Mark[] {
  const unchanged = marks.filter(({ entry, unit }) => entry.ref === ref && unit.status === 'unchanged');
  return [...recentAttempts(marks), unchanged[0], youngestOf(unchanged)].filter((mark) => mark !== undefined);
}

export function alreadyApplied(name: string, when = ''): Refusal {
  return new Refusal(
    'already-applied',
    `An apply of this plan of ${labelOf(name)} was already started${when}.`,
    {
      remedy:
        'A plan is good for one attempt. Make a new plan (in a workflow, re-run all jobs) and review that one. If that apply could not store its state, push the rescued state first: a full re-run discards its artifact.',
    },
  );
}
