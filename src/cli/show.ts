import { Option } from 'commander';
import type { Runtime } from '../config/job.js';
import { showPath } from '../plan/show.js';
import { conclude } from '../report/fold/fold.js';
import { secretsOfUnreadStates } from '../secrets/remote-states.js';
import { Subcommand } from './command.js';
import { homeOf } from './store.js';
import { present } from './terminal.js';

export const formatFlag = () =>
  new Option('--format <format>', 'How to print the report.').choices(['text', 'markdown']).default('text');

export function showCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand('show', 'Print the redacted report of a seal, or of a `show -json` file.', [
    'tfseal show',
    'terraform show -json tfplan > plan.json && tfseal show plan.json --format markdown',
  ])
    .argument('[path]', 'A seal or a JSON plan. Default: .tfseal in the repository.')
    .addOption(formatFlag())
    .inputs(['sha256', 'config']);

  return command.action(async (path: string | undefined) => {
    const { job, settings } = await command.start(runtime);
    const { outcome, events } = await conclude('show', job, (emit) =>
      showPath(job, path ?? homeOf(job), settings.sha256, emit),
    );
    for (const event of events)
      if (event.kind === 'plan-read') job.redactor.add(secretsOfUnreadStates(event.plan));
    present(outcome, runtime, command.format);
  });
}
