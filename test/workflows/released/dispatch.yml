# Needs no required reviewers. A merge plans, and a person applies that plan by giving its hash.
name: Deploy by hash
on:
  push: { branches: [main] }
  workflow_dispatch:
    inputs:
      sha256: { type: string, description: 'The hash of the plan that you reviewed. Empty: plan again' }
permissions: {}
jobs:
  plan:
    if: ${{ !inputs.sha256 }}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, pull-requests: write, deployments: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that only reads.
      - uses: OWNER/tfseal/plan@v1
        with:
          working-directory: infra
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
  apply:
    if: inputs.sha256 && github.ref == 'refs/heads/main'
    concurrency: tfseal-production
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, pull-requests: write, deployments: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that writes.
      - uses: OWNER/tfseal/apply@v1
        with:
          approval: dispatch
          sha256: ${{ inputs.sha256 }}
          key: ${{ secrets.TFSEAL_KEY }}
