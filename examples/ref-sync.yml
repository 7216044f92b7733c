# Brings the targets of .tf-ref files in step with their sources. A target with `mode: sync` is
# applied; any other gets an issue, which is applied like a drift issue when it is closed with the label.
name: Ref sync
on:
  push: { branches: [main] }
  # Retries the targets that are pending.
  schedule: [{ cron: '43 5 * * *' }]
  workflow_dispatch:
permissions: {}
jobs:
  sync:
    # A run that a newer one replaces loses nothing: the ledger knows what is pending.
    concurrency: tfseal-ref-sync
    runs-on: ubuntu-latest
    permissions: { contents: read, issues: write, deployments: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false, fetch-depth: 0 }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here. Only `mode: sync` needs a role that writes.
      - uses: OWNER/tfseal/drift@v1
        with:
          scope: refs
          # Opens the rescued state if a backend fails during an apply.
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
          notify: ${{ vars.DRIFT_TEAM }}
