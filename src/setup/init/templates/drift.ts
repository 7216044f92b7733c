import { applyLabel } from '../../../config/values.js';
import type { Pipeline } from '../pipeline.js';
import { loginEnv, sharedLoginEnv } from './logins.js';
import {
  applying,
  checkout,
  hasLabel,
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

export function driftWorkflow(pipeline: Pipeline): string {
  const { only, usesEnvironments, hasRules } = pipeline;
  const reverting = `actions: read, deployments: write, issues: write${hasRules ? ', pull-requests: read' : ''}`;
  const check = { access: 'PLAN', isLeg: true } as const;
  const revert = { access: 'APPLY', isLeg: true, grades: true } as const;
  return yaml`
# Checks every unit each morning, and keeps one issue for each that has drifted or cannot be checked.
# Closing such an issue with the label ${applyLabel} applies a plan that does the same as the one in it.
name: Drift
on:
  schedule: [{ cron: '17 5 * * *' }]
  workflow_dispatch:
  issues: { types: [closed] }
permissions: {}
${sharedLoginEnv(pipeline)}
jobs:
  discover:
    if: github.event_name != 'issues' || ${hasLabel}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read, issues: read, pull-requests: read }
    outputs:
      matrix: \${{ steps.discover.outputs.matrix }}
      count: \${{ steps.discover.outputs.count }}
    steps:
      ${checkout}
      ${readUnits(pipeline)}
      - id: discover
        uses: ${tfseal(pipeline, 'discover')}
        with:
          ${only && `environment: ${value(only.environment)}`}
          all: true
          seal: \${{ github.event_name == 'issues' }}
          max-units: 100

  drift:
    name: drift \${{ matrix.leg }}
    needs: discover
    if: github.event_name != 'issues' && needs.discover.outputs.count != '0'
    strategy:
      fail-fast: false
      max-parallel: 20
      matrix: \${{ fromJSON(needs.discover.outputs.matrix) }}
    concurrency: tfseal-drift-\${{ matrix.leg }}
    ${twin(pipeline)}
    runs-on: ubuntu-latest
    ${permissions('actions: read, deployments: read, issues: write', needsToken(pipeline, check))}
    ${loginEnv(pipeline, 'PLAN')}
    steps:
      ${checkout}
      ${prepare(pipeline, check)}
      - uses: ${tfseal(pipeline, 'drift')}
        with:
          units: \${{ matrix.units }}
          environment: \${{ matrix.environment }}
          notify: \${{ vars.DRIFT_TEAM }}

  revert:
    name: revert \${{ matrix.leg }}
    needs: discover
    if: ${value(`github.event_name == 'issues' && ${onBranch(pipeline)} && needs.discover.outputs.count != '0'`)}
    strategy:
      matrix: \${{ fromJSON(needs.discover.outputs.matrix) }}
    ${usesEnvironments ? 'environment: ${{ matrix.environment }}' : 'concurrency: tfseal-issue-${{ github.event.issue.number }}'}
    runs-on: ubuntu-latest
    ${permissions(applying(pipeline, reverting), needsToken(pipeline, revert))}
    ${loginEnv(pipeline, 'APPLY')}
    steps:
      ${checkout}
      ${prepare(pipeline, revert)}
      - id: plan
        uses: ${tfseal(pipeline, 'plan')}
        with:
          environment: \${{ matrix.environment }}
          ${sealing(pipeline)}
          ${!hasRules && 'upload: false'}
      - if: steps.plan.outputs.changes != 'false'
        uses: ${tfseal(pipeline, 'apply')}
        with:
          environment: \${{ matrix.environment }}
          approval: issue
          sha256: \${{ steps.plan.outputs.sha256 }}
          seal-path: \${{ steps.plan.outputs.seal-path }}
          ${teamsToken(pipeline)}
          ${key(pipeline)}`;
}
