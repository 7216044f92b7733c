import { minutesInDay } from '../../config/values.js';
import { settingsText } from './files.js';
import type { InitFile } from './init.js';
import type { Deployer } from './kept.js';
import { ownerPlaceholder } from './options.js';
import type { Pipeline } from './pipeline.js';
import type { Project } from './project.js';

/** What the user has to confirm or finish. */
export function notesOf(project: Project, pipeline: Pipeline, workflows: InitFile[]): string[] {
  const { approval, config, configFile, draft, environments } = project;
  const isOurs = workflows.some(({ status }) => status === 'new' || status === 'same');
  const asksForMerge = approval.others === 'merge' || approval.named.some(([, mode]) => mode === 'merge');
  const ofWorkflows = [
    project.owner === ownerPlaceholder &&
      `${ownerPlaceholder} in the workflows is a placeholder. Before you push, replace it with the account that hosts tfseal; --owner sets it.`,
    configFile &&
      environments.length > 1 &&
      !config.promotion &&
      `${configFile} was kept. So that no environment gets ahead of an earlier one, add this line to it: ${settingsText({ promotion: environments }).replace(/\s*\n\s*/g, ' ')}`,
    configFile &&
      !config['max-age-minutes'] &&
      `${configFile} sets no \`max-age-minutes\`, so the workflows give each plan a day. To set it in ${configFile}, add the line \`max-age-minutes: ${minutesInDay}\` there and delete it from the workflows.`,
    project.clouds.length === 0 &&
      'No cloud login was added. If your providers or backend need credentials, add them where the workflows say so.',
    pipeline.usesEnvironments &&
      'On a private repository, required reviewers need GitHub Enterprise. Without it, delete the workflows that init wrote, and run it again with --approval merge or dispatch.',
    asksForMerge &&
      project.trigger === 'manual' &&
      'With --trigger manual a merge applies nothing, so `dispatch` takes the place of the approval `merge`.',
    `Make the job \`${workflows.length > 1 ? 'collect' : 'preview'}\` a required check of ${project.branch}, so that no pull request is merged without a plan.`,
  ];
  const notes = [
    ...project.backends.flatMap((finding) =>
      finding.level === 'error' || finding.level === 'warning' ? `${finding.message} ${finding.fix}` : [],
    ),
    draft.units.some((entry) => entry['backend-config']) &&
      'The `backend-config` in tfseal.yml is a guess. Make it name the states that you have, or each plan will create everything anew.',
    draft.units.some((entry) => entry.environment ?? entry.environments) &&
      'The environments in tfseal.yml and their order were taken from the names of directories and files. Check them.',
    ...(isOurs ? ofWorkflows : []),
    ...project.notes,
  ];
  return notes.filter((note) => typeof note === 'string');
}

const list = (paths: string[]) => new Intl.ListFormat('en').format(paths);

/** Why the workflows are not as the flags ask, and how to get them. */
export function keptNotes(workflows: InitFile[], rivals: Deployer[]): string[] {
  const kept = workflows.filter(({ status }) => status === 'kept').map(({ path }) => path);
  const again =
    'and run `tfseal init` again with every flag that you want. `tfseal init --dry-run` shows what you would get.';
  if (rivals.length > 0) {
    const theirs = new Set([...rivals.flatMap(({ path, calls }) => [path, ...calls]), ...kept]);
    return [
      `This repository deploys with ${list(rivals.map(({ path }) => path))} already. That goes on working, and no workflow was written beside it, as both would apply. To switch, delete ${list([...theirs])} and any other workflow that plans pull requests or checks drift with tfseal, ${again} The key and the record of applies carry over.`,
    ];
  }
  if (kept.length === 0) return [];
  return [
    `The flags of this run were not applied to ${list(kept)}. To change that, delete what was kept, ${again}`,
  ];
}
