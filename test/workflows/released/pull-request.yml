# With no key, a plan is a preview: the same report, and nothing that can be applied.
name: Preview
on: [pull_request, merge_group]
permissions: {}
jobs:
  plan:
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      # Log in to your cloud here, with a role that only reads.
      - uses: OWNER/tfseal/plan@v1
        with:
          working-directory: infra
          environment: production
          checks: fmt
