# Generated from src/config by `npm run generate`.
name: tfseal discover
description: Select the units that a change affects, and split them into the jobs of a matrix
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
  all:
    description: 'Plan every unit, whatever changed. Default: false.'
  since:
    description: 'The commit to compare a unit with if tfseal has never applied it. Default: such a unit is planned.'
  max-units:
    description: 'The most units in one matrix job, unless they depend on each other. Default: 10 for `discover`, and no limit for `collect`.'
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
  refresh-only:
    description: 'Plan only to update the state. Default: false.'
  plan-args:
    description: More arguments for `plan`, quoted as in TF_CLI_ARGS.
  seal:
    description: '`false` only reports, and needs no key. Give it to `discover` if no apply follows, as for drift. Default: true.'
  record:
    description: '`false` neither reads nor writes the record of applies, which tfseal keeps as GitHub deployments. It is what refuses a second apply and an apply of older code. Default: true.'
outputs:
  matrix:
    description: The jobs to run, for `strategy.matrix`. It is valid even if there is nothing to do.
  count:
    description: How many matrix jobs have units.
  behind:
    description: '`true` if this commit has changes that are not applied yet in an earlier environment of `promotion`.'
  failure-reason:
    description: The failure code. Empty on success.
  report-path:
    description: The path of the JSON report.
runs:
  using: node24
  main: ../dist/discover.js
  post: ../dist/post.js
