import colors from 'picocolors';
import { stripControls } from '../base/printable.js';
import { few, labelOf } from '../base/wording.js';
import type { Runtime } from '../config/job.js';
import type { Initialised } from '../setup/init/init.js';
import { parseInitOptions } from '../setup/init/options.js';
import { repeated, Subcommand } from './command.js';
import { print, usesColor } from './terminal.js';

export function initCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'init',
    'Write tfseal.yml and the workflows for this repository, and make a key.',
    ['tfseal init --owner acme --reviewer acme/platform', 'tfseal init --owner acme --approval dispatch'],
  )
    .option('--approval <mode>', 'environment, dispatch or merge. Default: environment.')
    .option('--owner <account>', 'The GitHub account that hosts tfseal. Default: the placeholder OWNER.')
    .option('--ref <ref>', 'The tag or commit of tfseal that the workflows use. Default: v1.')
    .option('--reviewer <login>', 'A user or org/team who approves. Can be repeated. Default: you.', repeated)
    .option('--branch <name>', 'The branch to deploy from. Default: the default branch.')
    .option('--key-out <file>', 'The private key, outside the checkout. Default: in your config directory.')
    .option('--dry-run', 'Print the files. Write nothing, and make no key.')
    .inputs(['tool', 'environment']);

  return command.action(async () => {
    const options = parseInitOptions(command.opts());
    const { initialise } = await import('../setup/init/init.js');
    const result = await initialise(await command.startJob(runtime), options);
    print(command.isSet('json') ? JSON.stringify(jsonOf(result)) : textOf(result));
  });
}

function jsonOf({ project, files, key, steps, notes }: Initialised) {
  const { tool, engine, terragrunt, approval, branch, environments, remote, dryRun } = project;
  return {
    ok: true,
    repository: remote && `${remote.owner}/${remote.repo}`,
    ...{ branch, approval, tool, version: engine.version, terragrunt: terragrunt?.version, environments },
    units: project.units.map(({ name, environment }) => ({ name, environment })),
    clouds: project.clouds.map(({ name }) => name),
    files: files.map(({ text, ...file }) => (dryRun ? { ...file, text } : file)),
    key,
    commands: steps.flatMap(({ commands }) => commands),
    notes,
  };
}

function textOf({ project, files, key, steps, notes }: Initialised): string {
  const { bold, dim, yellow } = colors.createColors(usesColor(process.stdout));
  const { tool, engine, terragrunt, remote, dryRun } = project;
  const rows = (pairs: (string | undefined)[][]) =>
    pairs.flatMap(([name = '', value]) => (value ? `  ${name.padEnd(14)}${stripControls(value)}` : []));
  const words = { new: dryRun ? 'Would write' : 'Wrote', same: 'Up to date', kept: 'Kept yours' };
  const sections = [
    ...(dryRun ? files.map(({ path, text }) => [bold(`==> ${path}`), text.trimEnd()]) : []),
    [
      bold('Found'),
      ...rows([
        ['Repository', remote && `${remote.owner}/${remote.repo}`],
        ['Branch', project.branch],
        [
          'Units',
          few(
            project.units.map(({ name }) => labelOf(name)),
            8,
          ),
        ],
        ['Environments', few(project.environments, 8)],
        ['Engine', `${tool} ${engine.version} (${engine.source})`],
        ['Terragrunt', terragrunt && `${terragrunt.version} (${terragrunt.source})`],
        ['Cloud', project.clouds.map(({ name }) => name).join(', ')],
      ]),
    ],
    [
      bold('Files'),
      ...rows(files.map(({ path, status }) => [words[status], path])),
      ...rows([
        ['Private key', key && `${key.path} (${key.made ? 'new' : 'kept'}; keep a copy for recovery)`],
      ]),
    ],
    notes.length > 0 ? [bold(yellow('Check')), ...notes.map((note) => `  - ${stripControls(note)}`)] : [],
    ...steps.map(({ title, commands }) => [dim(`# ${title}`), ...commands]),
    dryRun
      ? []
      : [
          `Run ${steps.length > 0 ? 'those commands, then ' : ''}\`tfseal doctor\`. Then commit the files and open a pull request.`,
        ],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
