# Checks every unit each morning, and keeps one issue for each that has drifted or cannot be checked.
name: Drift
on:
  schedule: [{ cron: '17 5 * * *' }]
  workflow_dispatch:
permissions: {}
jobs:
  drift:
    # Two checks at once could each open an issue for one finding.
    concurrency: tfseal-drift
    runs-on: ubuntu-latest
    permissions: { contents: read, issues: write, deployments: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that only reads.
      - uses: OWNER/tfseal/drift@v1
        with:
          notify: ${{ vars.DRIFT_TEAM }}
