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
    timeout-minutes: 30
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
      - run: bash .ci/run
      - run: npm run test:long
