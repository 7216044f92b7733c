# Many units on many runners. tfseal.yml gives each unit its `environment`. See docs/matrix.md.
name: Monorepo
on:
  pull_request:
  merge_group:
  push: { branches: [main] }
permissions: {}
jobs:
  discover:
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read }
    outputs:
      matrix: ${{ steps.discover.outputs.matrix }}
      count: ${{ steps.discover.outputs.count }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false, fetch-depth: 0 }
      - id: discover
        uses: OWNER/tfseal/discover@v1
  plan:
    needs: discover
    if: needs.discover.outputs.count != '0'
    name: plan ${{ matrix.leg }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.discover.outputs.matrix) }}
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_version: ${{ matrix.engine-version || '1.15.5' }}
      # Log in to your cloud here, with a role that only reads.
      - uses: OWNER/tfseal/plan@v1
        with:
          leg: ${{ matrix.leg }}
          units: ${{ matrix.units }}
          environment: ${{ matrix.environment }}
          recipients: ${{ github.event_name == 'push' && vars.TFSEAL_RECIPIENT || '' }}
  # Make this job the required check. It also runs after a failure, to report it and to fail.
  collect:
    needs: [discover, plan]
    if: always()
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: write, deployments: write }
    outputs:
      sha256: ${{ steps.collect.outputs.sha256 }}
      matrix: ${{ steps.collect.outputs.matrix }}
    steps:
      - id: collect
        uses: OWNER/tfseal/collect@v1
        with:
          matrix: ${{ needs.discover.outputs.matrix }}
  apply:
    needs: collect
    if: github.event_name == 'push' && fromJSON(needs.collect.outputs.matrix).include[0].units != ''
    name: apply ${{ matrix.leg }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.collect.outputs.matrix) }}
    environment: ${{ matrix.environment }}
    concurrency: tfseal-${{ matrix.environment }}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, pull-requests: write, deployments: write, id-token: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_version: ${{ matrix.engine-version || '1.15.5' }}
      # Log in to your cloud here, with a role that writes.
      - uses: OWNER/tfseal/apply@v1
        with:
          sha256: ${{ needs.collect.outputs.sha256 }}
          key: ${{ secrets.TFSEAL_KEY }}
          units: ${{ matrix.units }}
          environment: ${{ matrix.environment }}
