name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    # As root on Debian, `npm test` installs Chromium and the other system packages itself.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      # The long tests get Node for Windows and the newest Node through it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: bash .ci/run

  # Most tests need Linux's tools. These few do not, and use the runner's own Chrome.
  smoke:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm test -- selftest/systems/smoke.test.ts selftest/driver/shortcuts.test.ts
