import type { Pipeline, Stage } from '../pipeline.js';
import { teamsSecret } from '../../pipeline.js';
import { applying, deploying, manualInputs, needsToken, onPush, permissions } from './steps.js';
import { expression, item, literal, value, yaml } from './text.js';

export const deployWorkflow = (pipeline: Pipeline) => yaml`
# ${pipeline.trigger === 'merge' ? 'After a merge, deploys each environment in its turn, with its own approval.' : 'After a merge, plans each environment and applies nothing.'}
# A manual run is for the one environment that it names.
${pipeline.takesHashes && pipeline.trigger === 'merge' && '# Given the hash of a plan, it applies that plan and goes on to the later environments.'}
name: Deploy
on:
  ${onPush(pipeline)}
  workflow_dispatch:
    inputs:
      environment:
        type: choice
        description: The environment to deploy
        required: true
        options: [${pipeline.stages.map(({ environment }) => item(environment)).join(', ')}]
      ${manualInputs(pipeline)}
permissions: {}
jobs:
  ${pipeline.stages.map((stage, index) => call(pipeline, stage, pipeline.stages[index - 1])).join('\n\n')}`;

/** A group keeps one waiting run and cancels the one before, so merges share none with manual runs. */
function call(pipeline: Pipeline, { id, environment, approval }: Stage, previous: Stage | undefined): string {
  const isNamed = `inputs.environment == ${literal(environment)}`;
  const goesOn = pipeline.takesHashes
    ? "(github.event_name == 'push' || inputs.sha256)"
    : "github.event_name == 'push'";
  const inTurn =
    previous &&
    pipeline.trigger === 'merge' &&
    yaml`
needs: ${previous.id}
if: >-
  !cancelled() && (${isNamed} || ${goesOn} &&
  needs.${previous.id}.result == 'success' && needs.${previous.id}.outputs.done == 'true')`;
  const hasToken = pipeline.usesEnvironments || needsToken(pipeline, { access: 'PLAN', grades: true });
  return yaml`
${id}:
  ${id !== environment && `name: ${value(environment)}`}
  ${inTurn || `if: ${value(`github.event_name == 'push' || ${isNamed}`)}`}
  ${approval !== 'environment' && `concurrency: ${value(`tfseal-${environment}-\${{ github.event_name }}`)}`}
  ${permissions(applying(pipeline, deploying), hasToken)}
  uses: ./.github/workflows/tfseal-stage.yml
  with:
    environment: ${value(environment)}
    approval: ${approval}
    manual: ${value(expression(`${isNamed} && toJSON(inputs) || '{}'`))}
  secrets:
    TFSEAL_KEY: \${{ secrets.TFSEAL_KEY }}
    ${pipeline.namesTeams && `${teamsSecret}: ${expression(`secrets.${teamsSecret}`)}`}`;
}
