import { few, labelOf, plural } from '../../base/wording.js';
import { configFiles } from '../../config/file.js';
import type { Job } from '../../config/job.js';
import type { DoctorRequest } from '../../config/requests.js';
import { environmentsOf } from '../../github/pipeline/job.js';
import { stepsFor } from '../../github/pipeline/pipeline.js';
import { openCheckout } from '../../kinds/code/checkout.js';
import { codeOf } from '../../kinds/code/trace.js';
import type { Unit } from '../../kinds/unit.js';
import { idleRules } from '../../reviews/idle-rules.js';
import type { Key } from '../../seal/keys.js';
import { examine, type Finding, notice, ok, warning } from '../findings.js';
import { loadPipeline } from '../pipeline.js';
import { examineBackends } from '../backends.js';
import { unitsWithStacks } from '../stacks.js';
import { examineGate } from './gate.js';
import { examineGitHub, type GitHubSource } from './github.js';
import { examineInstalls } from './installs.js';
import { examineKeys } from './keys.js';
import { examineReviews } from './reviews.js';
import { examineTools } from './tools.js';
import { examinePlacement, examineVarFiles } from './units.js';
import { examineWorkflows } from './workflows.js';

export interface DoctorHost {
  key: () => Promise<Key | undefined>;
  /** The key that `tfseal setup` would store. */
  keyPath: string;
  /** As the clone knows it. */
  defaultBranch: string;
  github: () => Promise<GitHubSource>;
}

/** Changes nothing, and contacts nothing but GitHub. */
export async function diagnose(job: Job, request: DoctorRequest, host: DoctorHost): Promise<Finding[]> {
  const { select } = request;
  const checkout = await openCheckout(job.root, job);
  const configFile = job.configPath ?? configFiles.find((name) => checkout.has(name));

  let units: Unit[] = [];
  let present: Unit[] = [];
  const ofUnits = await examine('units', async () => {
    const survey = await unitsWithStacks(codeOf(checkout), select, job);
    ({ units, present } = survey);
    const missing = units.filter((unit) => !present.includes(unit));
    const namesOf = (some: Unit[]) => few(some.map(({ name }) => labelOf(name)));
    const unread = `Not checked: the code of ${namesOf(missing)}, which a stack has yet to generate here.`;
    return [
      ok('units', `${plural(units.length, 'unit')}: ${namesOf(units)}.`),
      ...(missing.length > 0 ? [notice('units', unread, 'Run `terragrunt stack generate` first.')] : []),
      ...survey.notes.map(({ message }) =>
        warning('units', message, 'Correct that, and look again with `tfseal units`.'),
      ),
      ...examinePlacement(units),
      ...examineVarFiles(present, job),
      ...(present.length > 0 ? examineBackends(survey.found, select) : []),
    ];
  });
  const pipeline = await loadPipeline(job.root, units, host.defaultBranch);
  const onGitHub = await examineGitHub(job, pipeline, units, host);
  return [
    ...(await examineTools(job, checkout, present, request.checks)),
    ok('config', configFile ? `${configFile} is valid.` : 'There is no tfseal.yml, so the defaults apply.'),
    ...(await examine('gate', () => examineGate(job))),
    ...ofUnits,
    ...(await examine('keys', async () =>
      examineKeys(job, request.recipients, units, await host.key(), onGitHub.recipients),
    )),
    ...examineWorkflows(pipeline, job.config.promotion),
    ...examineReviews(pipeline, job.config.reviews),
    ...(units.length > 0
      ? idleRules(job.config.reviews ?? [], units, environmentsOf(stepsFor(pipeline, { command: 'apply' })))
      : []
    ).map((message) =>
      warning('reviews', message, 'Correct the rule. `tfseal units` lists the units and their environments.'),
    ),
    ...examineInstalls(pipeline, checkout, present, job.tool),
    ...onGitHub.findings,
  ];
}
