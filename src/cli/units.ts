import { invalidInput } from '../base/refusal.js';
import type { Runtime } from '../config/job.js';
import { selectRequest } from '../config/to-request.js';
import { eventsOfChoice, fold } from '../report/fold/fold.js';
import { emptyOutcome } from '../report/outcome.js';
import { chooseUnits, everyUnit, type Scope } from '../select/choose.js';
import { Subcommand } from './command.js';
import { present } from './terminal.js';

export const changedSinceFlag = [
  '--changed-since <ref>',
  'Only the units that read a file which differs from the merge base with this ref.',
] as const;

export function scopeOf(command: Subcommand): Scope {
  const base = command.text('changedSince')?.trim();
  if (base === '') throw invalidInput('--changed-since is empty.', 'Name a branch, a tag or a commit.');
  return base ? { kind: 'since', base, skippable: false, proposal: false } : everyUnit;
}

export function unitsCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'units',
    'List units in their order, and why each is chosen. Runs no engine.',
    ['tfseal units', 'tfseal units --changed-since origin/main --json'],
  )
    .option(...changedSinceFlag)
    .inputs(['config', 'environment', 'units']);

  return command.action(async () => {
    const { job, settings } = await command.start(runtime);
    const choice = await chooseUnits(selectRequest(settings), scopeOf(command), job);
    const outcome = fold(emptyOutcome('units'), eventsOfChoice(choice));
    present(outcome, runtime, command.format);
  });
}
