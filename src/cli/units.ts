import { conclude } from '../report/conclude.js';
import { describeChoice } from '../plan/matrix/discover.js';
import type { Runtime } from '../config/job.js';
import { chooseUnits, type Scope } from '../select/choose.js';
import { Refusal } from '../base/refusal.js';
import { Subcommand } from './command.js';
import { present } from './terminal.js';

export const changedSinceFlag = [
  '--changed-since <ref>',
  'Only the units that read a file which differs from the merge base with this ref.',
] as const;

export function scopeOf(command: Subcommand): Scope {
  const base = command.text('changedSince')?.trim();
  if (base === '')
    throw new Refusal('invalid-input', '--changed-since is empty.', {
      remedy: 'Name a branch, a tag or a commit.',
    });
  return base
    ? { kind: 'since', base, skippable: false, proposal: false }
    : { kind: 'all', reason: 'all units' };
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
    const job = await command.startJob(runtime);
    const outcome = await conclude('units', job, async (filled) => {
      describeChoice(await chooseUnits(job.settings, scopeOf(command)), filled);
    });
    present(outcome, runtime, command.format);
  });
}
