import { checkDrift } from '../drift/drift.js';
import type { Runtime } from '../config/job.js';
import { chooseUnits } from '../select/choose.js';
import { engineFlags, Subcommand } from './command.js';
import { present } from './terminal.js';

export function driftCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'drift',
    'Find what differs from the code, and change nothing. Exits 2 on drift.',
    ['tfseal drift', 'tfseal drift envs/app --json'],
  )
    .argument('[dir...]', 'The units to check. Default: all units.')
    .inputs(['workspace', 'var-file', 'plan-args', ...engineFlags]);

  return command.action(async (directories: string[]) => {
    const job = await command.startJob(runtime, directories);
    const { outcome } = await checkDrift(job, {
      choose: () => chooseUnits(job.settings, { kind: 'all', reason: 'all units' }, { keepGoing: true }),
      disposable: false,
    });
    if (outcome.changes) process.exitCode = 2;
    present(outcome, runtime, command.format);
  });
}
