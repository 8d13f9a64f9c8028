# Scores a suite on four machines, merges the scores, and fails on a regression or a missing shard.
# It expects lowlit as a git submodule in third_party/lowlit, and a committed baseline.json.
name: conformance
on: [push, pull_request]

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - name: Install lowlit
        run: deno run -A third_party/lowlit/cli.ts install
      # Exit code 1 is a verdict on one shard. The next job gives the verdict on all of them.
      - name: Score this machine's share of the tests
        run: >
          lowlit conformance test --baseline=baseline.json
          --num-shards=4 --run-shard=${{ matrix.shard }}
          --json=shard-${{ matrix.shard }}.json || test $? = 1
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - name: Install lowlit
        run: deno run -A third_party/lowlit/cli.ts install
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - name: Compare the whole run with the baseline
        run: >
          lowlit conformance --merge shards/*.json --baseline=baseline.json
          --markdown="$GITHUB_STEP_SUMMARY" --html=report.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report.html
