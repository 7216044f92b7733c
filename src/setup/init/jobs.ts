import type { Access } from './clouds.js';
import type { Project } from './project.js';

type Values = Record<string, unknown>;

export const expression = (text: string) => `\${{ ${text} }}`;

export const isSplit = ({ environments }: Project) => environments.length > 1;

/** The environment of a job: the only one, or that of its leg. */
export const environmentOf = (project: Project) =>
  isSplit(project) ? expression('matrix.environment') : project.environments.join();

/** Runs a job once for each environment. */
export const perEnvironment = (project: Project) =>
  isSplit(project) ? { strategy: { 'fail-fast': false, matrix: { environment: project.environments } } } : {};

/** Whether plans run in an unprotected twin of each environment, which names that environment's own role. */
export const hasTwins = (project: Project) =>
  isSplit(project) && project.approval === 'environment' && project.clouds.length > 0;

export function tfseal({ owner, ref }: Project, action: string, inputs?: Values) {
  return { uses: `${owner}/tfseal/${action}@${ref}`, with: inputs };
}

/** The history tells which units a change affects. */
export const checkout = (history: boolean) => ({
  uses: 'actions/checkout@v6',
  with: { 'persist-credentials': false, 'fetch-depth': history ? 0 : undefined },
});

export interface EngineJob {
  access: Access;
  permissions: Record<string, 'read' | 'write'>;
  /** Whether the job selects units by what changed. */
  history?: boolean;
  /** Whether it makes a plan, and so runs the checks and the gate. */
  plans?: boolean;
  /** Whether it runs a leg of a matrix, which may name its own engine version. */
  isLeg?: boolean;
  outputs?: Values;
  steps: Values[];
}

/** A job that checks out the code, installs the tools and logs in, and then runs `steps`. */
export function engineJob(project: Project, { access, permissions, outputs, ...job }: EngineJob) {
  const logins = project.clouds.map(({ action, role, settings }) => ({
    uses: action,
    with: settings(role(access)),
  }));
  const env = logins.flatMap((login) => (login.uses ? [] : Object.entries(login.with)));
  return {
    ...(access === 'PLAN' && hasTwins(project) && { environment: `${environmentOf(project)}-plan` }),
    'runs-on': 'ubuntu-latest',
    permissions: {
      contents: 'read',
      ...permissions,
      ...(logins.length > 0 && { 'id-token': 'write' }),
      ...(project.config.gate.service &&
        (job.plans === true || project.config.dependents === 'continue') && { 'id-token': 'write' }),
    },
    outputs,
    env: env.length > 0 ? Object.fromEntries(env) : undefined,
    steps: [
      checkout(job.history ?? false),
      ...installSteps(project, job),
      ...logins.filter(({ uses }) => uses),
      ...job.steps,
    ],
  };
}

function installSteps(
  { tool, engine, terragrunt, config }: Project,
  { plans, isLeg }: Pick<EngineJob, 'plans' | 'isLeg'>,
): Values[] {
  const version = isLeg ? expression(`matrix.engine-version || '${engine.version}'`) : engine.version;
  const setUp =
    tool === 'tofu'
      ? { uses: 'opentofu/setup-opentofu@v2', with: { tofu_version: version } }
      : { uses: 'hashicorp/setup-terraform@v4', with: { terraform_version: version } };
  // With no `tg_command` this action only installs. It ignores its versions beside a mise.toml, so it is given no engine.
  const wrapper = terragrunt && {
    uses: 'gruntwork-io/terragrunt-action@v3',
    with: { tg_version: terragrunt.version, tf_path: tool },
  };
  const grades = plans === true || config.dependents === 'continue';
  return [
    setUp,
    ...(wrapper ? [wrapper] : []),
    ...(grades && config.gate.policy ? [{ uses: 'open-policy-agent/setup-opa@v2' }] : []),
    ...(plans && config.checks?.includes('checkov') ? [{ run: 'pipx install checkov' }] : []),
  ];
}
