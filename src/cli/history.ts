import { invalidInput } from '../base/refusal.js';
import type { Runtime } from '../config/job.js';
import { selectRequest } from '../config/to-request.js';
import { cleanPath } from '../config/values.js';
import type { Cursor } from '../ledger/attempts.js';
import { historyPage } from '../report/record/history.js';
import { pastApplies } from '../select/applies.js';
import { fromRoot, Subcommand } from './command.js';
import { presentPage, readLedgerFlag, sourceFor } from './record.js';
import { formatFlag } from './show.js';

export function historyCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand('history', 'Show who applied what, when, and on whose approval.', [
    'GH_TOKEN=$(gh auth token) tfseal history',
    'tfseal history envs/production/app --json',
  ])
    .argument('[unit]', "The unit's name or directory. Default: all units.")
    .addOption(readLedgerFlag())
    .option('--limit <count>', 'How many applies to show. One can have several units.', '100')
    .option('--before <place>', 'Go on where an earlier `history` stopped. It prints the value.')
    .addOption(formatFlag())
    .inputs(['config', 'environment', 'units']);

  return command.action(async (unit: string | undefined) => {
    const window = { limit: limitOf(command.text('limit')), from: cursorOf(command.text('before')) };
    const { job, settings } = await command.start(runtime);
    const request = selectRequest(settings);
    const named = unit === undefined ? [] : spellingsOf(unit, job.root);
    const source = await sourceFor(command, job, false);
    const past = await pastApplies({ ...request, units: [...named, ...request.units] }, window, source, job);
    const before = past.rest && `${past.rest.cursor.page}-${past.rest.cursor.before}`;
    presentPage(command, job, source, historyPage(past, source.lead, `--before ${before}`), {
      entries: past.entries,
      older: past.rest && { before, since: past.rest.since },
    });
  });
}

/** A name is the same in every directory, and a path is not. */
function spellingsOf(unit: string, root: string): string[] {
  if (unit.trim() === '')
    throw invalidInput('The name of the unit is empty.', 'Name a unit, or leave it out.');
  return /^\.\.?(\/|$)/.test(unit) ? [fromRoot(root, unit)] : [cleanPath(unit), fromRoot(root, unit)];
}

function limitOf(text = ''): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw invalidInput('--limit is not a whole number above zero.', 'Give one, such as 20.');
}

function cursorOf(text: string | undefined): Cursor | undefined {
  if (text === undefined) return undefined;
  const [, page, before] = /^([1-9]\d{0,8})-(\d{1,15})$/.exec(text) ?? [];
  if (page && before) return { page: Number(page), before: Number(before) };
  throw invalidInput(
    '--before is not a position in the history.',
    'Give the value that `tfseal history` printed at its end.',
  );
}
