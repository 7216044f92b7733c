# Closing a drift issue with the label terraform/apply applies a fresh plan of its unit,
# if that is equivalent to the plan in the issue. The result is a comment on the issue.
name: Revert drift
on:
  issues: { types: [closed] }
permissions: {}
jobs:
  revert:
    if: contains(github.event.issue.labels.*.name, 'terraform/apply')
    # One group for each issue: in a shared one, a newer run would replace one that waits.
    concurrency: tfseal-issue-${{ github.event.issue.number }}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, issues: write, deployments: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that writes.
      # tfseal finds the unit itself. Never pass the issue's title or body to a step.
      - id: plan
        uses: OWNER/tfseal/plan@v1
        with:
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
          upload: false
      - if: steps.plan.outputs.changes != 'false'
        uses: OWNER/tfseal/apply@v1
        with:
          approval: issue
          environment: ${{ steps.plan.outputs.environment }}
          sha256: ${{ steps.plan.outputs.sha256 }}
          seal-path: ${{ steps.plan.outputs.seal-path }}
          key: ${{ secrets.TFSEAL_KEY }}
