# Renders a manifest on four machines, and only the rows that have changed since the last run.
# Copy it to .github/workflows/ in a repository that holds depthline's source, and set the three paths.
name: Messages

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

env:
  DEPTHLINE: .
  MANIFEST: examples/batch/messages.csv
  SCENE: examples/batch/base.json

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - id: program
        uses: actions/cache@v4
        with:
          path: depthline.tar
          key: >-
            depthline-${{ hashFiles('**/src/**', '**/shaders/**', '**/configs/**', '**/assets/**', '**/tools/head/**',
            '**/cmake/**', '**/CMakeLists.txt') }}
      - if: steps.program.outputs.cache-hit != 'true'
        run: |
          "$DEPTHLINE/run" build
          tar -cf depthline.tar -C "$DEPTHLINE/build" depthline
      - uses: actions/upload-artifact@v4
        with:
          name: program
          path: depthline.tar
          retention-days: 1

  render:
    needs: build
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: program
      - name: Install
        run: |
          "$DEPTHLINE/run" libraries
          tar -xf depthline.tar -C /usr/local/bin
      - uses: actions/cache/restore@v4
        with:
          path: out
          key: messages-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: messages-
      - name: Render this shard
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        # Status 1 means that some rows failed, which the last job reports.
        # Only what is new is handed on, so that no shard's old copy replaces another's work.
        run: |
          touch started
          depthline batch "$MANIFEST" --scene "$SCENE" -o out --shard "$SHARD" --timeout 600 || (($? == 1))
          find out -type f -newer started -print0 | tar -cf "shard-${SHARD%/*}.tar" --null -T -
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.tar
          retention-days: 1

  report:
    needs: [build, render]
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: "{program,shard-*}"
          merge-multiple: true
      - name: Install
        run: |
          "$DEPTHLINE/run" libraries
          tar -xf depthline.tar -C /usr/local/bin
      - uses: actions/cache/restore@v4
        with:
          path: out
          key: messages-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: messages-
      - name: Gather the shards and write the report
        run: |
          find . -maxdepth 1 -name 'shard-*.tar' -exec tar -xf {} \;
          depthline batch "$MANIFEST" --scene "$SCENE" -o out --timeout 600
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: out
          key: messages-${{ github.run_id }}-${{ github.run_attempt }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: messages
          path: out
