# A merge only plans. A manual run with `apply` ticked plans afresh and waits for a reviewer.
name: Deploy
on:
  push: { branches: [main] }
  workflow_dispatch: { inputs: { apply: { type: boolean, description: Apply after review } } }
permissions: {}
jobs:
  plan:
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, pull-requests: write, deployments: write }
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
          working-directory: infra
          environment: production
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
  apply:
    needs: plan
    if: inputs.apply && github.ref == 'refs/heads/main' && needs.plan.outputs.changes != 'false'
    environment: production
    concurrency: tfseal-production
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, pull-requests: write, deployments: write, id-token: write }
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
