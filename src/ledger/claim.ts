import { Refusal, toFailure } from '../base/refusal.js';
import { awaitVisible } from '../base/retry.js';
import { labelOf } from '../base/wording.js';
import type { SealedUnit } from '../seal/manifest.js';
import type { Seal } from '../seal/seal.js';
import type { Ledger, LedgerEntry, LedgerRecord } from './entry.js';
import { isAttempt, isClaim, isOpen, type Mark, marksOf, recentAttempts, stateFinder } from './marks.js';
import { isBefore, newestCheck, type Past } from './newest.js';
import { ledgerUnitOf, recordOf, stateOf, totalsOf } from './record.js';
import { jobOf, livenessFinder } from './running.js';

/** One job's right to apply some units of a seal. */
export class Claim {
  readonly #start: LedgerRecord;
  readonly #assertNewest: (past: Past) => Promise<void>;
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
    this.#assertNewest = newestCheck(ledger, manifest);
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
