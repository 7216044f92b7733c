import { Option } from 'commander';
import type { Runtime } from '../config/job.js';
import { showPaths } from '../plan/show-several.js';
import { conclude } from '../report/fold/fold.js';
import { secretsOfUnreadStates } from '../secrets/remote-states.js';
import { Subcommand } from './command.js';
import { homeOf } from './store.js';
import { fullFlag, present } from './terminal.js';

export const formatFlag = () =>
  new Option('--format <format>', 'How to print the report.').choices(['text', 'markdown']).default('text');

const details = { json: 'counts', text: 'changes', full: 'all', markdown: 'all' } as const;

export function showCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'show',
    'Print the redacted review of a sealed plan, or of `show -json` files.',
    [
      'tfseal show',
      'terraform show -json tfplan > plan.json && tfseal show plan.json --format markdown',
      'tfseal show envs/*/plan.json',
    ],
  )
    .argument(
      '[path...]',
      'The directory that `tfseal plan` wrote, or JSON plans. Default: .tfseal in the repository.',
    )
    .option(...fullFlag)
    .addOption(formatFlag())
    .inputs(['sha256', 'config']);

  return command.action(async (paths: string[]) => {
    const { job, settings } = await command.start(runtime);
    const { outcome, events } = await conclude('show', job, (emit) =>
      showPaths(job, paths.length > 0 ? paths : [homeOf(job)], settings.sha256, (event) =>
        emit(event.kind === 'plan-read' ? { ...event, detail: details[command.format] } : event),
      ),
    );
    for (const event of events)
      if (event.kind === 'plan-read') job.redactor.add(secretsOfUnreadStates(event.plan));
    present({ ...outcome, promotion: settings.file.promotion }, runtime, command.format);
  });
}
