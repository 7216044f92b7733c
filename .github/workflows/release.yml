name: Release
on:
  push:
    # Not the major tag, which this workflow moves.
    tags: ['v[0-9]+.[0-9]+.[0-9]+*']
permissions: {}
concurrency:
  group: release
  cancel-in-progress: false
jobs:
  # Only this job runs the project's dependencies, and it can write nothing.
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24, package-manager-cache: false }
      - run: node scripts/release.js check
      - run: npm ci
      - run: node scripts/bundle.js --check
  # It does not wait for the package, as the actions need no registry.
  major-tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # To push the tag.
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: true }
      - uses: actions/setup-node@v6
        with: { node-version: 24, package-manager-cache: false }
      - run: node scripts/release.js move-tag
  package:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: npm
    permissions:
      contents: read
      id-token: write # For provenance, and to sign in as a trusted publisher.
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24, package-manager-cache: false }
      - run: node scripts/release.js publish --provenance
        env:
          # Not needed once the package names this workflow as its trusted publisher.
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
