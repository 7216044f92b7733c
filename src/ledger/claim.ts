import { Refusal, toFailure } from '../base/refusal.js';
import { awaitVisible } from '../base/retry.js';
import { labelOf } from '../base/wording.js';
import type { SealedUnit } from '../seal/manifest.js';
import type { Seal } from '../seal/seal.js';
import type { Ledger, LedgerEntry, LedgerRecord, LedgerUnit, Lineage } from './entry.js';
import { lastStart, newestCode, recentStarts, statusIn } from './history.js';
import { ledgerUnitOf, recordOf } from './record.js';

const clockSkewMs = 5 * 60_000;
const isBefore = (time: string | undefined, moment: string) =>
  time !== undefined && Date.parse(time) < Date.parse(moment) - clockSkewMs;

/** How many commits are placed by their ancestry even though their dates already put them first. */
const placedInAnyCase = 6;

/** One job's right to apply some units of a seal. */
export class Claim {
  readonly #start: LedgerRecord;
  readonly #units: LedgerUnit[];
  readonly #places = new Map<string, Lineage>();
  #seen = new Set<number>();

  constructor(
    private readonly ledger: Ledger,
    private readonly seal: Seal,
    units: SealedUnit[],
    remaining: SealedUnit[],
    grant?: string,
  ) {
    this.#units = units.map((unit) => ledgerUnitOf(unit, 'started'));
    const listed = [...this.#units, ...remaining.map((unit) => ledgerUnitOf(unit, 'remaining'))];
    this.#start = { ...recordOf('start', seal.manifest, listed), seal: seal.sha256, grant };
  }

  /** Refuses a second apply of the seal, and an apply over newer code. */
  async check(): Promise<void> {
    const { createdAt, committedAt = createdAt } = this.seal.manifest;
    // Each apply that went ahead passed this check, so the last one before the plan is the newest code until then.
    const isSettled = (entries: LedgerEntry[]) =>
      isBefore(entries.at(-1)?.recordedAt, createdAt) &&
      this.#units.every((unit) => recentStarts(entries, unit).isSettled);

    const { entries, cutAt } = await this.ledger.read(isSettled);
    this.#seen = new Set(entries.map(({ id }) => id));
    if (cutAt && !(isBefore(cutAt, createdAt) && isBefore(cutAt, committedAt))) {
      throw new Refusal(
        'superseded',
        'So much was recorded since this commit that a newer apply cannot be ruled out.',
        {
          remedy: 'Plan again from a new commit.',
        },
      );
    }
    for (const unit of this.#units) {
      const repeat = entries.find((entry) => entry.seal === this.seal.sha256 && startsUnit(entry, unit));
      if (repeat) throw alreadyApplied(unit.name, ` at ${repeat.recordedAt}`);
      const { grant } = this.#start;
      const used =
        grant &&
        lastStart(
          entries.filter((entry) => entry.grant === grant),
          unit,
        );
      if (used) {
        throw new Refusal(
          'already-applied',
          `This approval was used to apply ${labelOf(unit.name)} at ${used.recordedAt}. What the fresh plan would change has happened since, or failed then.`,
          {
            remedy: 'Review the fresh plan, and approve it anew: by its hash, or in a new pull request.',
          },
        );
      }
    }
    await this.#assertNewest(entries);
  }

  /** Records the start, then looks again: of two racing jobs, the one with the lower ID goes on. */
  async take(): Promise<void> {
    await this.ledger.append(this.#start);
    const between = await this.#entriesSinceCheck();
    for (const unit of this.#units) {
      const rival = between.findLast((entry) => startsUnit(entry, unit));
      if (rival?.seal === this.seal.sha256)
        throw alreadyApplied(unit.name, ' by a job that was a moment faster');
      if (rival) {
        throw new Refusal(
          'superseded',
          `Another job started to apply ${labelOf(unit.name)} while this one ran its checks.`,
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
    const units = this.#units.map((unit) => ({ ...unit, status: statuses.get(unit.name) ?? 'not-started' }));
    await this.ledger.append({ ...this.#start, kind: 'outcome', units });
  }

  /** Goes by what the check saw and not by its highest ID, because a lower one can show up late. */
  async #entriesSinceCheck(): Promise<LedgerEntry[]> {
    const unconfirmed = (why: string) =>
      new Refusal('github-failed', `The start of the apply was recorded, but cannot be confirmed. ${why}`, {
        remedy:
          'Nothing was applied, but this plan is spent. Make a new one (in a workflow, re-run all jobs).',
      });
    const between = await awaitVisible(async () => {
      const { entries } = await this.ledger.read((read) => this.#seen.has(read.at(-1)?.id ?? 0));
      const mine = entries.findLast(({ nonce }) => nonce === this.#start.nonce);
      return mine && entries.filter(({ id }) => id < mine.id && !this.#seen.has(id));
    }).catch((error: unknown) => {
      throw unconfirmed(toFailure(error).message);
    });
    if (!between) throw unconfirmed('The ledger does not show it.');
    return between;
  }

  async #assertNewest(entries: LedgerEntry[]): Promise<void> {
    const { commit, committedAt = '', ref } = this.seal.manifest;
    if (!commit) return;
    const candidates = this.#units
      .flatMap((unit) => newestCode(entries, unit, ref).map((entry) => ({ unit, entry })))
      .sort((a, b) => b.entry.id - a.entry.id);
    for (const { unit, entry } of candidates) {
      if (!entry.commit || entry.commit === commit) continue;
      const datedEarlier = (entry.committedAt ?? '') <= committedAt;
      // Placing costs a request, and every unit may have been applied at a commit of its own.
      const predates = datedEarlier && isBefore(entry.recordedAt, committedAt);
      if (predates && this.#places.size >= placedInAnyCase) continue;
      const place = this.#places.get(entry.commit) ?? (await this.ledger.place(entry.commit, commit));
      this.#places.set(entry.commit, place);
      if (place === 'earlier' || (place === 'unrelated' && datedEarlier)) continue;
      const how = entry.kind === 'start' ? 'applied' : 'found up to date';
      throw new Refusal(
        'superseded',
        `${labelOf(unit.name)} was ${how} at ${entry.commit.slice(0, 7)}, which is later than this plan's ${commit.slice(0, 7)}.`,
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

const startsUnit = (entry: LedgerEntry, unit: LedgerUnit) => statusIn(entry, unit) === 'started';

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
