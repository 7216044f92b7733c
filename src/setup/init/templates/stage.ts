import { applyLabel } from '../../../config/values.js';
import type { Pipeline } from '../pipeline.js';
import {
  checkout,
  checkoutHistory,
  deploying,
  key,
  loginEnv,
  needsToken,
  onBranch,
  permissions,
  prepare,
  readUnits,
  sealing,
  tfseal,
  twin,
} from './steps.js';
import { yaml } from './text.js';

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
      # GitHub gives a job the secret of its environment only if the caller passes one of that name.
      TFSEAL_KEY: { required: false }
    ${pipeline.trigger === 'merge' && done}
permissions: {}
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

const hashGuard = (pipeline: Pipeline) => yaml`
- if: >-
    ${hash} && (inputs.approval == 'environment' || !(${onBranch(pipeline)}))
  run: echo '::error::A hash applies only on the deploy branch, and never in place of a reviewer.' && exit 1`;

const discover = (pipeline: Pipeline) => yaml`
discover:
  runs-on: ubuntu-latest
  permissions: { contents: read, actions: read, deployments: read, pull-requests: read }
  outputs:
    matrix: \${{ steps.discover.outputs.matrix }}
    count: \${{ steps.discover.outputs.count }}
    ${pipeline.trigger === 'merge' && held}
  steps:
    ${pipeline.takesHashes && hashGuard(pipeline)}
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
        destroy: \${{ fromJSON(inputs.manual).destroy }}
        ${pipeline.takesHashes && `sha256: \${{ ${hash} }}`}`;

function plan(pipeline: Pipeline): string {
  const leg = { access: 'PLAN', isLeg: true, grades: true } as const;
  const conditions = [
    "needs.discover.outputs.count != '0'",
    pipeline.trigger === 'merge' && "needs.discover.outputs.held != 'true'",
    pipeline.takesHashes && `!${hash}`,
  ];
  return yaml`
plan:
  name: plan \${{ matrix.leg }}
  needs: discover
  if: ${conditions.filter(Boolean).join(' && ')}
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
        units: \${{ matrix.units }}
        environment: \${{ inputs.environment }}
        ${sealing(pipeline)}
        target: \${{ fromJSON(inputs.manual).target }}
        replace: \${{ fromJSON(inputs.manual).replace }}
        destroy: \${{ fromJSON(inputs.manual).destroy }}
        allow-destroy: \${{ fromJSON(inputs.manual).allow-destroy }}
        reason: \${{ fromJSON(inputs.manual).reason }}`;
}

const collect = (pipeline: Pipeline) => yaml`
collect:
  needs: [discover, plan]
  if: \${{ !cancelled() && needs.plan.result != 'skipped' }}
  runs-on: ubuntu-latest
  ${permissions(deploying)}
  outputs:
    sha256: \${{ steps.collect.outputs.sha256 }}
    changes: \${{ steps.collect.outputs.changes }}
    matrix: \${{ steps.collect.outputs.matrix }}
  steps:
    ${checkout}
    - id: collect
      uses: ${tfseal(pipeline, 'collect')}
      with:
        environment: \${{ inputs.environment }}`;

function apply(pipeline: Pipeline): string {
  const leg = { access: 'APPLY', isLeg: true } as const;
  const { takesHashes, usesEnvironments, trigger } = pipeline;
  const hasPlan = "fromJSON(needs.collect.outputs.matrix).include[0].units != ''";
  const isApproved =
    trigger === 'merge'
      ? "(inputs.approval == 'environment' || inputs.approval == 'merge' && inputs.manual == '{}')"
      : "inputs.approval == 'environment' && inputs.manual != '{}'";
  const afterPlan = yaml`
needs: collect
if: >-
  ${onBranch(pipeline)} && ${hasPlan}
  ${trigger === 'manual' && "&& inputs.manual != '{}'"}
strategy:
  fail-fast: false
  matrix: \${{ fromJSON(needs.collect.outputs.matrix) }}`;
  const alsoByHash = yaml`
needs: [discover, collect]
if: >-
  !cancelled() && ${onBranch(pipeline)} &&
  (${hash} && needs.discover.result == 'success' && needs.discover.outputs.count != '0' ||
  needs.collect.result == 'success' && ${hasPlan} &&
  ${isApproved})
strategy:
  fail-fast: false
  matrix: \${{ fromJSON(${hash} && needs.discover.outputs.matrix || needs.collect.outputs.matrix) }}`;
  const proof = yaml`
approval: \${{ inputs.approval != 'environment' && ${hash} && 'dispatch' || inputs.approval }}
${trigger === 'merge' && `label: \${{ inputs.approval == 'merge' && !${hash} && '${applyLabel}' || '' }}`}
sha256: \${{ ${hash} || needs.collect.outputs.sha256 }}`;
  return yaml`
apply:
  name: apply \${{ matrix.leg }}
  ${takesHashes ? alsoByHash : afterPlan}
  ${usesEnvironments && 'environment: ${{ inputs.environment }}'}
  runs-on: ubuntu-latest
  ${permissions(deploying, usesEnvironments || needsToken(pipeline, leg))}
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
        ${takesHashes ? proof : 'approval: ${{ inputs.approval }}\nsha256: ${{ needs.collect.outputs.sha256 }}'}
        ${key(pipeline)}`;
}
