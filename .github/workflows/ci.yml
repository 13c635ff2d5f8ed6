name: CI

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, and the oldest Node that we support is the one to test.
    container: node:20-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: bash .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: The command sets itself up, and keeps a ledger
        run: |
          npm start --silent -- insurance add A 1200.50
          npm start --silent -- insurance amend 1 --amount 80
          npm start --silent -- insurance summary --json | grep '"total": 80'
      # The tests of io-node and of the command need a Unix terminal and its shells.
      - name: The packages' tests
        run: npm test -- --filter='./packages/*' --filter='!@reckoner/io-node'
