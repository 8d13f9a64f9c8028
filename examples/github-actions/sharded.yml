# Runs a suite on four machines. It expects lowlit as a git submodule in third_party/lowlit.
name: tests
on: [push, pull_request]

jobs:
  lit:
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
      - name: Run this machine's share of the tests
        run: >
          lowlit lit -sv test
          --num-shards=4 --run-shard=${{ matrix.shard }}
          --xunit-xml-output=results-${{ matrix.shard }}.xml
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: results-${{ matrix.shard }}
          path: results-${{ matrix.shard }}.xml
