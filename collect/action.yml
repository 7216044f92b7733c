# Generated from src/config by `npm run generate`.
name: tfseal collect
description: Join the plans of all matrix jobs into one sealed plan and one report
inputs:
  token:
    description: The token for the GitHub API.
    default: ${{ github.token }}
  config:
    description: 'The config file. Default: `tfseal.yml`, if there is one.'
  tool:
    description: '`terraform` or `tofu`. Default: whichever is installed, terraform first.'
  environment:
    description: The environment to plan or apply for.
  units:
    description: Globs on the names or paths of units. Other units are left alone. A manual run plans these whatever changed.
  concurrency:
    description: 'How many units run at once. Default: 4.'
  lock-timeout:
    description: 'How long to wait for the state lock, or for an apply that is under way. Default: 5m.'
  parallelism:
    description: The engine's `-parallelism`.
  variables:
    description: Variables as `name=value`. Apply takes only ephemeral ones from here.
  backend-config:
    description: "`name=value` pairs or files for `init`. Apply defaults to the plan's."
  init-args:
    description: More arguments for `init`, quoted as in TF_CLI_ARGS. Apply defaults to the plan's.
  vars:
    description: '`toJSON(vars)`: exports its `TF_VAR_*` entries and lists them in the summary.'
  matrix:
    description: 'The `matrix` output of `discover`. Default: the matrix that `discover` stored in this run for the same `environment`.'
  sha256:
    description: 'The SHA-256 of the reviewed plan. For `collect`: the hash of a plan from an earlier run, to output the matrix that applies it.'
  max-units:
    description: 'The most units in one matrix job, unless they depend on each other. Default: 10 for `discover`, and no limit for `collect`.'
  record:
    description: '`false` neither reads nor writes the record of applies, which tfseal keeps as GitHub deployments. It is what refuses a second apply and an apply of older code. Default: true.'
  teams-token:
    description: A token that may read the organisation's members, if `reviews` names a team. The job's own token cannot.
  comment-pr:
    description: '`always` (default), `on-diff` or `never`.'
  comment-id:
    description: Gives this job comments of its own. By default a preview has one for its workflow and environment, and all jobs after the merge share one.
  pr-number:
    description: 'The pull request to comment on. Default: that of the event or the commit.'
outputs:
  sha256:
    description: The SHA-256 of the sealed plan, to pass to `apply`. Empty for a preview.
  created-at:
    description: When planning started.
  expires-at:
    description: When the plan can no longer be applied.
  changes:
    description: '`true` if there is anything to apply.'
  to-add:
    description: How many objects the plan creates.
  to-change:
    description: How many objects the plan updates.
  to-destroy:
    description: How many objects the plan destroys.
  engine-version:
    description: The version of the engine, which the apply job must match.
  environment:
    description: The environment of the planned units, if they all have the same.
  seal-path:
    description: The directory that holds the sealed plan.
  matrix:
    description: The matrix jobs that have changes, for `strategy.matrix`. It is valid even if there is nothing to do.
  failure-reason:
    description: The failure code. Empty on success.
  report-path:
    description: The path of the JSON report.
runs:
  using: node24
  main: ../dist/collect.js
  post: ../dist/post.js
