# Generated from src/config by `npm run generate`.
name: tfseal
description: Apply only the Terraform or OpenTofu plan that a person reviewed
branding:
  icon: lock
  color: purple
inputs:
  command:
    description: One of plan, apply, drift, discover, collect, review.
    required: true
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
  sha256:
    description: 'The SHA-256 of the reviewed plan. For `collect`: the hash of a plan from an earlier run, to output the matrix that applies it.'
  approval:
    description: 'The proof of approval: `environment` (default), `dispatch`, `merge`, `issue` or `none`.'
  label:
    description: 'With `approval: merge`, a label that the pull request must have.'
  seal-path:
    description: A directory that holds the sealed plan, in place of the artifact.
  reality-check:
    description: '`false` applies even over changes made by hand since the plan. Default: true.'
  verify:
    description: 'Plan again after the apply, and fail if anything is left. Default: false.'
  scope:
    description: '`all` (default) checks every unit. `refs` syncs the targets of `.tf-ref` files.'
  issues:
    description: 'Whether to keep an issue for each finding. Default: only on the default branch.'
  notify:
    description: Teams or people to mention in those issues, such as `@acme/platform`.
  fail-on-drift:
    description: 'Fail the step if a unit has drifted. Default: false.'
  max-units:
    description: 'The most units in one matrix job, unless they depend on each other. Default: 10 for `discover`, and no limit for `collect`.'
  matrix:
    description: 'The `matrix` output of `discover`. Default: the matrix that `discover` stored in this run for the same `environment`.'
outputs:
  sha256:
    description: The SHA-256 of the sealed plan, to pass to `apply`. Empty for a preview.
    value: ${{ steps.plan.outputs.sha256 || steps.collect.outputs.sha256 }}
  created-at:
    description: When planning started.
    value: ${{ steps.plan.outputs.created-at || steps.collect.outputs.created-at }}
  expires-at:
    description: When the plan can no longer be applied.
    value: ${{ steps.plan.outputs.expires-at || steps.collect.outputs.expires-at }}
  changes:
    description: '`true` if there is anything to apply.'
    value: ${{ steps.plan.outputs.changes || steps.collect.outputs.changes }}
  to-add:
    description: How many objects the plan creates.
    value: ${{ steps.plan.outputs.to-add || steps.collect.outputs.to-add }}
  to-change:
    description: How many objects the plan updates.
    value: ${{ steps.plan.outputs.to-change || steps.collect.outputs.to-change }}
  to-destroy:
    description: How many objects the plan destroys.
    value: ${{ steps.plan.outputs.to-destroy || steps.collect.outputs.to-destroy }}
  engine-version:
    description: The version of the engine, which the apply job must match.
    value: ${{ steps.plan.outputs.engine-version || steps.collect.outputs.engine-version }}
  environment:
    description: The environment of the planned units, if they all have the same.
    value: ${{ steps.plan.outputs.environment || steps.collect.outputs.environment }}
  seal-path:
    description: The directory that holds the sealed plan.
    value: ${{ steps.plan.outputs.seal-path || steps.collect.outputs.seal-path }}
  failure-reason:
    description: The failure code. Empty on success.
    value: ${{ steps.plan.outputs.failure-reason || steps.apply.outputs.failure-reason || steps.drift.outputs.failure-reason || steps.discover.outputs.failure-reason || steps.collect.outputs.failure-reason || steps.review.outputs.failure-reason || steps.unknown.outputs.failure-reason }}
  report-path:
    description: The path of the JSON report.
    value: ${{ steps.plan.outputs.report-path || steps.apply.outputs.report-path || steps.drift.outputs.report-path || steps.discover.outputs.report-path || steps.collect.outputs.report-path || steps.review.outputs.report-path }}
  applied:
    description: 'With `scope: refs`, a JSON list of the targets that were applied.'
    value: ${{ steps.apply.outputs.applied || steps.drift.outputs.applied }}
  remaining:
    description: A JSON list of the units that need another plan and review.
    value: ${{ steps.apply.outputs.remaining }}
  approver:
    description: Who approved. If a review rule matched, those who counted for it.
    value: ${{ steps.apply.outputs.approver }}
  outputs:
    description: A JSON object of each applied unit's outputs, without the sensitive ones.
    value: ${{ steps.apply.outputs.outputs }}
  drift:
    description: '`true` if any unit has drifted. Empty if the check could not start.'
    value: ${{ steps.drift.outputs.drift }}
  drifted:
    description: A JSON list of the units that have drifted.
    value: ${{ steps.drift.outputs.drifted }}
  errored:
    description: A JSON list of the units that could not be checked.
    value: ${{ steps.drift.outputs.errored }}
  matrix:
    description: The matrix jobs that have changes, for `strategy.matrix`. It is valid even if there is nothing to do.
    value: ${{ steps.discover.outputs.matrix || steps.collect.outputs.matrix }}
  count:
    description: How many matrix jobs have units.
    value: ${{ steps.discover.outputs.count }}
  behind:
    description: '`true` if this commit has changes that are not applied yet in an earlier environment of `promotion`.'
    value: ${{ steps.discover.outputs.behind }}
  state:
    description: 'The state of `tfseal/review`: `success`, `pending` or `failure`. Empty if none was set.'
    value: ${{ steps.review.outputs.state }}
runs:
  using: composite
  steps:
    - id: unknown
      if: inputs.command != 'plan' && inputs.command != 'apply' && inputs.command != 'drift' && inputs.command != 'discover' && inputs.command != 'collect' && inputs.command != 'review'
      shell: ${{ runner.os == 'Windows' && 'pwsh' || 'sh' }}
      run: |
        echo "::error title=tfseal%3A invalid-input::The command is missing or unknown. Set command to one of plan, apply, drift, discover, collect, review."
        echo "failure-reason=invalid-input" >> "${{ runner.os == 'Windows' && '$env:GITHUB_OUTPUT' || '$GITHUB_OUTPUT' }}"
        exit 1
    - id: plan
      if: inputs.command == 'plan'
      uses: $/plan
      with:
        token: ${{ inputs.token }}
        config: ${{ inputs.config }}
        tool: ${{ inputs.tool }}
        environment: ${{ inputs.environment }}
        units: ${{ inputs.units }}
        concurrency: ${{ inputs.concurrency }}
        lock-timeout: ${{ inputs.lock-timeout }}
        parallelism: ${{ inputs.parallelism }}
        variables: ${{ inputs.variables }}
        backend-config: ${{ inputs.backend-config }}
        init-args: ${{ inputs.init-args }}
        vars: ${{ inputs.vars }}
        working-directory: ${{ inputs.working-directory }}
        all: ${{ inputs.all }}
        since: ${{ inputs.since }}
        leg: ${{ inputs.leg }}
        recipients: ${{ inputs.recipients }}
        key: ${{ inputs.key }}
        seal: ${{ inputs.seal }}
        upload: ${{ inputs.upload }}
        max-age-minutes: ${{ inputs.max-age-minutes }}
        workspace: ${{ inputs.workspace }}
        var-file: ${{ inputs.var-file }}
        target: ${{ inputs.target }}
        replace: ${{ inputs.replace }}
        destroy: ${{ inputs.destroy }}
        refresh: ${{ inputs.refresh }}
        refresh-only: ${{ inputs.refresh-only }}
        lock: ${{ inputs.lock }}
        plan-args: ${{ inputs.plan-args }}
        checks: ${{ inputs.checks }}
        allow-local-state: ${{ inputs.allow-local-state }}
        allow-destroy: ${{ inputs.allow-destroy }}
        reason: ${{ inputs.reason }}
        record: ${{ inputs.record }}
        teams-token: ${{ inputs.teams-token }}
        comment-pr: ${{ inputs.comment-pr }}
        comment-id: ${{ inputs.comment-id }}
        pr-number: ${{ inputs.pr-number }}
    - id: apply
      if: inputs.command == 'apply'
      uses: $/apply
      with:
        token: ${{ inputs.token }}
        config: ${{ inputs.config }}
        tool: ${{ inputs.tool }}
        environment: ${{ inputs.environment }}
        units: ${{ inputs.units }}
        concurrency: ${{ inputs.concurrency }}
        lock-timeout: ${{ inputs.lock-timeout }}
        parallelism: ${{ inputs.parallelism }}
        variables: ${{ inputs.variables }}
        backend-config: ${{ inputs.backend-config }}
        init-args: ${{ inputs.init-args }}
        vars: ${{ inputs.vars }}
        sha256: ${{ inputs.sha256 }}
        key: ${{ inputs.key }}
        approval: ${{ inputs.approval }}
        label: ${{ inputs.label }}
        seal-path: ${{ inputs.seal-path }}
        max-age-minutes: ${{ inputs.max-age-minutes }}
        reality-check: ${{ inputs.reality-check }}
        verify: ${{ inputs.verify }}
        record: ${{ inputs.record }}
        teams-token: ${{ inputs.teams-token }}
        comment-pr: ${{ inputs.comment-pr }}
        comment-id: ${{ inputs.comment-id }}
    - id: drift
      if: inputs.command == 'drift'
      uses: $/drift
      with:
        token: ${{ inputs.token }}
        config: ${{ inputs.config }}
        tool: ${{ inputs.tool }}
        environment: ${{ inputs.environment }}
        units: ${{ inputs.units }}
        concurrency: ${{ inputs.concurrency }}
        lock-timeout: ${{ inputs.lock-timeout }}
        parallelism: ${{ inputs.parallelism }}
        variables: ${{ inputs.variables }}
        backend-config: ${{ inputs.backend-config }}
        init-args: ${{ inputs.init-args }}
        vars: ${{ inputs.vars }}
        working-directory: ${{ inputs.working-directory }}
        workspace: ${{ inputs.workspace }}
        var-file: ${{ inputs.var-file }}
        plan-args: ${{ inputs.plan-args }}
        allow-local-state: ${{ inputs.allow-local-state }}
        record: ${{ inputs.record }}
        scope: ${{ inputs.scope }}
        recipients: ${{ inputs.recipients }}
        issues: ${{ inputs.issues }}
        notify: ${{ inputs.notify }}
        fail-on-drift: ${{ inputs.fail-on-drift }}
    - id: discover
      if: inputs.command == 'discover'
      uses: $/discover
      with:
        token: ${{ inputs.token }}
        config: ${{ inputs.config }}
        tool: ${{ inputs.tool }}
        environment: ${{ inputs.environment }}
        units: ${{ inputs.units }}
        concurrency: ${{ inputs.concurrency }}
        lock-timeout: ${{ inputs.lock-timeout }}
        parallelism: ${{ inputs.parallelism }}
        variables: ${{ inputs.variables }}
        backend-config: ${{ inputs.backend-config }}
        init-args: ${{ inputs.init-args }}
        vars: ${{ inputs.vars }}
        all: ${{ inputs.all }}
        since: ${{ inputs.since }}
        max-units: ${{ inputs.max-units }}
        workspace: ${{ inputs.workspace }}
        var-file: ${{ inputs.var-file }}
        target: ${{ inputs.target }}
        replace: ${{ inputs.replace }}
        destroy: ${{ inputs.destroy }}
        refresh-only: ${{ inputs.refresh-only }}
        plan-args: ${{ inputs.plan-args }}
        seal: ${{ inputs.seal }}
        record: ${{ inputs.record }}
    - id: collect
      if: inputs.command == 'collect'
      uses: $/collect
      with:
        token: ${{ inputs.token }}
        config: ${{ inputs.config }}
        tool: ${{ inputs.tool }}
        environment: ${{ inputs.environment }}
        units: ${{ inputs.units }}
        concurrency: ${{ inputs.concurrency }}
        lock-timeout: ${{ inputs.lock-timeout }}
        parallelism: ${{ inputs.parallelism }}
        variables: ${{ inputs.variables }}
        backend-config: ${{ inputs.backend-config }}
        init-args: ${{ inputs.init-args }}
        vars: ${{ inputs.vars }}
        matrix: ${{ inputs.matrix }}
        sha256: ${{ inputs.sha256 }}
        max-units: ${{ inputs.max-units }}
        record: ${{ inputs.record }}
        teams-token: ${{ inputs.teams-token }}
        comment-pr: ${{ inputs.comment-pr }}
        comment-id: ${{ inputs.comment-id }}
        pr-number: ${{ inputs.pr-number }}
    - id: review
      if: inputs.command == 'review'
      uses: $/review
      with:
        token: ${{ inputs.token }}
        teams-token: ${{ inputs.teams-token }}
        config: ${{ inputs.config }}
        pr-number: ${{ inputs.pr-number }}
