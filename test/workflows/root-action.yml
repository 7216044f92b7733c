name: Root action
on: push
jobs:
  all:
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, pull-requests: write, deployments: write }
    steps:
      - uses: actions/checkout@v6
      - uses: hashicorp/setup-terraform@v4
      - id: unknown
        continue-on-error: true
        uses: OWNER/tfseal@v1
        with: { command: aply }
      - id: plan
        uses: OWNER/tfseal@v1
        with:
          command: plan
          working-directory: infra
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
      - id: apply
        uses: OWNER/tfseal@v1
        with:
          command: apply
          approval: none
          sha256: ${{ steps.plan.outputs.sha256 }}
          key: ${{ secrets.TFSEAL_KEY }}
      - id: review
        continue-on-error: true
        uses: OWNER/tfseal@v1
        with: { command: review }
      - run: printenv SEEN > "$WORLD/steps.json"
        env:
          SEEN: ${{ toJSON(steps) }}
