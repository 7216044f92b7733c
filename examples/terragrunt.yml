# Plans each pull request. A merge plans again, and applies that plan once a reviewer approves it.
# Checks for drift each morning. Closing a drift issue with the label terraform/apply reverts the drift.
name: tfseal
on:
  pull_request:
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
      drift: { type: boolean, description: Only check for drift }
permissions: {}
jobs:
  preview: # Make this the required check.
    if: github.event_name == 'pull_request' || github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read, pull-requests: write }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false, fetch-depth: 0 } }
      - uses: gruntwork-io/terragrunt-action@v3.3.0
        with: { tg_version: 1.0.6, tf_path: tofu }
      - uses: opentofu/setup-opentofu@v2
        with: { tofu_version: 1.11.5 }
      # Log in to your cloud here, with a role that only reads.
      - uses: OWNER/tfseal/plan@v1
        with: { environment: production }
  plan:
    if: >-
      github.event_name == 'push' || github.event_name == 'workflow_dispatch' && !inputs.drift ||
      github.event_name == 'issues' && contains(github.event.issue.labels.*.name, 'terraform/apply')
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: write, pull-requests: write, issues: write }
    outputs:
      sha256: ${{ steps.plan.outputs.sha256 }}
      changes: ${{ steps.plan.outputs.changes }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false, fetch-depth: 0 } }
      - uses: gruntwork-io/terragrunt-action@v3.3.0
        with: { tg_version: 1.0.6, tf_path: tofu }
      - uses: opentofu/setup-opentofu@v2
        with: { tofu_version: 1.11.5 }
      # Log in to your cloud here, with a role that only reads.
      - id: plan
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
  apply:
    needs: plan
    if: >-
      github.ref == 'refs/heads/main' && needs.plan.outputs.changes != 'false'
    environment: production
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: write, pull-requests: write, issues: write, id-token: write }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - uses: gruntwork-io/terragrunt-action@v3.3.0
        with: { tg_version: 1.0.6, tf_path: tofu }
      - uses: opentofu/setup-opentofu@v2
        with: { tofu_version: 1.11.5 }
      # Log in to your cloud here, with a role that writes.
      - uses: OWNER/tfseal/apply@v1
        with:
          environment: production
          approval: ${{ github.event_name == 'issues' && 'issue' || 'environment' }}
          sha256: ${{ needs.plan.outputs.sha256 }}
          key: ${{ secrets.TFSEAL_KEY }}
  drift:
    if: github.event_name == 'schedule' || inputs.drift
    concurrency: tfseal-drift
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read, issues: write }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - uses: gruntwork-io/terragrunt-action@v3.3.0
        with: { tg_version: 1.0.6, tf_path: tofu }
      - uses: opentofu/setup-opentofu@v2
        with: { tofu_version: 1.11.5 }
      # Log in to your cloud here, with a role that only reads.
      - uses: OWNER/tfseal/drift@v1
        with: { environment: production, notify: '${{ vars.DRIFT_TEAM }}' }
