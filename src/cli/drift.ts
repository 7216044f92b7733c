import type { Runtime } from '../config/job.js';
import { driftRequest } from '../config/to-request.js';
import { checkDrift } from '../drift/drift.js';
import { conclude } from '../report/fold/fold.js';
import { engineFlags, onWorkstation, Subcommand } from './command.js';
import { present } from './terminal.js';
import { withWithheld } from './withheld.js';

export function driftCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'drift',
    'Find what differs from the code, and change nothing. Exits 2 on drift.',
    ['tfseal drift', 'tfseal drift envs/app --json'],
  )
    .argument('[dir...]', 'The units to check. Default: all units.')
    .inputs(['workspace', 'var-file', 'plan-args', ...engineFlags]);

  return command.action(async (directories: string[]) => {
    const { job, settings } = await command.start(runtime, directories);
    const request = driftRequest(settings, onWorkstation);
    const { outcome } = await conclude('drift', job, (emit) => checkDrift(job, request, undefined, emit));
    if (outcome.changes) process.exitCode = 2;
    present(await withWithheld(outcome, command, job, settings), runtime, command.format);
  });
}
