import { type Emit, noticed } from '../base/events.js';
import type { Job } from '../config/job.js';
import type { SelectRequest } from '../config/requests.js';
import { headOf } from '../git/git.js';
import { idOf, type Unit } from '../kinds/unit.js';
import type { LedgerEntry } from '../ledger/entry.js';
import { type Choice, chooseUnits } from '../select/choose.js';
import { readState, stateFile, type SyncState, writeState } from './state.js';
import { isSynced, isTarget, type Synced } from './synced.js';

function ignoringState(request: SelectRequest): SelectRequest {
  return { ...request, config: { ...request.config, ignore: [...request.config.ignore, stateFile] } };
}

/** The targets that read a file which is not as `head` has it. */
export async function uncommittedUnits(job: Job, request: SelectRequest, head: string): Promise<Set<string>> {
  const scope = { kind: 'since', base: head, skippable: false, proposal: false } as const;
  const { selected } = await chooseUnits(ignoringState(request), scope, job, { keepGoing: true });
  return new Set(selected.filter(isTarget).map(({ name }) => name));
}

/** Chooses targets by the state file, and keeps that file. */
export class Tracker {
  /** Targets with edits that no commit holds. */
  #uncommitted = new Set<string>();

  private constructor(
    private readonly job: Job,
    private readonly request: SelectRequest,
    private readonly commit: string,
    private readonly state: SyncState,
  ) {}

  /** Without a commit there is nothing to remember a target by. */
  static async open(job: Job, request: SelectRequest): Promise<Tracker | undefined> {
    const head = await headOf(job.root, job);
    return head && new Tracker(job, ignoringState(request), head.commit, await readState(job.root));
  }

  async select({ all }: Choice): Promise<Choice> {
    const { targets, pending } = this.state;
    const ref = stateFile;
    const entries = all.flatMap((unit): LedgerEntry[] => {
      const { name } = unit;
      const commit = targets.get(name);
      if (!commit || pending.has(name)) return [];
      // The file knows only commits, so other values count as unchanged.
      const given = unit.given?.digest;
      const units = [
        { id: idOf(unit, this.request.environment), name, status: 'applied' as const, whole: true, given },
      ];
      return [{ format: 1, kind: 'outcome', id: 0, nonce: '', recordedAt: '', ref, commit, units }];
    });
    const read = () => Promise.resolve({ entries });
    const choice = await chooseUnits(this.request, { kind: 'ledger', read, ref }, this.job, {
      keepGoing: true,
    });
    const explain = (unit: Unit): Unit => {
      if (pending.has(unit.name)) return { ...unit, reasons: ['pending since an earlier sync'] };
      return targets.has(unit.name) ? unit : { ...unit, reasons: ['a new target'] };
    };
    const selected = new Map(choice.selected.map((unit) => [unit.name, explain(unit)]));
    const tracked = new Set(all.filter(isTarget).map(({ name }) => name));
    for (const name of [...targets.keys(), ...pending].filter((known) => !tracked.has(known))) {
      targets.delete(name);
      pending.delete(name);
    }
    return {
      ...choice,
      all: choice.all.map((unit) => selected.get(unit.name) ?? unit),
      selected: [...selected.values()],
    };
  }

  /** Marks them as pending first, so that a run that is killed forgets none. */
  async start(units: Unit[]): Promise<void> {
    this.#uncommitted = await uncommittedUnits(this.job, this.request, this.commit);
    for (const { name } of units) this.state.pending.add(name);
    await writeState(this.request.root, this.state);
  }

  async finish(units: Synced[], emit: Emit): Promise<undefined> {
    const { targets, pending } = this.state;
    const before = await readState(this.request.root);
    const edited: string[] = [];
    for (const synced of units) {
      const { name } = synced.unit;
      // If such an edit were thrown away, no commit would show that the target has it.
      if (isSynced(synced) && this.#uncommitted.has(name)) edited.push(name);
      if (!isSynced(synced) || this.#uncommitted.has(name)) pending.add(name);
      else {
        targets.set(name, this.commit);
        pending.delete(name);
      }
    }
    if (edited.length > 0) {
      const message = `These have uncommitted edits, so the next sync plans them again: ${edited.join(', ')}.`;
      emit(noticed(message));
    }
    // An idle run leaves the file alone, or each commit of it would call for another.
    const forgot = before.targets.size > targets.size || before.pending.size > pending.size;
    if (units.length > 0 || forgot)
      await writeState(this.request.root, { targets, pending, commit: this.commit });
  }
}
