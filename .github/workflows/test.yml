name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 22, 24]
    env:
      CHROMIUM_PATH: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: bash .ci/run

  windows:
    runs-on: windows-latest
    env:
      CI: true
    steps:
      - uses: actions/checkout@v4
        with:
          # A space, since paths with one are what a shell breaks.
          path: campus games
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm test
        working-directory: campus games
      - run: npm run check:packages
        working-directory: campus games
