import type { Pipeline } from '../pipeline.js';
import { loginEnv, sharedLoginEnv } from './logins.js';
import { onPullOrNewBase, unlessOnlyText } from './review.js';
import {
  checkout,
  checkoutHistory,
  needsToken,
  notSealing,
  permissions,
  prepare,
  previewing,
  readUnits,
  teamsToken,
  tfseal,
  twin,
} from './steps.js';
import { item, value, yaml } from './text.js';

export function pullRequestWorkflow(pipeline: Pipeline): string {
  const leg = { access: 'PLAN', isLeg: true, grades: true, forks: true } as const;
  const environment = pipeline.only && `with: { environment: ${item(pipeline.only.environment)} }`;
  const collected = [
    pipeline.only && `environment: ${value(pipeline.only.environment)}`,
    teamsToken(pipeline),
  ];
  return yaml`
# Plans what a pull request changes in every environment, and posts one comment. Nothing can be applied from here.
name: Preview
${pipeline.hasRules ? `on:\n  ${onPullOrNewBase}\n  merge_group:` : 'on: [pull_request, merge_group]'}
permissions: {}
${sharedLoginEnv(pipeline)}
jobs:
  discover:
    ${pipeline.hasRules && `if: ${unlessOnlyText}`}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read }
    outputs:
      matrix: \${{ steps.discover.outputs.matrix }}
      count: \${{ steps.discover.outputs.count }}
    steps:
      ${checkoutHistory}
      ${readUnits(pipeline)}
      - id: discover
        uses: ${tfseal(pipeline, 'discover')}
        ${environment}

  plan:
    name: plan \${{ matrix.leg }}
    needs: discover
    if: needs.discover.outputs.count != '0'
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
          environment: \${{ matrix.environment }}
          ${notSealing(pipeline)}

  # ${pipeline.hasRules ? 'It runs even after a failure, because it writes the status tfseal/review.' : 'Make this the required check. It always runs, because GitHub counts a skipped job as passed.'}
  collect:
    needs: [discover, plan]
    if: ${pipeline.hasRules ? `always() && ${unlessOnlyText}` : 'always()'}
    runs-on: ubuntu-latest
    ${permissions(previewing(pipeline))}
    steps:
      ${checkout}
      - uses: ${tfseal(pipeline, 'collect')}
        ${collected.some(Boolean) && 'with:'}
          ${collected}
      - if: needs.discover.result != 'success' || needs.discover.outputs.count != '0' && needs.plan.result != 'success'
        run: echo '::error::An earlier job of this run did not succeed.' && exit 1`;
}
