# Plans the Terragrunt units that a merge affects, and applies them after review. See docs/terragrunt.md.
name: Terragrunt
on:
  push: { branches: [main] }
  workflow_dispatch: # plans the units that an earlier run left as remaining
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
        with: { persist-credentials: false, fetch-depth: 0 }
      - uses: opentofu/setup-opentofu@v2
        with: { tofu_version: 1.11.5 }
      # With no `tg_command`, this only installs. If you have a mise.toml, it takes the version from there.
      - uses: gruntwork-io/terragrunt-action@v3
        with: { tg_version: 1.0.6, tf_path: tofu }
      # Log in to your cloud here, with a role that only reads.
      - id: plan
        uses: OWNER/tfseal/plan@v1
        with:
          tool: tofu
          environment: production
          recipients: ${{ vars.TFSEAL_RECIPIENT }}
  apply:
    needs: plan
    if: github.ref == 'refs/heads/main' && needs.plan.outputs.changes != 'false'
    environment: production
    concurrency: tfseal-production
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, pull-requests: write, deployments: write, id-token: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: opentofu/setup-opentofu@v2
        with: { tofu_version: 1.11.5 }
      - uses: gruntwork-io/terragrunt-action@v3
        with: { tg_version: 1.0.6, tf_path: tofu }
      # Log in to your cloud here, with a role that writes.
      - uses: OWNER/tfseal/apply@v1
        with:
          sha256: ${{ needs.plan.outputs.sha256 }}
          key: ${{ secrets.TFSEAL_KEY }}
          environment: production
