import { applyLabel, minutesInDay } from '../../../config/values.js';
import { teamsSecret } from '../../pipeline.js';
import { quote } from '../../../base/shell.js';
import type { Access } from '../clouds.js';
import type { Pipeline } from '../pipeline.js';
import { logins } from './logins.js';
import { expression, item, literal, value, yaml } from './text.js';

export const tfseal = ({ owner, ref }: Pipeline, action: string) => `${owner}/tfseal/${action}@${ref}`;

export const onPush = ({ branch }: Pipeline) =>
  `push: { branches: [${item(branch.replace(/[+!]/g, '\\$&'))}] }`;
export const deployRef = ({ branch }: Pipeline) => literal(`refs/heads/${branch}`);
export const onBranch = (pipeline: Pipeline) => `github.ref == ${deployRef(pipeline)}`;
export const hasLabel = `contains(github.event.issue.labels.*.name, '${applyLabel}')`;

export const checkout = '- { uses: actions/checkout@v6, with: { persist-credentials: false } }';

/** The history tells which units a change affects. */
export const checkoutHistory =
  '- { uses: actions/checkout@v6, with: { persist-credentials: false, fetch-depth: 0 } }';

function install({ tool, engine, terragrunt }: Pipeline, isLeg = false): string {
  const action = tool === 'tofu' ? 'opentofu/setup-opentofu@v2' : 'hashicorp/setup-terraform@v4';
  const version = isLeg ? expression(`matrix.engine-version || ${literal(engine.version)}`) : engine.version;
  // With no `tg_command` the action only installs. Its tag `v3` is an old release that exports the job's token.
  // Beside a mise.toml it installs an engine too, so the unit's own comes after it.
  return yaml`
${terragrunt && '- uses: gruntwork-io/terragrunt-action@v3.3.0'}
  ${terragrunt && `with: { tg_version: ${item(terragrunt.version)}, tf_path: ${tool} }`}
- uses: ${action}
  with: { ${tool}_version: ${item(version)} }`;
}

function generateStacks({ stacks }: Pipeline): string[] {
  const where = (path: string) => (path === '.' ? '' : ` --working-dir=${quote(path)}`);
  return stacks.map((path) => `- run: ${value(`terragrunt stack generate${where(path)}`)}`);
}

/** Selecting units takes no tool, but only Terragrunt can generate a stack or decide some `exclude` blocks. */
export const readUnits = (pipeline: Pipeline) =>
  pipeline.terragrunt && [install(pipeline), ...generateStacks(pipeline)];

export interface EngineJob {
  access: Access;
  /** A leg of a matrix has its own environment and engine version. */
  isLeg?: boolean;
  /** Whether it makes a plan that is checked and graded. */
  grades?: boolean;
  /** Whether a fork's pull request can start it. */
  forks?: boolean;
}

const grades = ({ config }: Pipeline, job: EngineJob) =>
  job.grades === true || (job.access === 'APPLY' && config.dependents === 'continue');

/** Installs the tools and logs in. */
export function prepare(pipeline: Pipeline, job: EngineJob): string {
  const { config } = pipeline;
  return yaml`
${install(pipeline, job.isLeg)}
${grades(pipeline, job) && config.gate.policy && '- uses: open-policy-agent/setup-opa@v2'}
${job.grades && config.checks?.includes('checkov') && '- run: pipx install checkov'}
${logins(pipeline, job.access, job.forks)}
${generateStacks(pipeline)}`;
}

export const twin = ({ hasTwins }: Pipeline) =>
  hasTwins && "environment: { name: '${{ matrix.environment }}-plan', deployment: false }";

export function needsToken(pipeline: Pipeline, job: EngineJob): boolean {
  return pipeline.clouds.length > 0 || (Boolean(pipeline.config.gate.service) && grades(pipeline, job));
}

/** Every job reads the code. Only one that shows its OIDC token to someone can get one. */
export const permissions = (others: string, hasToken = false) =>
  `permissions: { ${['contents: read', others, hasToken && 'id-token: write'].filter(Boolean).join(', ')} }`;

export const deploying = 'actions: read, deployments: write, pull-requests: write';
export const previewing = ({ hasRules }: Pipeline) =>
  `actions: read, deployments: read, pull-requests: write${hasRules ? ', statuses: write' : ''}`;

/** An apply checks each review against the statuses that the plans left. */
export const applying = ({ hasRules }: Pipeline, others: string) =>
  hasRules ? `${others}, statuses: read` : others;

const teamsValue = expression(`secrets.${teamsSecret}`);
export const unscoped = '# zizmor: ignore[secrets-outside-env] it only lists the members of teams';
export const teamsInput = `teams-token: ${item(teamsValue)}`;
export const teamsToken = ({ namesTeams }: Pipeline) =>
  namesTeams && `teams-token: ${teamsValue} ${unscoped}`;

/** An input would beat the config file, so each is given only where that has none. */
export const sealing = ({ config, configFile }: Pipeline) => [
  !config.recipients?.length && 'recipients: ${{ vars.TFSEAL_RECIPIENT }}',
  configFile && !config['max-age-minutes'] && `max-age-minutes: ${minutesInDay}`,
];

/** With recipients in the config file, a pull request's plan would be sealed and stored. */
export const notSealing = ({ config }: Pipeline) => Boolean(config.recipients?.length) && 'seal: false';

export const manualInputs = ({ takesHashes }: Pipeline) => yaml`
units: { type: string, description: Only the units that match these globs }
all: { type: boolean, description: Plan also the units that have not changed }
target: { type: string, description: Limit the plan to these addresses }
replace: { type: string, description: Replace the objects at these addresses }
destroy: { type: boolean, description: Plan to destroy everything in the units }
allow-destroy: { type: string, description: Addresses that may be destroyed although they hold data }
reason: { type: string, description: Why this run is needed }
${takesHashes && 'sha256: { type: string, description: Apply the plan that has this hash. Leave it empty to plan }'}`;

export const key = ({ usesEnvironments }: Pipeline) =>
  usesEnvironments
    ? 'key: ${{ secrets.TFSEAL_KEY }}'
    : 'key: ${{ secrets.TFSEAL_KEY }} # zizmor: ignore[secrets-outside-env] environments need a paid plan';
