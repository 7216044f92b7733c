import { z } from 'zod';
import { oneLine } from '../base/printable.js';
import { exitCodeOf, notApproved } from '../base/refusal.js';
import { plural } from '../base/wording.js';
import type { Runtime } from '../config/job.js';
import { selectRequest } from '../config/to-request.js';
import { renderFailure } from '../report/terminal.js';
import { safe } from '../report/terminal/layout.js';
import type { SetupResult } from '../setup/github/setup.js';
import { repeated, Subcommand } from './command.js';
import { linesOf, scrubbed } from './findings.js';
import { requireRepository, withoutToken } from './github.js';
import { answerTo } from './question.js';
import { hasTerminal, print, usesColor } from './terminal.js';

const optionsSchema = z.object({
  dryRun: z.boolean().default(false),
  yes: z.boolean().default(false),
  json: z.boolean().default(false),
  reviewer: z.array(z.string()).default([]),
  var: z.array(z.string()).default([]),
  keyOut: z.string().optional(),
});

export function setupCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'setup',
    'Give GitHub the environments, key, variables, labels and required status that the workflows need.',
    [
      'GH_TOKEN=$(gh auth token) tfseal setup --reviewer acme/platform',
      'tfseal setup --var AWS_REGION=eu-west-1 --var production:AWS_APPLY_ROLE=arn:aws:iam::123456789012:role/apply',
    ],
  )
    .option('--dry-run', 'Show the changes, and make none.')
    .option('--yes', 'Make the changes without asking.')
    .option(
      '--reviewer <[ENV=]NAME>',
      'A user or org/team who approves. Can be repeated. Default: you, where nobody does.',
      repeated,
    )
    .option('--var <[ENV:]NAME=VALUE>', 'A variable that the workflows read. Can be repeated.', repeated)
    .option('--key-out <file>', 'The private key, outside the checkout. Default: the one that init made.')
    .inputs(['config']);

  return command.action(async () => {
    const options = optionsSchema.parse(command.opts());
    const { job, settings } = await command.start(runtime);
    const github = await requireRepository(job, 'setup');
    const { readCheckout } = await import('../setup/github/checkout.js');
    const { setUp } = await import('../setup/github/setup.js');
    const checkout = await readCheckout(withoutToken(job), selectRequest(settings), github, options.keyOut);
    const { name } = checkout.profile;
    const asks = !options.yes && hasTerminal();

    const result = await setUp(
      { ...checkout, reviewers: options.reviewer, variables: options.var, dryRun: options.dryRun },
      {
        ...runtime,
        github,
        async askValue({ name, environment }) {
          const question = `${name}${environment ? ` for ${environment}` : ''} (leave it empty to set it later):`;
          return asks ? answerTo(safe(question) + ' ', runtime) : '';
        },
        async confirm(lines) {
          if (options.yes) return true;
          if (!asks)
            throw notApproved(
              'There is no --yes, and no terminal on which to ask.',
              'Nothing was changed. To make these changes, add --yes.',
            );
          print(runtime.redactor.scrub(listed(`Changes to ${name}:`, lines).join('\n')), process.stderr);
          return (await answerTo('\nMake these changes? Only "yes" is accepted: ', runtime)) === 'yes';
        },
      },
    );
    present(result, name, options, runtime);
  });
}

const listed = (title: string, lines: string[]) =>
  lines.length > 0 ? [title, ...lines.map((line) => `  + ${safe(oneLine(line))}`), ''] : [];

function present(
  result: SetupResult,
  repository: string,
  { json, dryRun }: z.output<typeof optionsSchema>,
  { redactor }: Runtime,
) {
  const clean = (text: string) => redactor.scrub(text);
  const changes = result.changes.map(({ description, made }) => ({ description: clean(description), made }));
  const findings = result.findings.map((finding) => scrubbed(finding, redactor));
  const error = result.error && {
    ...result.error,
    message: clean(result.error.message),
    remedy: clean(result.error.remedy),
    detail: result.error.detail && clean(result.error.detail),
  };
  if (error) process.exitCode = exitCodeOf(error.code);
  if (json) {
    print(JSON.stringify({ ok: !error, repository, dryRun, changes, findings, error }));
    return;
  }

  const those = (made: boolean) =>
    changes.filter((change) => change.made === made).map(({ description }) => description);
  const open = findings.filter(({ level }) => level !== 'ok');
  const toDo = open.filter(({ level }) => level !== 'notice').length;
  const verdict =
    dryRun && changes.length > 0
      ? 'Nothing was changed. Run it without --dry-run to make these changes.'
      : `${changes.length === 0 ? 'Nothing was changed. ' : ''}${toDo > 0 ? `${plural(toDo, 'thing')} still to do.` : `${repository} has what the workflows need.`}`;
  print(
    [
      ...listed(`Changed in ${repository}:`, those(true)),
      ...listed(those(true).length > 0 ? 'Not made:' : `Changes to ${repository}, not made:`, those(false)),
      ...open.flatMap(linesOf),
      ...(error ? [] : [...(open.length > 0 ? [''] : []), verdict]),
    ].join('\n'),
  );
  if (error) print(`\n${renderFailure(error, { color: usesColor(process.stderr) })}`, process.stderr);
}
