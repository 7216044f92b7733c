import type { Note } from '../base/events.js';
import type { ProcessHost } from '../base/process.js';
import type { Refusal } from '../base/refusal.js';
import { few } from '../base/wording.js';
import type { SelectRequest } from '../config/requests.js';
import type { Diff } from '../git/history.js';
import { kindOf, kinds } from '../kinds/registry.js';
import type { Unit } from '../kinds/unit.js';
import { configsBefore } from './former.js';

export interface Omitted {
  /** The units that would be planned if their own code did not leave them out, with the reason. */
  leftOut?: Map<string, string>;
  /** Set if that could not be told of a chosen unit. It stays chosen, and a job that plans refuses with this. */
  doubt?: Refusal;
}

export interface Purpose {
  request: SelectRequest;
  host: ProcessHost;
  /** Set if no apply follows the plans. */
  onlyPlans: boolean;
}

/** Asks each kind which of the wanted units their code leaves out. */
export async function omittedAmong(
  units: Unit[],
  isWanted: (unit: Unit) => boolean,
  { request, host, onlyPlans }: Purpose,
): Promise<Omitted> {
  const commands = onlyPlans ? ['plan'] : ['plan', 'apply', ...(request.destroys ? ['destroy'] : [])];
  const leftOut = new Map<string, string>();
  let doubt: Refusal | undefined;
  for (const kind of kinds) {
    const answer = await kind.leftOut?.({ root: request.root, units, isWanted, commands, host });
    for (const unit of answer?.reasons.size ? units.filter(isWanted) : []) {
      const reason = answer?.reasons.get(unit.name);
      if (reason) leftOut.set(unit.name, reason);
    }
    doubt ??= answer?.doubt;
  }
  return { ...(leftOut.size > 0 && { leftOut }), ...(doubt && { doubt }) };
}

/** The units that a changed unit may have kept out until now. No file of their own shows that. */
export async function freedUnits(units: Unit[], diffs: Map<string, Diff>): Promise<Map<string, string>> {
  const freed = new Map<string, string>();
  for (const unit of units) {
    const [diff, kind] = [diffs.get(unit.name), kindOf(unit)];
    if (!diff || unit.dependsOn.length === 0 || !kind.mayHaveKeptOut?.(unit, await configsBefore(diff)))
      continue;
    for (const name of unit.dependsOn) freed.set(name, `${unit.name} may have excluded it until now`);
  }
  return freed;
}

export function omittedNotes({ leftOut, doubt }: Omitted): Note[] {
  const notes: Note[] = [];
  if (leftOut?.size) {
    const message = `Left out, as the code excludes ${leftOut.size > 1 ? 'them' : 'it'}: ${few([...leftOut.keys()])}.`;
    notes.push({ level: 'notice', message, table: [['Unit', 'Why it is excluded'], ...leftOut] });
  }
  if (doubt)
    notes.push({
      level: 'notice',
      message: `${doubt.message} Until that is known, the block excludes nothing.`,
    });
  return notes;
}
