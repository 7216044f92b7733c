import { applyLabel } from '../../../config/values.js';
import { teamsSecret } from '../../pipeline.js';
import type { Pipeline } from '../pipeline.js';
import { loginEnv, sharedLoginEnv } from './logins.js';
import {
  applying,
  checkout,
  checkoutHistory,
  deploying,
  deployRef,
  key,
  needsToken,
  onBranch,
  permissions,
  prepare,
  readUnits,
  sealing,
  teamsToken,
  tfseal,
  twin,
} from './steps.js';
import { value, yaml } from './text.js';

export const stageWorkflow = (pipeline: Pipeline) => yaml`
# Plans one environment, and applies that plan once it is approved. tfseal-deploy.yml calls this for each.
name: Stage
on:
  workflow_call:
    inputs:
      environment: { type: string, required: true }
      approval: { type: string, required: true }
      manual: { type: string, default: '{}', description: 'The inputs of a manual run for this environment, as JSON' }
    secrets:
      ${pipeline.usesEnvironments && '# The caller passes it by name, and the apply job gets the value from its own environment.'}
      TFSEAL_KEY: { required: false }
      ${pipeline.namesTeams && `${teamsSecret}: { required: false }`}
    ${pipeline.trigger === 'merge' && done}
permissions: {}
${sharedLoginEnv(pipeline)}
jobs:
  ${[discover, plan, collect, apply].map((job) => job(pipeline)).join('\n\n')}`;

const done = yaml`
outputs:
  done:
    description: Whether nothing is left to apply, so that the next environment may start
    value: >-
      \${{ jobs.discover.outputs.held != 'true' && jobs.apply.outputs.partial != 'true' &&
      (jobs.discover.outputs.count == '0' || jobs.collect.outputs.changes == 'false' ||
      jobs.apply.outputs.ran == 'true') }}`;

const held = yaml`
# While an earlier environment lacks changes, only a manual run may go out of turn.
held: \${{ steps.discover.outputs.behind == 'true' && inputs.manual == '{}' }}`;

const progress = yaml`
outputs:
  ran: \${{ steps.apply.outcome == 'success' }}
  # An empty output leaves that of another leg as it is.
  partial: \${{ steps.apply.outputs.remaining != '[]' || '' }}`;

const hash = 'fromJSON(inputs.manual).sha256';

const discover = (pipeline: Pipeline) => yaml`
discover:
  ${pipeline.takesHashes && `if: \${{ !${hash} }}`}
  runs-on: ubuntu-latest
  permissions: { contents: read, actions: read, deployments: read }
  outputs:
    matrix: \${{ steps.discover.outputs.matrix }}
    count: \${{ steps.discover.outputs.count }}
    ${pipeline.trigger === 'merge' && held}
  steps:
    ${checkoutHistory}
    ${readUnits(pipeline)}
    - id: discover
      uses: ${tfseal(pipeline, 'discover')}
      with:
        environment: \${{ inputs.environment }}
        units: \${{ fromJSON(inputs.manual).units }}
        all: \${{ fromJSON(inputs.manual).all }}
        target: \${{ fromJSON(inputs.manual).target }}
        replace: \${{ fromJSON(inputs.manual).replace }}
        destroy: \${{ fromJSON(inputs.manual).destroy }}`;

function plan(pipeline: Pipeline): string {
  const leg = { access: 'PLAN', isLeg: true, grades: true } as const;
  const hasUnits = "needs.discover.outputs.count != '0'";
  return yaml`
plan:
  name: plan \${{ matrix.leg }}
  needs: discover
  if: ${pipeline.trigger === 'merge' ? `${hasUnits} && needs.discover.outputs.held != 'true'` : hasUnits}
  strategy:
    fail-fast: false
    matrix: \${{ fromJSON(needs.discover.outputs.matrix) }}
  ${twin(pipeline)}
  runs-on: ubuntu-latest
  ${permissions('', needsToken(pipeline, leg))}
  ${loginEnv(pipeline, 'PLAN')}
  steps:
    ${checkout}
    ${prepare(pipeline, leg)}
    - uses: ${tfseal(pipeline, 'plan')}
      with:
        leg: \${{ matrix.leg }}
        environment: \${{ inputs.environment }}
        ${sealing(pipeline)}
        target: \${{ fromJSON(inputs.manual).target }}
        replace: \${{ fromJSON(inputs.manual).replace }}
        destroy: \${{ fromJSON(inputs.manual).destroy }}
        allow-destroy: \${{ fromJSON(inputs.manual).allow-destroy }}
        reason: \${{ fromJSON(inputs.manual).reason }}`;
}

/** Under rules a hash adds a further person. Its apply job is in the environment, and so still waits for a reviewer. */
const hashGuard = (pipeline: Pipeline) =>
  pipeline.hasRules
    ? yaml`
- if: ${value(`${hash} && github.ref != ${deployRef(pipeline)}`)}
  run: echo '::error::A hash applies only on the deploy branch.' && exit 1`
    : yaml`
- if: ${value(`${hash} && (inputs.approval == 'environment' || github.ref != ${deployRef(pipeline)})`)}
  run: echo '::error::A hash applies only on the deploy branch, and never in place of a reviewer.' && exit 1`;

function collect(pipeline: Pipeline): string {
  const { takesHashes } = pipeline;
  const wasPlanned = "needs.plan.result != 'skipped'";
  return yaml`
${takesHashes && '# Given a hash, this fetches that plan in place of joining new ones.'}
collect:
  needs: plan
  if: \${{ !cancelled() && ${takesHashes ? `(${wasPlanned} || ${hash})` : wasPlanned} }}
  runs-on: ubuntu-latest
  ${permissions(deploying)}
  outputs:
    sha256: \${{ steps.collect.outputs.sha256 }}
    changes: \${{ steps.collect.outputs.changes }}
    matrix: \${{ steps.collect.outputs.matrix }}
  steps:
    ${takesHashes && hashGuard(pipeline)}
    ${checkout}
    - id: collect
      uses: ${tfseal(pipeline, 'collect')}
      with:
        environment: \${{ inputs.environment }}
        ${takesHashes && `sha256: \${{ ${hash} }}`}`;
}

/** Which runs go on from the plan to its apply. With reviewers for every stage and after each merge, all do. */
function goesOn({ takesHashes, trigger }: Pipeline): string | false {
  if (trigger === 'manual')
    return takesHashes
      ? `&& (${hash} || inputs.approval == 'environment' && inputs.manual != '{}')`
      : "&& inputs.manual != '{}'";
  return (
    takesHashes &&
    `&& (${hash} || inputs.approval == 'environment'\n|| inputs.approval == 'merge' && inputs.manual == '{}')`
  );
}

function apply(pipeline: Pipeline): string {
  const leg = { access: 'APPLY', isLeg: true } as const;
  const { takesHashes, usesEnvironments, trigger } = pipeline;
  const proof = yaml`
approval: \${{ ${pipeline.hasRules ? hash : `inputs.approval != 'environment' && ${hash}`} && 'dispatch' || inputs.approval }}
${trigger === 'merge' && `label: \${{ inputs.approval == 'merge' && !${hash} && '${applyLabel}' || '' }}`}`;
  return yaml`
apply:
  name: apply \${{ matrix.leg }}
  needs: collect
  if: >-
    !cancelled() && needs.collect.result == 'success' && ${onBranch(pipeline)}
    && fromJSON(needs.collect.outputs.matrix).include[0].units != ''
    ${goesOn(pipeline)}
  strategy:
    fail-fast: false
    matrix: \${{ fromJSON(needs.collect.outputs.matrix) }}
  ${usesEnvironments && 'environment: ${{ inputs.environment }}'}
  runs-on: ubuntu-latest
  ${permissions(applying(pipeline, deploying), usesEnvironments || needsToken(pipeline, leg))}
  ${loginEnv(pipeline, 'APPLY')}
  ${trigger === 'merge' && progress}
  steps:
    ${checkout}
    ${prepare(pipeline, leg)}
    - id: apply
      uses: ${tfseal(pipeline, 'apply')}
      with:
        environment: \${{ inputs.environment }}
        units: \${{ matrix.units }}
        ${takesHashes ? proof : 'approval: ${{ inputs.approval }}'}
        sha256: \${{ needs.collect.outputs.sha256 }}
        ${teamsToken(pipeline)}
        ${key(pipeline)}`;
}
