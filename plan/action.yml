# Generated from src/config by `npm run generate`.
name: tfseal plan
description: Plan, report and seal a Terraform or OpenTofu change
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
  working-directory:
    description: The units to plan, whatever changed.
  all:
    description: 'Plan every unit, whatever changed. Default: false.'
  since:
    description: 'The commit to compare a unit with if tfseal has never applied it. Default: such a unit is planned.'
  leg:
    description: '`matrix.leg`, the name of this matrix job. Its plans are uploaded for `collect` to join. Without `units`, it plans those that `discover` chose for it.'
  recipients:
    description: Public age keys to encrypt the plan to.
  key:
    description: Private age keys, one a line or as `age-keygen` writes them, or a passphrase of at least 20 characters. SSH keys and age plugins are not supported.
  seal:
    description: '`false` only reports, and needs no key. Give it to `discover` if no apply follows, as for drift. Default: true.'
  upload:
    description: '`false` uploads no artifact: you bring the directory in the `seal-path` output to the apply job. Default: true.'
  max-age-minutes:
    description: 'How long the plan may be applied. Default: 60. Apply can only tighten it.'
  workspace:
    description: The workspace to plan in. `plan` creates a missing one; `drift` and `discover` do not.
  var-file:
    description: Var files, relative to the unit or else to the repository.
  target:
    description: Addresses to limit the plan to. Commas or spaces also separate them.
  replace:
    description: Addresses to replace. Commas or spaces also separate them.
  destroy:
    description: 'Plan to destroy everything in the unit. Default: false.'
  refresh:
    description: '`false` plans without reading real objects. Default: true.'
  refresh-only:
    description: 'Plan only to update the state. Default: false.'
  lock:
    description: '`false` plans without the state lock. Default: true.'
  plan-args:
    description: More arguments for `plan`, quoted as in TF_CLI_ARGS.
  checks:
    description: 'Any of `fmt`, `validate` and `checkov`. Default: none.'
  allow-local-state:
    description: 'Accept state that is kept inside the checkout. Default: false.'
  allow-destroy:
    description: On a manual run, addresses that may be destroyed although they hold data. Commas or spaces also separate them.
  reason:
    description: Why the run was started. `allow-destroy` needs it. It is stored with the plan and in the record of applies.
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
  failure-reason:
    description: The failure code. Empty on success.
  report-path:
    description: The path of the JSON report.
runs:
  using: node24
  main: ../dist/plan.js
  post: ../dist/post.js
