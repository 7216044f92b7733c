# Generated from src/config by `npm run generate`.
name: tfseal drift
description: Find what differs from the code, and keep one issue for each unit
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
  workspace:
    description: The workspace to plan in. `plan` creates a missing one; `drift` and `discover` do not.
  var-file:
    description: Var files, relative to the unit or else to the repository.
  plan-args:
    description: More arguments for `plan`, quoted as in TF_CLI_ARGS.
  allow-local-state:
    description: 'Accept state that is kept inside the checkout. Default: false.'
  record:
    description: '`false` neither reads nor writes the record of applies, which tfseal keeps as GitHub deployments. It is what refuses a second apply and an apply of older code. Default: true.'
  scope:
    description: '`all` (default) checks every unit. `refs` syncs the targets of `.tf-ref` files.'
  recipients:
    description: Public age keys to encrypt the plan to.
  issues:
    description: 'Whether to keep an issue for each finding. Default: only on the default branch.'
  notify:
    description: Teams or people to mention in those issues, such as `@acme/platform`.
  fail-on-drift:
    description: 'Fail the step if a unit has drifted. Default: false.'
outputs:
  drift:
    description: '`true` if any unit has drifted. Empty if the check could not start.'
  drifted:
    description: A JSON list of the units that have drifted.
  applied:
    description: 'With `scope: refs`, a JSON list of the targets that were applied.'
  errored:
    description: A JSON list of the units that could not be checked.
  failure-reason:
    description: The failure code. Empty on success.
  report-path:
    description: The path of the JSON report.
runs:
  using: node24
  main: ../dist/drift.js
  post: ../dist/post.js
