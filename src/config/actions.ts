import type { InputName } from './inputs.js';

interface ActionContract {
  description: string;
  inputs: InputName[];
  outputs: Record<string, string>;
}

const commonInputs = [
  'token',
  'config',
  'tool',
  'environment',
  'units',
  'concurrency',
  'lock-timeout',
  'parallelism',
  'variables',
  'backend-config',
  'init-args',
  'vars',
] as const;

const commonOutputs = {
  'failure-reason': 'The failure code. Empty on success.',
  'report-path': 'The path of the JSON report.',
};

const planOutputs = {
  sha256: 'The SHA-256 of the sealed plan, to pass to `apply`. Empty for a preview.',
  'created-at': 'When planning started.',
  'expires-at': 'When the plan can no longer be applied.',
  changes: '`true` if there is anything to apply.',
  'to-add': 'How many objects the plan creates.',
  'to-change': 'How many objects the plan updates.',
  'to-destroy': 'How many objects the plan destroys.',
  'engine-version': 'The version of the engine, which the apply job must match.',
  environment: 'The environment of the planned units, if they all have the same.',
  'seal-path': 'The directory that holds the sealed plan.',
};

/** The public face of each action. The `action.yml` files and the reference are generated from it. */
export const actions = {
  plan: {
    description: 'Plan, report and seal a Terraform or OpenTofu change',
    inputs: [
      ...commonInputs,
      'working-directory',
      'all',
      'since',
      'leg',
      'recipients',
      'key',
      'seal',
      'upload',
      'max-age-minutes',
      'workspace',
      'var-file',
      'target',
      'replace',
      'destroy',
      'refresh',
      'refresh-only',
      'lock',
      'plan-args',
      'checks',
      'allow-local-state',
      'allow-destroy',
      'reason',
      'record',
      'teams-token',
      'comment-pr',
      'comment-id',
      'pr-number',
    ],
    outputs: { ...planOutputs, ...commonOutputs },
  },
  apply: {
    description: 'Apply exactly the sealed plan that a person reviewed',
    inputs: [
      ...commonInputs,
      'sha256',
      'key',
      'approval',
      'label',
      'seal-path',
      'max-age-minutes',
      'reality-check',
      'verify',
      'record',
      'teams-token',
      'comment-pr',
      'comment-id',
    ],
    outputs: {
      applied: 'A JSON list of the units that were applied.',
      remaining: 'A JSON list of the units that need another plan and review.',
      approver: 'Who approved. If a review rule matched, those who counted for it.',
      outputs: "A JSON object of each applied unit's outputs, without the sensitive ones.",
      ...commonOutputs,
    },
  },
  drift: {
    description: 'Find what differs from the code, and keep one issue for each unit',
    inputs: [
      ...commonInputs,
      'working-directory',
      'workspace',
      'var-file',
      'plan-args',
      'allow-local-state',
      'record',
      'scope',
      'recipients',
      'issues',
      'notify',
      'fail-on-drift',
    ],
    outputs: {
      drift: '`true` if any unit has drifted. Empty if the check could not start.',
      drifted: 'A JSON list of the units that have drifted.',
      applied: 'With `scope: refs`, a JSON list of the targets that were applied.',
      errored: 'A JSON list of the units that could not be checked.',
      ...commonOutputs,
    },
  },
  discover: {
    description: 'Select the units that a change affects, and split them into the jobs of a matrix',
    inputs: [
      ...commonInputs,
      'all',
      'since',
      'max-units',
      'workspace',
      'var-file',
      'target',
      'replace',
      'destroy',
      'refresh-only',
      'plan-args',
      'seal',
      'record',
    ],
    outputs: {
      matrix: 'The jobs to run, for `strategy.matrix`. It is valid even if there is nothing to do.',
      count: 'How many matrix jobs have units.',
      behind:
        '`true` if this commit has changes that are not applied yet in an earlier environment of `promotion`.',
      ...commonOutputs,
    },
  },
  collect: {
    description: 'Join the plans of all matrix jobs into one sealed plan and one report',
    inputs: [
      ...commonInputs,
      'matrix',
      'sha256',
      'max-units',
      'record',
      'teams-token',
      'comment-pr',
      'comment-id',
      'pr-number',
    ],
    outputs: {
      ...planOutputs,
      matrix:
        'The matrix jobs that have changes, for `strategy.matrix`. It is valid even if there is nothing to do.',
      ...commonOutputs,
    },
  },
  review: {
    description: 'Say who must still review a pull request, in its comment and the status tfseal/review',
    inputs: ['token', 'teams-token', 'config', 'pr-number'],
    outputs: {
      state: 'The state of `tfseal/review`: `success`, `pending` or `failure`. Empty if none was set.',
      ...commonOutputs,
    },
  },
} satisfies Record<string, ActionContract>;

export type ActionName = keyof typeof actions;
