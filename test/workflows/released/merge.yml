# Needs no required reviewers. Merging a labelled pull request applies a fresh plan,
# if that is equivalent to the plan in the pull request's comment.
name: Deploy on merge
on:
  pull_request:
  push: { branches: [main] }
  workflow_dispatch:
    inputs:
      sha256: { type: string, required: true, description: 'The hash of the fresh plan that you reviewed' }
permissions: {}
jobs:
  # Make this a required check: a plan that is posted after the merge approves nothing.
  preview:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that only reads.
      - uses: OWNER/tfseal/plan@v1
        with: { working-directory: infra }
  deploy:
    if: github.event_name == 'push'
    concurrency: tfseal-production
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: write, deployments: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that writes.
      - id: plan
        uses: OWNER/tfseal/plan@v1
        with:
          working-directory: infra
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
      - if: steps.plan.outputs.changes != 'false'
        uses: OWNER/tfseal/apply@v1
        with:
          approval: merge
          label: terraform/apply
          sha256: ${{ steps.plan.outputs.sha256 }}
          seal-path: ${{ steps.plan.outputs.seal-path }}
          key: ${{ secrets.TFSEAL_KEY }}
  # If the fresh plan is not equivalent, its report prints the command that starts this job.
  by-hash:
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
