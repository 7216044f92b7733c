import type { Runtime } from '../config/job.js';
import { selectRequest } from '../config/to-request.js';
import { parseInitOptions } from '../setup/init/options.js';
import { initJson, initText } from '../setup/init/summary.js';
import { repeated, Subcommand } from './command.js';
import { print, usesColor } from './terminal.js';

export function initCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'init',
    'Write tfseal.yml and the workflows for this repository, and make a key.',
    [
      'tfseal init --owner acme --reviewer acme/platform',
      'tfseal init --owner acme --approval merge --reviewer alice --reviewer bob',
      'tfseal init --owner acme --approval dev=merge --approval production=environment',
    ],
  )
    .option(
      '--approval <[env=]mode>',
      'environment, dispatch or merge. Can be repeated. Default: environment.',
      repeated,
    )
    .option('--trigger <event>', 'merge, or manual if a merge should only plan. Default: merge.')
    .option('--owner <account>', 'The GitHub account that hosts tfseal. Default: the placeholder OWNER.')
    .option('--ref <ref>', 'The tag or commit of tfseal that the workflows use. Default: v1.')
    .option(
      '--reviewer <login>',
      'A user or org/team who approves. Writes a review rule. Can be repeated.',
      repeated,
    )
    .option('--branch <name>', 'The branch to deploy from. Default: the default branch.')
    .option('--key-out <file>', 'The private key, outside the checkout. Default: in your config directory.')
    .option('--dry-run', 'Print the files. Write nothing, and make no key.')
    .inputs(['tool', 'environment']);

  return command.action(async () => {
    const options = parseInitOptions(command.opts());
    const { initialise } = await import('../setup/init/init.js');
    const { job, settings } = await command.start(runtime);
    const result = await initialise(job, selectRequest(settings), options);
    print(
      command.isSet('json') ? JSON.stringify(initJson(result)) : initText(result, usesColor(process.stdout)),
    );
  });
}
