# Plans one environment, and applies that plan once it is approved. tfseal-deploy.yml calls this for each.
name: Stage
on:
  workflow_call:
    inputs:
      environment: { type: string, required: true }
      approval: { type: string, required: true }
      manual: { type: string, default: '{}', description: 'The inputs of a manual run for this environment, as JSON' }
    secrets:
      # The caller passes it by name, and the apply job gets the value from its own environment.
      TFSEAL_KEY: { required: false }
    outputs:
      done:
        description: Whether nothing is left to apply, so that the next environment may start
        value: >-
          ${{ jobs.discover.outputs.held != 'true' && jobs.apply.outputs.partial != 'true' &&
          (jobs.discover.outputs.count == '0' || jobs.collect.outputs.changes == 'false' ||
          jobs.apply.outputs.ran == 'true') }}
permissions: {}
jobs:
  discover:
    if: ${{ !fromJSON(inputs.manual).sha256 }}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read }
    outputs:
      matrix: ${{ steps.discover.outputs.matrix }}
      count: ${{ steps.discover.outputs.count }}
      # While an earlier environment lacks changes, only a manual run may go out of turn.
      held: ${{ steps.discover.outputs.behind == 'true' && inputs.manual == '{}' }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false, fetch-depth: 0 } }
      - id: discover
        uses: OWNER/tfseal/discover@v1
        with:
          environment: ${{ inputs.environment }}
          units: ${{ fromJSON(inputs.manual).units }}
          all: ${{ fromJSON(inputs.manual).all }}
          target: ${{ fromJSON(inputs.manual).target }}
          replace: ${{ fromJSON(inputs.manual).replace }}
          destroy: ${{ fromJSON(inputs.manual).destroy }}

  plan:
    name: plan ${{ matrix.leg }}
    needs: discover
    if: needs.discover.outputs.count != '0' && needs.discover.outputs.held != 'true'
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
          environment: ${{ inputs.environment }}
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
          target: ${{ fromJSON(inputs.manual).target }}
          replace: ${{ fromJSON(inputs.manual).replace }}
          destroy: ${{ fromJSON(inputs.manual).destroy }}
          allow-destroy: ${{ fromJSON(inputs.manual).allow-destroy }}
          reason: ${{ fromJSON(inputs.manual).reason }}

  # Given a hash, this fetches that plan in place of joining new ones.
  collect:
    needs: plan
    if: ${{ !cancelled() && (needs.plan.result != 'skipped' || fromJSON(inputs.manual).sha256) }}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: write, pull-requests: write }
    outputs:
      sha256: ${{ steps.collect.outputs.sha256 }}
      changes: ${{ steps.collect.outputs.changes }}
      matrix: ${{ steps.collect.outputs.matrix }}
    steps:
      - if: fromJSON(inputs.manual).sha256 && (inputs.approval == 'environment' || github.ref != 'refs/heads/main')
        run: echo '::error::A hash applies only on the deploy branch, and never in place of a reviewer.' && exit 1
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - id: collect
        uses: OWNER/tfseal/collect@v1
        with:
          environment: ${{ inputs.environment }}
          sha256: ${{ fromJSON(inputs.manual).sha256 }}

  apply:
    name: apply ${{ matrix.leg }}
    needs: collect
    if: >-
      !cancelled() && needs.collect.result == 'success' && github.ref == 'refs/heads/main'
      && fromJSON(needs.collect.outputs.matrix).include[0].units != ''
      && (fromJSON(inputs.manual).sha256 || inputs.approval == 'environment'
      || inputs.approval == 'merge' && inputs.manual == '{}')
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.collect.outputs.matrix) }}
    environment: ${{ inputs.environment }}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: write, pull-requests: write, id-token: write }
    outputs:
      ran: ${{ steps.apply.outcome == 'success' }}
      # An empty output leaves that of another leg as it is.
      partial: ${{ steps.apply.outputs.remaining != '[]' || '' }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: "${{ matrix.engine-version || '1.15.5' }}" }
      # Log in to your cloud here, with a role that writes.
      - id: apply
        uses: OWNER/tfseal/apply@v1
        with:
          environment: ${{ inputs.environment }}
          units: ${{ matrix.units }}
          approval: ${{ inputs.approval != 'environment' && fromJSON(inputs.manual).sha256 && 'dispatch' || inputs.approval }}
          label: ${{ inputs.approval == 'merge' && !fromJSON(inputs.manual).sha256 && 'terraform/apply' || '' }}
          sha256: ${{ needs.collect.outputs.sha256 }}
          key: ${{ secrets.TFSEAL_KEY }}
