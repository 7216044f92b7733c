# Generated from src/config by `npm run generate`.
name: tfseal apply
description: Apply exactly the sealed plan that a person reviewed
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
  sha256:
    description: 'The SHA-256 of the reviewed plan. For `collect`: the hash of a plan from an earlier run, to output the matrix that applies it.'
  key:
    description: Private age keys, one a line or as `age-keygen` writes them, or a passphrase of at least 20 characters. SSH keys and age plugins are not supported.
  approval:
    description: 'The proof of approval: `environment` (default), `dispatch`, `merge`, `issue` or `none`.'
  label:
    description: 'With `approval: merge`, a label that the pull request must have.'
  seal-path:
    description: A directory that holds the sealed plan, in place of the artifact.
  max-age-minutes:
    description: 'How long the plan may be applied. Default: 60. Apply can only tighten it.'
  reality-check:
    description: '`false` applies even over changes made by hand since the plan. Default: true.'
  verify:
    description: 'Plan again after the apply, and fail if anything is left. Default: false.'
  record:
    description: '`false` neither reads nor writes the record of applies, which tfseal keeps as GitHub deployments. It is what refuses a second apply and an apply of older code. Default: true.'
  teams-token:
    description: A token that may read the organisation's members, if `reviews` names a team. The job's own token cannot.
  comment-pr:
    description: '`always` (default), `on-diff` or `never`.'
  comment-id:
    description: Gives this job comments of its own. By default a preview has one for its workflow and environment, and all jobs after the merge share one.
outputs:
  applied:
    description: A JSON list of the units that were applied.
  remaining:
    description: A JSON list of the units that need another plan and review.
  approver:
    description: Who approved. If a review rule matched, those who counted for it.
  outputs:
    description: A JSON object of each applied unit's outputs, without the sensitive ones.
  failure-reason:
    description: The failure code. Empty on success.
  report-path:
    description: The path of the JSON report.
runs:
  using: node24
  main: ../dist/apply.js
  post: ../dist/post.js
