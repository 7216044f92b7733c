# A destroy is a plan like any other: sealed, reviewed, and applied as it was seen.
name: Destroy
on:
  workflow_dispatch:
    inputs:
      directory: { type: string, required: true, description: The root module to destroy }
      allow-destroy: { type: string, description: 'An address that holds data and may go, or * for all' }
      reason: { type: string, description: Why that data may go }
permissions: {}
jobs:
  plan:
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: write }
    outputs:
      sha256: ${{ steps.plan.outputs.sha256 }}
      changes: ${{ steps.plan.outputs.changes }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that only reads.
      - id: plan
        uses: OWNER/tfseal/plan@v1
        with:
          working-directory: ${{ inputs.directory }}
          environment: production
          destroy: true
          allow-destroy: ${{ inputs.allow-destroy }}
          reason: ${{ inputs.reason }}
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
          comment-pr: never
  apply:
    needs: plan
    if: github.ref == 'refs/heads/main' && needs.plan.outputs.changes != 'false'
    environment: production
    concurrency: tfseal-production
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: write, id-token: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that writes.
      - uses: OWNER/tfseal/apply@v1
        with:
          sha256: ${{ needs.plan.outputs.sha256 }}
          key: ${{ secrets.TFSEAL_KEY }}
          environment: production
          verify: true
          comment-pr: never
