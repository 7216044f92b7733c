import type { Note } from '../base/events.js';
import type { Job } from '../config/job.js';
import { strayConfigNotes } from '../config/strays.js';
import type { GateSource } from '../gate/gate.js';
import { ruleChangeNotes } from '../gate/rule-changes.js';
import type { Choice } from '../select/choose.js';

/** What a reviewer has to know about the rules that the chosen units are planned under. */
export async function ruleNotesOf(choice: Choice, job: Job, { base, previous }: GateSource): Promise<Note[]> {
  const units = [...choice.selected, ...choice.followers];
  const bases = units.flatMap(({ name }): [string, string][] => {
    const commit = choice.bases?.get(name) ?? previous;
    return commit === undefined ? [] : [[name, commit]];
  });
  // A pull request is graded by the rules of its base, and the gate itself tells of its edits.
  const changes = base === undefined ? await ruleChangeNotes(job, new Map(bases)) : [];
  return [...changes, ...(await strayConfigNotes(job, units))];
}
