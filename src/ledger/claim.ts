import { Refusal, toFailure } from '../base/refusal.js';
import { awaitVisible } from '../base/retry.js';
import { approveByHash } from '../base/way-out.js';
import { labelOf } from '../base/wording.js';
import type { Proof } from '../seal/approval.js';
import { ascending } from '../seal/coverage.js';
import type { SealedUnit } from '../seal/manifest.js';
import { markOfChange } from '../seal/review.js';
import type { Seal } from '../seal/seal.js';
import { assertBreakGlassOrder } from './break-glass.js';
import type { Ledger, LedgerEntry, LedgerRecord, LedgerUnit } from './entry.js';
import { isAttempt, isClaim, isOpen, type Mark, marksOf, recentAttempts, stateFinder } from './marks.js';
import { assertWithinReach, newestCheck } from './newest.js';
import { ledgerUnitOf, recordOf, stateOf, totalsOf } from './record.js';
import { jobOf, livenessFinder } from './running.js';

/** Each unit with the marks of its state, newest first. */
type Past = [SealedUnit, Mark[]][];

/** As many as a comment can have shown. */
const mostChanges = 500;

/** One job's right to apply some units of a seal. */
export class Claim {
  readonly #start: LedgerRecord;
  readonly #assertNewest: (past: Past) => Promise<void>;
  readonly #started: LedgerUnit[];
  #seen = new Set<number>();
  #startId?: number;

  constructor(
    private readonly ledger: Ledger,
    private readonly seal: Seal,
    private readonly units: SealedUnit[],
    remaining: SealedUnit[],
    {
      pulls,
      approversOf,
      ...approval
    }: Pick<LedgerRecord, 'grant' | 'approvers'> & Pick<Proof, 'pulls' | 'approversOf'> = {},
  ) {
    const { manifest, sha256 } = seal;
    this.#assertNewest = newestCheck(ledger, manifest);
    let room = mostChanges;
    this.#started = units.map((unit) => {
      const changes = Object.values(unit.plan?.review.changes ?? {}).map(markOfChange);
      const fits = changes.length > 0 && changes.length <= room;
      if (fits) room -= changes.length;
      const covered = { ...unit, pulls: pulls?.get(unit.name) ?? unit.pulls };
      const approvers = approversOf?.get(unit.name);
      return { ...ledgerUnitOf(covered, 'started'), approvers, changes: fits ? changes : undefined };
    });
    const listed = [...this.#started, ...remaining.map((unit) => ledgerUnitOf(unit, 'remaining'))];
    const expiresAt = new Date(
      Date.parse(manifest.createdAt) + manifest.maxAgeMinutes * 60_000,
    ).toISOString();
    this.#start = {
      ...recordOf('start', manifest, listed),
      ...(pulls && { pulls: ascending([...(manifest.pulls ?? []), ...[...pulls.values()].flat()]) }),
      seal: sha256,
      expiresAt,
      ...approval,
      totals: totalsOf(units),
    };
  }

  /** Refuses a second apply of the seal, an apply over newer code, and one beside another. */
  async check(): Promise<void> {
    const { entries, cutAt } = await this.ledger.read();
    assertWithinReach(cutAt, this.seal.manifest);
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
          `This approval was used to apply ${labelOf(name)} at ${used.entry.recordedAt}. Either that apply failed, or something has changed since, so the fresh plan needs a new approval.`,
          approveByHash(),
        );
      }
    }
    await assertBreakGlassOrder(this.ledger, this.seal.manifest, past);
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
    const units = this.#started.map((unit): LedgerUnit => ({
      ...unit,
      status: statuses.get(unit.name) ?? 'not-started',
    }));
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
        remedy: 'Nothing was applied, but this plan cannot be used again. Make a new one.',
        way: { kind: 'plan-again' },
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
    if (!between) throw unconfirmed('The record of applies does not show it.');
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
        'A plan is good for one attempt. Make a new plan and review that one. If that apply could not store its state, push the rescued state first: a full re-run discards its artifact.',
    },
  );
}
