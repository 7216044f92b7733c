import { minutesInDay } from '../../config/values.js';
import { teamsSecret } from '../pipeline.js';
import { type InitFile, reviewsLine } from './files.js';
import type { Present } from './kept.js';
import { ownerPlaceholder } from './options.js';
import type { Pipeline } from './pipeline.js';
import type { Project } from './project.js';
import { loneReviewer } from './rule.js';
import { item } from './templates/text.js';

type Note = string | false | undefined;

/** What the user has to confirm or finish. */
export function notesOf(
  project: Project,
  pipeline: Pipeline,
  workflows: InitFile[],
  present: Present,
): string[] {
  const hasRival = present.rivals.length > 0;
  const isOurs = !hasRival && workflows.some(({ status }) => status !== 'kept');
  const notes = [
    hasRival ? rivalNote(present) : keptNote(workflows),
    ...(isOurs ? ofWorkflows(project, pipeline, workflows) : []),
    ...(hasRival ? [] : ofRule(project, pipeline)),
    ...project.backends.map(
      (finding) =>
        (finding.level === 'error' || finding.level === 'warning') && `${finding.message} ${finding.fix}`,
    ),
    ...(project.configFile
      ? linesToAdd(project, project.configFile, isOurs)
      : hasRival
        ? []
        : ofDraft(project)),
    ...project.notes,
  ];
  return notes.filter((note) => typeof note === 'string');
}

const list = (paths: string[]) => new Intl.ListFormat('en').format(paths);
const again =
  'Then run `tfseal init` again with every flag that you want; with --dry-run it shows what you would get.';

function rivalNote({ rivals, obsolete }: Present): string {
  return [
    `This repository deploys with ${list(rivals)} already, and that goes on working.`,
    'Nothing was written beside it, as both pipelines would apply.',
    `To switch, delete ${list(obsolete)}, and any workflow of your own that plans pull requests or checks for drift.`,
    again,
    'The key and the record of applies carry over.',
  ].join(' ');
}

function keptNote(workflows: InitFile[]): Note {
  const kept = workflows.filter(({ status }) => status === 'kept').map(({ path }) => path);
  return (
    kept.length > 0 &&
    `The flags of this run were not applied to ${list(kept)}. To change that, delete what was kept. ${again}`
  );
}

function ofWorkflows(
  project: Project,
  { usesEnvironments, hasRules, namesTeams }: Pipeline,
  workflows: InitFile[],
): Note[] {
  const { others, named } = project.approval;
  return [
    project.owner === ownerPlaceholder &&
      `${ownerPlaceholder} in the workflows is a placeholder. Before you push, replace it with the account that hosts tfseal; --owner sets it.`,
    project.clouds.length === 0 &&
      'No cloud login was added. If your providers or backend need credentials, add them where the workflows say so.',
    usesEnvironments &&
      'On a private repository, required reviewers need GitHub Enterprise. Without it, delete the workflows that init wrote, and run it again with --approval merge and --reviewer: a rule under `reviews` needs no paid plan.',
    namesTeams &&
      `A job's own token cannot see teams. Store one that may read the organisation's members as the secret ${teamsSecret}, for Actions and, if you use it, for Dependabot.`,
    project.trigger === 'manual' &&
      [others, ...named.map(([, mode]) => mode)].includes('merge') &&
      'With --trigger manual a merge applies nothing, so `dispatch` takes the place of the approval `merge`.',
    hasRules
      ? workflows.some(({ status }) => status === 'new') &&
        `Once these files are on ${project.branch}, run \`tfseal setup\` again. It then makes the status tfseal/review a required check, where your GitHub plan allows that.`
      : `Make the job \`${workflows.length > 1 ? 'collect' : 'preview'}\` a required check of ${project.branch}, so that no pull request is merged without a plan.`,
  ];
}

function ofRule({ reviewer, configFile }: Project, { rule, usesEnvironments }: Pipeline): Note[] {
  if (!rule)
    return [reviewer.length > 0 && `--reviewer adds no rule, as ${configFile} has \`reviews\` already.`];
  const lone = loneReviewer(reviewer);
  return [
    configFile && `No review is asked for until you add this line to ${configFile}: \`${reviewsLine(rule)}\``,
    `The rule under \`reviews\` asks that ${new Intl.ListFormat('en', { type: 'disjunction' }).format(rule.from)} approves each change${rule.environment ? ` to ${list(rule.environment)}` : ''}, and its author never counts.${usesEnvironments ? ' Approving the environment counts for it, but the status tfseal/review waits for a review of the pull request.' : ''}`,
    lone &&
      `So nobody can approve a change by ${lone}, not even one to this rule. Before you commit it, add a second name under \`from\`, or take \`from\` out to let anyone with write access approve. If you work alone, leave \`reviews\` out.`,
  ];
}

function ofDraft({ draft }: Project): Note[] {
  return [
    draft.layout &&
      draft.units.some((entry) => entry['backend-config']) &&
      'The `backend-config` in tfseal.yml is a guess. Make it name the states that you have, or each plan will create everything anew.',
    (draft.promotion !== undefined || draft.units.some(({ environment }) => environment)) &&
      'The environments in tfseal.yml and their order are a guess from the names of directories and files. If you correct them, delete the workflows and run `tfseal init` again, as those name them too.',
  ];
}

function linesToAdd({ config, environments }: Project, file: string, isInWorkflows: boolean): Note[] {
  const line = `\`max-age-minutes: ${minutesInDay}\``;
  return [
    environments.length > 1 &&
      !config.promotion &&
      `So that no environment gets ahead of an earlier one, add this line to ${file}: \`promotion: [${environments.map(item).join(', ')}]\``,
    !config['max-age-minutes'] &&
      (isInWorkflows
        ? `The workflows give a reviewer a day to approve a plan. To set that in ${file}, move the line ${line} there from the workflows.`
        : `To give a reviewer a day to approve a plan, add this line to ${file}: ${line}`),
  ];
}
