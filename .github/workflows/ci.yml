name: CI
on:
  push: { branches: [main] }
  pull_request:
permissions: {}
concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}
jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { part: static }
          - { part: test, shard: 1/2 }
          - { part: test, shard: 2/2 }
          - { part: long, shard: 1/3 }
          - { part: long, shard: 2/3 }
          - { part: long, shard: 3/3 }
          - { part: cloud }
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      # The oldest Node that the CLI supports. The set-up fetches Node 24 for the actions.
      - uses: actions/setup-node@v6
        with: { node-version: 20, cache: npm }
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none }
      # Each part installs only the tools that it needs.
      - uses: actions/cache@v5
        with:
          path: .tools
          key: tools-${{ runner.os }}-${{ runner.arch }}-${{ matrix.part }}-${{ hashFiles('scripts/setup/**', 'package-lock.json') }}
      - run: .ci/run "$PART"
        env:
          PART: ${{ matrix.part }}
          SHARD: ${{ matrix.shard }}
  # The test rig needs Linux. This needs only Node and an engine, and runs the committed bundle.
  smoke:
    strategy:
      fail-fast: false
      matrix: { os: [ubuntu-latest, macos-latest, windows-latest] }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5, terraform_wrapper: false }
      - run: node scripts/smoke.js
