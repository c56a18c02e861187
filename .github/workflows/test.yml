name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # The release is built from its commit.
          fetch-depth: 0
      - run: rustup default 1.95
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/kare
            ~/.cargo/registry
          key: kare-${{ hashFiles('Cargo.lock') }}
          restore-keys: kare-
      - run: tests/run
