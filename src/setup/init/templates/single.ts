import { applyLabel } from '../../../config/values.js';
import type { Pipeline, Stage } from '../pipeline.js';
import { loginEnv, sharedLoginEnv } from './logins.js';
import { onPullOrNewBase, reviewJob, unlessOnlyText } from './review.js';
import {
  applying,
  teamsInput,
  teamsToken,
  unscoped,
  deploying,
  key,
  manualInputs,
  notSealing,
  onPush,
  previewing,
  sealing,
  checkout,
  checkoutHistory,
  hasLabel,
  needsToken,
  onBranch,
  permissions,
  prepare,
  tfseal,
} from './steps.js';
import { item, literal, value, yaml } from './text.js';

/** The whole pipeline of a repository with one environment and one engine version. */
export const singleWorkflow = (pipeline: Pipeline, stage: Stage) => yaml`
# Plans each pull request. ${summaryOf(pipeline, stage)}
# Checks for drift each morning. Closing a drift issue with the label ${applyLabel} reverts the drift.
name: tfseal
on:
  ${pipeline.hasRules ? onPullOrNewBase : 'pull_request:'}
  ${pipeline.hasRules && 'pull_request_review:'}
  merge_group:
  ${onPush(pipeline)}
  schedule: [{ cron: '17 5 * * *' }]
  issues: { types: [closed] }
  workflow_dispatch:
    inputs:
      ${manualInputs(pipeline)}
      drift: { type: boolean, description: Only check for drift }
permissions: {}
${sharedLoginEnv(pipeline)}
jobs:
  ${preview(pipeline, stage)}
  ${pipeline.hasRules && reviewJob(pipeline, "github.event_name == 'pull_request_review'")}
  ${stage.approval === 'merge' ? deploy(pipeline, stage) : [plan(pipeline, stage), apply(pipeline, stage)]}
  ${drift(pipeline, stage)}`;

function summaryOf({ trigger }: Pipeline, { approval }: Stage): string {
  if (approval === 'merge')
    return `Merging it with the label ${applyLabel} applies a plan that does the same.`;
  if (approval === 'dispatch')
    return 'A merge plans again, and a manual run with its hash applies that plan.';
  return trigger === 'merge'
    ? 'A merge plans again, and applies that plan once a reviewer approves it.'
    : 'A merge only plans. A manual run plans, and applies once a reviewer approves.';
}

function preview(pipeline: Pipeline, { environment }: Stage): string {
  const job = { access: 'PLAN', grades: true, forks: true } as const;
  const inputs = [
    `environment: ${item(environment)}`,
    notSealing(pipeline),
    pipeline.namesTeams && teamsInput,
  ].filter(Boolean);
  const given = `with: { ${inputs.join(', ')} }`;
  const isPull = `github.event_name == 'pull_request'${pipeline.hasRules ? ` && ${unlessOnlyText}` : ''}`;
  return yaml`
${pipeline.hasRules ? 'preview:' : 'preview: # Make this the required check.'}
  if: ${isPull} || github.event_name == 'merge_group'
  runs-on: ubuntu-latest
  ${permissions(previewing(pipeline), needsToken(pipeline, job))}
  ${loginEnv(pipeline, 'PLAN')}
  steps:
    ${checkoutHistory}
    ${prepare(pipeline, job)}
    - uses: ${tfseal(pipeline, 'plan')}
      ${pipeline.namesTeams ? `${given} ${unscoped}` : given}`;
}

const planInputs = (pipeline: Pipeline, { environment }: Stage) => yaml`
environment: ${value(environment)}
${sealing(pipeline)}
units: \${{ inputs.units }}
all: \${{ inputs.all }}
target: \${{ inputs.target }}
replace: \${{ inputs.replace }}
destroy: \${{ inputs.destroy }}
allow-destroy: \${{ inputs.allow-destroy }}
reason: \${{ inputs.reason }}`;

const startsDeploy = yaml`
github.event_name == 'push' || github.event_name == 'workflow_dispatch' && !inputs.drift ||
github.event_name == 'issues' && ${hasLabel}`;
const reporting = `${deploying}, issues: write`;

function deploy(pipeline: Pipeline, stage: Stage): string {
  const job = { access: 'APPLY', grades: true } as const;
  return yaml`
deploy: # A manual run only plans, unless it is given the hash of a plan.
  if: >-
    ${onBranch(pipeline)} && (${startsDeploy})
  concurrency: tfseal-\${{ github.event.issue.number || github.event_name }}
  runs-on: ubuntu-latest
  ${permissions(applying(pipeline, reporting), needsToken(pipeline, job))}
  ${loginEnv(pipeline, 'APPLY')}
  steps:
    ${checkoutHistory}
    ${prepare(pipeline, job)}
    - id: plan
      if: \${{ !inputs.sha256 }}
      uses: ${tfseal(pipeline, 'plan')}
      with:
        ${planInputs(pipeline, stage)}
    - if: inputs.sha256 || github.event_name != 'workflow_dispatch' && steps.plan.outputs.changes != 'false'
      uses: ${tfseal(pipeline, 'apply')}
      with:
        environment: ${value(stage.environment)}
        approval: \${{ inputs.sha256 && 'dispatch' || github.event_name == 'issues' && 'issue' || 'merge' }}
        label: \${{ github.event_name == 'push' && '${applyLabel}' || '' }}
        sha256: \${{ inputs.sha256 || steps.plan.outputs.sha256 }}
        ${teamsToken(pipeline)}
        ${key(pipeline)}`;
}

function plan(pipeline: Pipeline, stage: Stage): string {
  const job = { access: 'PLAN', grades: true } as const;
  return yaml`
plan:
  if: >-
    ${pipeline.takesHashes ? `!inputs.sha256 && (${startsDeploy})` : startsDeploy}
  runs-on: ubuntu-latest
  ${permissions(reporting, needsToken(pipeline, job))}
  ${loginEnv(pipeline, 'PLAN')}
  outputs:
    sha256: \${{ steps.plan.outputs.sha256 }}
    changes: \${{ steps.plan.outputs.changes }}
  steps:
    ${checkoutHistory}
    ${prepare(pipeline, job)}
    - id: plan
      uses: ${tfseal(pipeline, 'plan')}
      with:
        ${planInputs(pipeline, stage)}`;
}

function apply(pipeline: Pipeline, { environment, approval }: Stage): string {
  const job = { access: 'APPLY' } as const;
  const { takesHashes } = pipeline;
  const hasChanges = "needs.plan.outputs.changes != 'false'";
  const isDue = takesHashes
    ? `!cancelled() && ${onBranch(pipeline)} &&\n(inputs.sha256 || needs.plan.result == 'success' && ${hasChanges})`
    : `${onBranch(pipeline)} && ${hasChanges}`;
  const byReviewer = yaml`
if: >-
  ${isDue}
  ${pipeline.trigger === 'manual' && "&& github.event_name != 'push'"}
environment: ${value(environment)}`;
  const byHash = yaml`
if: >-
  !cancelled() && ${onBranch(pipeline)} && (inputs.sha256 ||
  github.event_name == 'issues' && needs.plan.result == 'success' && ${hasChanges})
concurrency: ${value(`tfseal-\${{ github.event.issue.number || ${literal(environment)} }}`)}`;
  const isGuarded = approval === 'environment';
  const mode = `github.event_name == 'issues' && 'issue' || '${approval}'`;
  return yaml`
apply:
  needs: plan
  ${isGuarded ? byReviewer : byHash}
  runs-on: ubuntu-latest
  ${permissions(applying(pipeline, reporting), isGuarded || needsToken(pipeline, job))}
  ${loginEnv(pipeline, 'APPLY')}
  steps:
    ${checkout}
    ${prepare(pipeline, job)}
    - uses: ${tfseal(pipeline, 'apply')}
      with:
        environment: ${value(environment)}
        approval: \${{ ${isGuarded && takesHashes ? `inputs.sha256 && 'dispatch' || ${mode}` : mode} }}
        sha256: \${{ ${takesHashes ? 'inputs.sha256 || needs.plan.outputs.sha256' : 'needs.plan.outputs.sha256'} }}
        ${teamsToken(pipeline)}
        ${key(pipeline)}`;
}

function drift(pipeline: Pipeline, { environment }: Stage): string {
  const job = { access: 'PLAN' } as const;
  return yaml`
drift:
  if: github.event_name == 'schedule' || inputs.drift
  concurrency: tfseal-drift
  runs-on: ubuntu-latest
  ${permissions('actions: read, deployments: read, issues: write', needsToken(pipeline, job))}
  ${loginEnv(pipeline, 'PLAN')}
  steps:
    ${checkout}
    ${prepare(pipeline, job)}
    - uses: ${tfseal(pipeline, 'drift')}
      with: { environment: ${item(environment)}, notify: '\${{ vars.DRIFT_TEAM }}' }`;
}
