import { few } from '../../base/wording.js';
import { isTeam, type ReviewRule } from '../../config/reviews.js';
import { manualRuns } from '../../github/pipeline/manual.js';
import { type Pipeline, stepsFor } from '../../github/pipeline/pipeline.js';
import type { PipelineStep } from '../../github/pipeline/step.js';
import { error, type Finding, notice, ok, warning } from '../findings.js';
import { distinct } from '../github/needs.js';
import { isOnPull, pathOf, teamsSecret } from '../pipeline.js';

const area = 'reviews';
const levels = ['read', 'write'];

/** Whether the workflows can carry the rules. */
export function examineReviews(pipeline: Pipeline, rules: ReviewRule[] = []): Finding[] {
  const { steps, isComplete } = pipeline;
  if (rules.length === 0) {
    if (stepsFor(pipeline, { command: 'review' }).length === 0) return [];
    const message =
      'A workflow runs the `review` action, but tfseal.yml has no `reviews`, so no review is asked for.';
    return [warning(area, message, 'Add a rule, such as `reviews: [{ count: 1 }]`.')];
  }
  if (steps.length === 0) return [];

  const namesTeams = rules.some(({ from }) => from?.some(isTeam));
  // What is not seen may be in a workflow that could not be read.
  const missing = (message: string, fix: string) =>
    isComplete
      ? warning(area, message, fix)
      : notice(area, `${message} Some workflows could not be read.`, fix);
  const findings = distinct([
    ...steps.flatMap((step) => examineStep(step, namesTeams)),
    ...examinePlans(pipeline),
  ]);
  if (!steps.some((step) => step.command !== 'review' && writesStatus(step)))
    findings.push(
      missing(
        'No job plans pull requests, so no review can count.',
        'Add one. examples/reviews.yml shows it.',
      ),
    );
  if (stepsFor(pipeline, { command: 'review', event: 'pull_request_review' }).length === 0)
    findings.push(
      missing(
        'No job runs the `review` action on `pull_request_review`, so tfseal/review stays pending until the next plan.',
        'Add the job `review` of examples/reviews.yml, with its event.',
      ),
    );
  const sha256 = '0'.repeat(64);
  const stuck = pipeline.environments.filter(
    (environment) => manualRuns(pipeline, { command: 'apply', environment, inputs: { sha256 } }).length === 0,
  );
  if (stuck.length > 0)
    findings.push(
      missing(
        `No workflow applies ${few(stuck)} by its hash, so a further person cannot approve a plan that no pull request showed.`,
        'Add a job with `approval: dispatch` that takes `sha256` from a manual run, as `tfseal init` now writes.',
      ),
    );
  return findings.length > 0 ? findings : [ok(area, 'The workflows have all that the review rules need.')];
}

const writesStatus = ({ command, inputs, triggers }: PipelineStep) =>
  ['plan', 'collect', 'review'].includes(command) && !inputs.leg && triggers.some(isOnPull);

/** Whether the status follows the plans of a pull request, and whether later jobs find them. */
function examinePlans({ steps, workflows }: Pipeline): Finding[] {
  const plans = steps.filter(
    (step) =>
      step.command !== 'review' &&
      writesStatus(step) &&
      step.triggers.some(({ event }) => event === 'pull_request'),
  );
  const findings = workflows
    .filter(({ file }) => plans.some(({ job }) => job.entry.file === file))
    .filter(({ on }) => !on.pull_request?.types?.includes('edited'))
    .map(({ file }) =>
      warning(
        area,
        `${pathOf(file)} does not plan again when a pull request gets another base branch, so tfseal/review can stay green.`,
        'Run it on `edited` too, as examples/reviews.yml does.',
      ),
    );
  if (plans.length > 1)
    findings.push(
      notice(
        area,
        'Several steps comment on a pull request, so tfseal/review can be green before the last has planned.',
        'Make their jobs required checks too, or join the plans with `collect`.',
      ),
    );
  const readers = steps.filter(({ command }) => command === 'review' || command === 'apply');
  for (const step of plans.length > 0 ? readers : []) {
    const isOwn = hasOwnToken(step);
    if (isOwn !== undefined && plans.every((plan) => hasOwnToken(plan) === !isOwn))
      findings.push(
        warning(
          area,
          `${whereIs(step)} has another \`token\` than the plan of a pull request, and only reads what its own account wrote.`,
          'Give both the same `token`.',
        ),
      );
    if (
      step.command === 'review' &&
      plans.every(({ inputs }) => inputs.config?.value !== step.inputs.config?.value)
    )
      findings.push(
        warning(
          area,
          `${whereIs(step)} has another \`config\` than the plan of a pull request, so it reads other rules.`,
          'Give both the same `config`.',
        ),
      );
  }
  return findings;
}

/** Nothing, if it comes from an earlier step, as an app's token does. */
function hasOwnToken({ inputs: { token } }: PipelineStep): boolean | undefined {
  if (token?.carries.length === 0) return undefined;
  return token?.carries.some((path) => !/^secrets\.GITHUB_TOKEN$/i.test(path)) ?? false;
}

const whereIs = ({ job }: PipelineStep) => `The job ${job.id} of ${pathOf(job.file)}`;

function examineStep(step: PipelineStep, namesTeams: boolean): Finding[] {
  const level = writesStatus(step) ? 'write' : step.command === 'apply' ? 'read' : undefined;
  if (!level) return [];
  const { job, inputs, command } = step;
  const where = whereIs(step);
  // Neither a token of the user's own nor the repository's default can be judged from the file.
  const { permissions: given } = job;
  const isJudged = given !== undefined && !inputs.token?.carries.length;
  const held = (name: string) => (typeof given === 'string' ? given.replace('-all', '') : given?.[name]);
  const lacks = [
    ['contents', 'read'],
    ['pull-requests', level],
    ['statuses', level],
  ]
    .filter(
      ([name = '', wanted = '']) => isJudged && levels.indexOf(held(name) ?? '') < levels.indexOf(wanted),
    )
    .map((pair) => `\`${pair.join(': ')}\``);
  return [
    lacks.length > 0 &&
      error(
        area,
        `${where} lacks ${lacks.join(' and ')}, which review rules need.`,
        'Add that to its `permissions`, and to those of any job that calls its workflow.',
      ),
    namesTeams &&
      !inputs['teams-token'] &&
      error(
        area,
        `${where} gives \`${command}\` no \`teams-token\`, so it cannot tell who is in a team.`,
        `Add \`teams-token: \${{ secrets.${teamsSecret} }}\` to that step.`,
      ),
  ].filter((finding) => finding !== false);
}
