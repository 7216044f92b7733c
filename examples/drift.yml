# Checks every unit each morning, and keeps one issue for each that has drifted or cannot be checked.
# Closing such an issue with the label terraform/apply applies a plan that does the same as the one in it.
name: Drift
on:
  schedule: [{ cron: '17 5 * * *' }]
  workflow_dispatch:
  issues: { types: [closed] }
permissions: {}
jobs:
  discover:
    if: github.event_name != 'issues' || contains(github.event.issue.labels.*.name, 'terraform/apply')
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read, issues: read, pull-requests: read }
    outputs:
      matrix: ${{ steps.discover.outputs.matrix }}
      count: ${{ steps.discover.outputs.count }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - id: discover
        uses: OWNER/tfseal/discover@v1
        with:
          all: true
          seal: ${{ github.event_name == 'issues' }}
          max-units: 100

  drift:
    name: drift ${{ matrix.leg }}
    needs: discover
    if: github.event_name != 'issues' && needs.discover.outputs.count != '0'
    strategy:
      fail-fast: false
      max-parallel: 20
      matrix: ${{ fromJSON(needs.discover.outputs.matrix) }}
    concurrency: tfseal-drift-${{ matrix.leg }}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read, issues: write }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: "${{ matrix.engine-version || '1.15.5' }}" }
      # Log in to your cloud here, with a role that only reads.
      - uses: OWNER/tfseal/drift@v1
        with:
          units: ${{ matrix.units }}
          environment: ${{ matrix.environment }}
          notify: ${{ vars.DRIFT_TEAM }}

  revert:
    name: revert ${{ matrix.leg }}
    needs: discover
    if: github.event_name == 'issues' && github.ref == 'refs/heads/main' && needs.discover.outputs.count != '0'
    strategy:
      matrix: ${{ fromJSON(needs.discover.outputs.matrix) }}
    environment: ${{ matrix.environment }}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: write, issues: write }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: "${{ matrix.engine-version || '1.15.5' }}" }
      # Log in to your cloud here, with a role that writes.
      - id: plan
        uses: OWNER/tfseal/plan@v1
        with:
          environment: ${{ matrix.environment }}
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
          upload: false
      - if: steps.plan.outputs.changes != 'false'
        uses: OWNER/tfseal/apply@v1
        with:
          environment: ${{ matrix.environment }}
          approval: issue
          sha256: ${{ steps.plan.outputs.sha256 }}
          seal-path: ${{ steps.plan.outputs.seal-path }}
          key: ${{ secrets.TFSEAL_KEY }}
