import type { Settings } from '../config/settings.js';
import { isSynced, isTarget, type SyncResult } from '../sync/sync.js';
import type { LedgerEntry } from '../ledger/entry.js';
import { chooseUnits, type Choice } from '../select/choose.js';
import { headOf } from '../git/git.js';
import { idOf, type Unit } from '../kinds/unit.js';
import { readState, stateFile, writeState, type SyncState } from './sync-state.js';

function ignoringState(settings: Settings): Settings {
  return { ...settings, file: { ...settings.file, ignore: [...settings.file.ignore, stateFile] } };
}

/** The targets that read a file which is not as `head` has it. */
export async function uncommittedUnits(settings: Settings, head: string): Promise<Set<string>> {
  const scope = { kind: 'since', base: head, skippable: false, proposal: false } as const;
  const { selected } = await chooseUnits(ignoringState(settings), scope, { keepGoing: true });
  return new Set(selected.filter(isTarget).map(({ name }) => name));
}

/** Chooses targets by the state file, and keeps that file. */
export class Tracker {
  /** Targets with edits that no commit holds. */
  #uncommitted = new Set<string>();

  private constructor(
    private readonly settings: Settings,
    private readonly commit: string,
    private readonly state: SyncState,
  ) {}

  /** Without a commit there is nothing to remember a target by. */
  static async open(settings: Settings): Promise<Tracker | undefined> {
    const head = await headOf(settings.root);
    return head && new Tracker(ignoringState(settings), head.commit, await readState(settings.root));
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
        { id: idOf(unit, this.settings.environment), name, status: 'applied' as const, whole: true, given },
      ];
      return [{ format: 1, kind: 'outcome', id: 0, nonce: '', recordedAt: '', ref, commit, units }];
    });
    const read = () => Promise.resolve({ entries });
    const choice = await chooseUnits(this.settings, { kind: 'ledger', read, ref }, { keepGoing: true });
    for (const unit of choice.selected) {
      if (pending.has(unit.name)) unit.reasons = ['pending since an earlier sync'];
      else if (!targets.has(unit.name)) unit.reasons = ['a new target'];
    }
    const tracked = new Set(all.filter(isTarget).map(({ name }) => name));
    for (const name of [...targets.keys(), ...pending].filter((known) => !tracked.has(known))) {
      targets.delete(name);
      pending.delete(name);
    }
    return choice;
  }

  /** Marks them as pending first, so that a run that is killed forgets none. */
  async start(units: Unit[]): Promise<void> {
    this.#uncommitted = await uncommittedUnits(this.settings, this.commit);
    for (const { name } of units) this.state.pending.add(name);
    await writeState(this.settings.root, this.state);
  }

  async finish({ units, outcome }: SyncResult): Promise<void> {
    const { targets, pending } = this.state;
    const before = await readState(this.settings.root);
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
      outcome.notes.push({ level: 'notice', message });
    }
    // An idle run leaves the file alone, or each commit of it would call for another.
    const forgot = before.targets.size > targets.size || before.pending.size > pending.size;
    if (units.length > 0 || forgot)
      await writeState(this.settings.root, { targets, pending, commit: this.commit });
  }
}
