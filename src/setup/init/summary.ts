import colors from 'picocolors';
import { stripControls } from '../../base/printable.js';
import { few, labelOf } from '../../base/wording.js';
import type { Initialised } from './init.js';

export function initJson({ project, stages, files, key, commands, notes }: Initialised) {
  const { tool, engine, terragrunt, trigger, branch, environments, remote, dryRun } = project;
  return {
    ok: true,
    repository: remote && `${remote.owner}/${remote.repo}`,
    approval: project.approval.others,
    stages: stages.map(({ environment, approval }) => ({ environment, approval })),
    ...{ branch, trigger, tool, version: engine.version, terragrunt: terragrunt?.version, environments },
    units: project.units.map(({ name, environment }) => ({ name, environment })),
    clouds: project.clouds.map(({ name }) => name),
    files: files.map(({ text, ...file }) => (dryRun ? { ...file, text } : file)),
    key,
    commands,
    notes,
  };
}

export function initText(
  { project, stages, files, key, commands, notes }: Initialised,
  color: boolean,
): string {
  const { bold, yellow } = colors.createColors(color);
  const { tool, engine, terragrunt, remote, dryRun } = project;
  const rows = (pairs: (string | undefined)[][]) =>
    pairs.flatMap(([name = '', value]) => (value ? `  ${name.padEnd(14)}${stripControls(value)}` : []));
  const words = {
    new: dryRun ? 'Would write' : 'Wrote',
    same: 'Up to date',
    kept: 'Kept yours',
    withheld: 'Not written',
  };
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
        [
          'Environments',
          few(
            stages.map(({ environment, approval }) => `${environment} (approval: ${approval})`),
            8,
          ),
        ],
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
    commands.length > 0
      ? [
          bold("Next, with an administrator's token in GH_TOKEN"),
          ...commands.map((line) => `  ${stripControls(line)}`),
        ]
      : [],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
