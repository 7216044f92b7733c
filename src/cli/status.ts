import { branchOf } from '../base/wording.js';
import type { Runtime } from '../config/job.js';
import { selectRequest } from '../config/to-request.js';
import { statusPage } from '../report/record/status.js';
import { statusOf } from '../select/status.js';
import { Subcommand } from './command.js';
import { presentPage, readLedgerFlag, sourceFor } from './record.js';
import { formatFlag } from './show.js';

export function statusCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'status',
    "Show each unit's applied commit, and what is pending or failed.",
    ['GH_TOKEN=$(gh auth token) tfseal status', 'tfseal status --environment production --format markdown'],
  )
    .addOption(readLedgerFlag())
    .option('--branch <name>', 'The deploy branch. Default: the one whose pushes the workflows plan.')
    .addOption(formatFlag())
    .inputs(['config', 'environment', 'units']);

  return command.action(async () => {
    const { job, settings } = await command.start(runtime);
    const source = await sourceFor(command, job, true);
    const status = await statusOf(selectRequest(settings), source, job);
    const units = status.units.map(({ name, environment, status, commit, pulls, at, detail }) => ({
      ...{ name, environment, status, commit, pulls, at, detail },
    }));
    const branch = source.ref && branchOf(source.ref);
    presentPage(command, job, source, statusPage(status, source.lead), { branch, commit: source.tip, units });
  });
}
