# After a merge, deploys each environment in its turn, with its own approval.
# A manual run is for the one environment that it names.
# Given the hash of a plan, it applies that plan and goes on to the later environments.
name: Deploy
on:
  push: { branches: [main] }
  workflow_dispatch:
    inputs:
      environment:
        type: choice
        description: The environment to deploy
        required: true
        options: [dev, staging, production]
      units: { type: string, description: Only the units that match these globs }
      all: { type: boolean, description: Plan also the units that have not changed }
      target: { type: string, description: Limit the plan to these addresses }
      replace: { type: string, description: Replace the objects at these addresses }
      destroy: { type: boolean, description: Plan to destroy everything in the units }
      allow-destroy: { type: string, description: Addresses that may be destroyed although they hold data }
      reason: { type: string, description: Why this run is needed }
      sha256: { type: string, description: Apply the plan that has this hash. Leave it empty to plan }
permissions: {}
jobs:
  dev:
    if: github.event_name == 'push' || inputs.environment == 'dev'
    concurrency: tfseal-dev-${{ github.event_name }}
    permissions: { contents: read, actions: read, deployments: write, pull-requests: write, id-token: write }
    uses: ./.github/workflows/tfseal-stage.yml
    with:
      environment: dev
      approval: merge
      manual: ${{ inputs.environment == 'dev' && toJSON(inputs) || '{}' }}
    secrets:
      TFSEAL_KEY: ${{ secrets.TFSEAL_KEY }}

  staging:
    needs: dev
    if: >-
      !cancelled() && (inputs.environment == 'staging' || (github.event_name == 'push' || inputs.sha256) &&
      needs.dev.result == 'success' && needs.dev.outputs.done == 'true')
    permissions: { contents: read, actions: read, deployments: write, pull-requests: write, id-token: write }
    uses: ./.github/workflows/tfseal-stage.yml
    with:
      environment: staging
      approval: environment
      manual: ${{ inputs.environment == 'staging' && toJSON(inputs) || '{}' }}
    secrets:
      TFSEAL_KEY: ${{ secrets.TFSEAL_KEY }}

  production:
    needs: staging
    if: >-
      !cancelled() && (inputs.environment == 'production' || (github.event_name == 'push' || inputs.sha256) &&
      needs.staging.result == 'success' && needs.staging.outputs.done == 'true')
    permissions: { contents: read, actions: read, deployments: write, pull-requests: write, id-token: write }
    uses: ./.github/workflows/tfseal-stage.yml
    with:
      environment: production
      approval: environment
      manual: ${{ inputs.environment == 'production' && toJSON(inputs) || '{}' }}
    secrets:
      TFSEAL_KEY: ${{ secrets.TFSEAL_KEY }}
