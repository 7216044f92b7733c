# Tries on github.com what the tests can only try against a local GitHub, and writes a table of what held.
#
# Set-up: an environment named tfseal-live with you as its required reviewer, and self-review allowed. On a private
# repository that takes GitHub Enterprise; a public one will do for all but the row on `actions: read`. It needs no
# cloud, secret, variable or token.
#
# 1. Start it by hand. If you tick `bypass`, let the job `bypass` in with "Start all waiting jobs", as an admin.
# 2. Approve the job `apply`, and read the summary of the job `report`. Errors from refused applies are expected.
# 3. Choose "Re-run all jobs" and approve again, for a second table that covers a re-run.
#
# If the repository has a record of applies, the actions run with `record: false` and leave it alone. The run deletes
# the deployments, the comment and the artifact that it made. What stays is one commit status, the environment tfseal,
# and GitHub's own deployments for the jobs that waited, which belong to the history that a re-run looks at.
name: Live
on:
  workflow_dispatch:
    inputs:
      bypass: { type: boolean, description: Add a job that you let in by bypassing the reviewers }
      team: { type: boolean, description: The only reviewer of tfseal-live is a team }
      issue: { type: string, description: The number of an issue or pull request to try a comment on }
permissions: {}
# A run also deletes what an earlier one left, so two must not overlap.
concurrency: tfseal-live
jobs:
  reads:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: { contents: read, actions: read }
    outputs:
      findings: ${{ steps.look.outputs.findings }}
      protected: ${{ steps.look.outputs.protected }}
      approvals: ${{ steps.look.outputs.approvals }}
      attempt: ${{ github.run_attempt }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - id: look
        run: node scripts/live/main.js
        env:
          GITHUB_TOKEN: ${{ github.token }}
          TEAM: ${{ inputs.team }}
          PRIVATE: ${{ github.event.repository.private }}
  # It lacks `actions: read` on purpose, to see what GitHub answers without it.
  writes:
    needs: reads
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: { contents: read, deployments: write, statuses: write, issues: write, pull-requests: write }
    outputs:
      findings: ${{ steps.look.outputs.findings }}
      record: ${{ steps.look.outputs.record }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - id: look
        run: node scripts/live/main.js
        env:
          GITHUB_TOKEN: ${{ github.token }}
          PROTECTED: ${{ needs.reads.outputs.protected }}
          ISSUE: ${{ inputs.issue }}
  plan:
    needs: [reads, writes]
    if: needs.reads.outputs.protected == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: { contents: read, actions: read, deployments: write, pull-requests: read }
    outputs:
      findings: ${{ steps.look.outputs.findings }}
      sha256: ${{ steps.plan.outputs.sha256 }}
      # The key is made for this one plan, which holds nothing secret. A real key belongs in a secret.
      key: ${{ steps.key.outputs.key }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false, fetch-depth: 0 } }
      - { uses: hashicorp/setup-terraform@v4, with: { terraform_version: 1.15.5 } }
      - id: key
        run: |
          recipient=$(node dist/cli.js keygen --out "$RUNNER_TEMP/live.key")
          key=$(grep '^AGE-' "$RUNNER_TEMP/live.key")
          printf 'recipient=%s\nkey=%s\n' "$recipient" "$key" >> "$GITHUB_OUTPUT"
      - id: plan
        uses: ./plan
        with:
          environment: tfseal-live
          working-directory: scripts/live/unit
          variables: run=${{ github.run_id }}-${{ github.run_attempt }}
          recipients: ${{ steps.key.outputs.recipient }}
          record: ${{ needs.writes.outputs.record }}
          allow-local-state: true
          max-age-minutes: 1440
          comment-pr: never
      - id: look
        if: ${{ !cancelled() }}
        run: node scripts/live/main.js
        env:
          STEPS: ${{ toJSON(steps) }}
  # It has the hash and the key, but no `environment:`.
  unapproved:
    needs: [writes, plan]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: { contents: read, actions: read, deployments: write, id-token: write }
    outputs:
      findings: ${{ steps.look.outputs.findings }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - { uses: hashicorp/setup-terraform@v4, with: { terraform_version: 1.15.5 } }
      - id: apply
        uses: ./apply
        continue-on-error: true
        with:
          environment: tfseal-live
          sha256: ${{ needs.plan.outputs.sha256 }}
          key: ${{ needs.plan.outputs.key }}
          record: ${{ needs.writes.outputs.record }}
          comment-pr: never
      - id: look
        run: node scripts/live/main.js
        env:
          STEPS: ${{ toJSON(steps) }}
  # An approval names no job or attempt, so a bypass can be told from one only before the run's first approval.
  bypass:
    needs: [writes, plan, unapproved]
    if: inputs.bypass && github.run_attempt == '1'
    environment: tfseal-live
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: { contents: read, actions: read, deployments: write, id-token: write }
    outputs:
      findings: ${{ steps.look.outputs.findings }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - { uses: hashicorp/setup-terraform@v4, with: { terraform_version: 1.15.5 } }
      - id: apply
        uses: ./apply
        continue-on-error: true
        with:
          environment: tfseal-live
          sha256: ${{ needs.plan.outputs.sha256 }}
          key: ${{ needs.plan.outputs.key }}
          record: ${{ needs.writes.outputs.record }}
          comment-pr: never
      - id: look
        run: node scripts/live/main.js
        env:
          GITHUB_TOKEN: ${{ github.token }}
          STEPS: ${{ toJSON(steps) }}
  apply:
    needs: [reads, writes, plan, unapproved, bypass]
    if: ${{ !cancelled() && needs.unapproved.result == 'success' }}
    environment: tfseal-live
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: { contents: read, actions: read, deployments: write, id-token: write }
    outputs:
      findings: ${{ steps.look.outputs.findings }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - { uses: hashicorp/setup-terraform@v4, with: { terraform_version: 1.15.5 } }
      - id: apply
        uses: ./apply
        continue-on-error: true
        with:
          environment: tfseal-live
          sha256: ${{ needs.plan.outputs.sha256 }}
          key: ${{ needs.plan.outputs.key }}
          record: ${{ needs.writes.outputs.record }}
          comment-pr: never
      - id: again
        if: steps.apply.outcome == 'success' && needs.writes.outputs.record == 'true'
        uses: ./apply
        continue-on-error: true
        with:
          environment: tfseal-live
          sha256: ${{ needs.plan.outputs.sha256 }}
          key: ${{ needs.plan.outputs.key }}
          record: ${{ needs.writes.outputs.record }}
          comment-pr: never
      - id: look
        run: node scripts/live/main.js
        env:
          GITHUB_TOKEN: ${{ github.token }}
          STEPS: ${{ toJSON(steps) }}
          RECORD: ${{ needs.writes.outputs.record }}
          APPROVALS: ${{ needs.reads.outputs.approvals }}
  report:
    needs: [reads, writes, plan, unapproved, bypass, apply]
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: { contents: read, actions: write, deployments: write }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - run: node scripts/live/main.js
        env:
          GITHUB_TOKEN: ${{ github.token }}
          NEEDS: ${{ toJSON(needs) }}
          BYPASS: ${{ inputs.bypass }}
