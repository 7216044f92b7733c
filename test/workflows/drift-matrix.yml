name: Drift in legs
on:
  schedule: [{ cron: '17 5 * * *' }]
jobs:
  discover:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    outputs:
      matrix: ${{ steps.discover.outputs.matrix }}
    steps:
      - uses: actions/checkout@v6
      - id: discover
        uses: OWNER/tfseal/discover@v1
        with: { all: true, max-units: 1 }
  drift:
    needs: discover
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.discover.outputs.matrix) }}
    runs-on: ubuntu-latest
    permissions: { contents: read, issues: write, deployments: read }
    steps:
      - uses: actions/checkout@v6
      - uses: hashicorp/setup-terraform@v4
      - uses: OWNER/tfseal@v1
        with:
          command: drift
          units: ${{ matrix.units }}
          environment: ${{ matrix.environment }}
