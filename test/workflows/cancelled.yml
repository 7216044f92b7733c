name: Cancelled
on: push
jobs:
  all:
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, pull-requests: write, deployments: write }
    steps:
      - uses: actions/checkout@v6
      - uses: hashicorp/setup-terraform@v4
      - id: plan
        uses: OWNER/tfseal@v1
        with:
          command: plan
          working-directory: .
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
      - uses: OWNER/tfseal@v1
        with:
          command: apply
          approval: none
          sha256: ${{ steps.plan.outputs.sha256 }}
          key: ${{ secrets.TFSEAL_KEY }}
      - if: always()
        run: touch "$WORLD/step-over"
