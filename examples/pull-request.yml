# Plans what a pull request changes in every environment, and posts one comment. Nothing can be applied from here.
name: Preview
on: [pull_request, merge_group]
permissions: {}
jobs:
  discover:
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read }
    outputs:
      matrix: ${{ steps.discover.outputs.matrix }}
      count: ${{ steps.discover.outputs.count }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false, fetch-depth: 0 } }
      - id: discover
        uses: OWNER/tfseal/discover@v1

  plan:
    name: plan ${{ matrix.leg }}
    needs: discover
    if: needs.discover.outputs.count != '0'
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.discover.outputs.matrix) }}
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: "${{ matrix.engine-version || '1.15.5' }}" }
      # Log in to your cloud here, with a role that only reads.
      - uses: OWNER/tfseal/plan@v1
        with:
          leg: ${{ matrix.leg }}
          environment: ${{ matrix.environment }}

  # Make this the required check. It always runs, because GitHub counts a skipped job as passed.
  collect:
    needs: [discover, plan]
    if: always()
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read, pull-requests: write }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - uses: OWNER/tfseal/collect@v1
      - if: needs.discover.result != 'success' || needs.discover.outputs.count != '0' && needs.plan.result != 'success'
        run: echo '::error::An earlier job of this run did not succeed.' && exit 1
