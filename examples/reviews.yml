# Plans each pull request. Merging it with the label terraform/apply applies a plan that does the same.
# Checks for drift each morning. Closing a drift issue with the label terraform/apply reverts the drift.
name: tfseal
on:
  pull_request: { types: [opened, synchronize, reopened, edited] }
  pull_request_review:
  merge_group:
  push: { branches: [main] }
  schedule: [{ cron: '17 5 * * *' }]
  issues: { types: [closed] }
  workflow_dispatch:
    inputs:
      units: { type: string, description: Only the units that match these globs }
      all: { type: boolean, description: Plan also the units that have not changed }
      target: { type: string, description: Limit the plan to these addresses }
      replace: { type: string, description: Replace the objects at these addresses }
      destroy: { type: boolean, description: Plan to destroy everything in the units }
      allow-destroy: { type: string, description: Addresses that may be destroyed although they hold data }
      reason: { type: string, description: Why this run is needed }
      sha256: { type: string, description: Apply the plan that has this hash. Leave it empty to plan }
      drift: { type: boolean, description: Only check for drift }
permissions: {}
jobs:
  preview:
    if: github.event_name == 'pull_request' && (github.event.action != 'edited' || github.event.changes.base) || github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read, pull-requests: write, statuses: write }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false, fetch-depth: 0 } }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that only reads.
      - uses: OWNER/tfseal/plan@v1
        with: { environment: production }
  review: # Refreshes the comment and the status tfseal/review. Make that status the required check.
    if: github.event_name == 'pull_request_review'
    concurrency: tfseal-review-${{ github.event.pull_request.number }}
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: write, statuses: write }
    steps: [{ uses: OWNER/tfseal/review@v1 }]
  deploy: # A manual run only plans, unless it is given the hash of a plan.
    if: >-
      github.ref == 'refs/heads/main' && (github.event_name == 'push' || github.event_name == 'workflow_dispatch' && !inputs.drift ||
      github.event_name == 'issues' && contains(github.event.issue.labels.*.name, 'terraform/apply'))
    concurrency: tfseal-${{ github.event.issue.number || github.event_name }}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: write, pull-requests: write, issues: write, statuses: read }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false, fetch-depth: 0 } }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that writes.
      - id: plan
        if: ${{ !inputs.sha256 }}
        uses: OWNER/tfseal/plan@v1
        with:
          environment: production
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
          units: ${{ inputs.units }}
          all: ${{ inputs.all }}
          target: ${{ inputs.target }}
          replace: ${{ inputs.replace }}
          destroy: ${{ inputs.destroy }}
          allow-destroy: ${{ inputs.allow-destroy }}
          reason: ${{ inputs.reason }}
      - if: inputs.sha256 || github.event_name != 'workflow_dispatch' && steps.plan.outputs.changes != 'false'
        uses: OWNER/tfseal/apply@v1
        with:
          environment: production
          approval: ${{ inputs.sha256 && 'dispatch' || github.event_name == 'issues' && 'issue' || 'merge' }}
          label: ${{ github.event_name == 'push' && 'terraform/apply' || '' }}
          sha256: ${{ inputs.sha256 || steps.plan.outputs.sha256 }}
          key: ${{ secrets.TFSEAL_KEY }} # zizmor: ignore[secrets-outside-env] environments need a paid plan
  drift:
    if: github.event_name == 'schedule' || inputs.drift
    concurrency: tfseal-drift
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read, issues: write }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that only reads.
      - uses: OWNER/tfseal/drift@v1
        with: { environment: production, notify: '${{ vars.DRIFT_TEAM }}' }
