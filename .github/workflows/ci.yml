name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # The tests that need only Node, and the installed packages, on each system.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      # With CI set, a test fails for want of TeX, pandoc or strace. The next job has them.
      CI: ""
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm test
      - run: npm run test:package

  # Every check, the editors and the privacy test among them.
  debian:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: node:20-bookworm
      # The privacy test makes a network namespace and traces processes. The init process reaps those that tests kill.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The checkout belongs to another user than the container's root, and a test clones it.
      - run: git config --global --add safe.directory "*"
      - run: bash .ci/run

  packages:
    needs: [test, debian]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: vsix
          path: "*.vsix"
          if-no-files-found: error
          compression-level: 0
