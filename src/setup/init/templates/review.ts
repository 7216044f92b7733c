import type { Pipeline } from '../pipeline.js';
import { permissions, teamsInput, tfseal, unscoped } from './steps.js';
import { yaml } from './text.js';

/** It shares no group with the plan, so that a review never takes the place of a plan that waits. */
export const reviewJob = (pipeline: Pipeline, condition?: string) => yaml`
review: # Refreshes the comment and the status tfseal/review. Make that status the required check.
  ${condition && `if: ${condition}`}
  concurrency: tfseal-review-\${{ github.event.pull_request.number }}
  runs-on: ubuntu-latest
  ${permissions('pull-requests: write, statuses: write')}
  ${
    pipeline.namesTeams
      ? `steps: [{ uses: ${tfseal(pipeline, 'review')}, with: { ${teamsInput} } }] ${unscoped}`
      : `steps: [{ uses: ${tfseal(pipeline, 'review')} }]`
  }`;

export const reviewWorkflow = (pipeline: Pipeline) => yaml`
# Counts a pull request's reviews against the rules in tfseal.yml. It makes no plan, and the apply job decides anew.
name: Review
on: pull_request_review
permissions: {}
jobs:
  ${reviewJob(pipeline)}`;

/** Another base branch needs another plan, and GitHub tells of it only as an edit. */
export const onPullOrNewBase = 'pull_request: { types: [opened, synchronize, reopened, edited] }';
export const unlessOnlyText = "(github.event.action != 'edited' || github.event.changes.base)";
