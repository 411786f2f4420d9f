name: Desktop

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.ref_type != 'tag' }}

defaults:
  run:
    shell: bash

env:
  ELECTRON_NODE: 24
  WITH_DISPLAY: xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24'

jobs:
  checks:
    name: Checks on the oldest Node
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: '20.19'
          cache: npm
      - name: Check the tag against the version and the changelog
        if: github.ref_type == 'tag'
        run: npm run release -- "$GITHUB_REF_NAME"
      - run: bash .ci/run
      - run: npm run check:package

  electron-node:
    name: The main process on Electron's Node
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ env.ELECTRON_NODE }}
          cache: npm
      - run: npm run check:electron-node

  electron:
    name: Tests on Electron, on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ env.ELECTRON_NODE }}
          cache: npm
      - run: npm ci
      - run: npx install-electron
      - run: npm run test:hosts
      - name: Run the end-to-end suite
        if: ${{ !cancelled() }}
        run: ${{ runner.os == 'Linux' && env.WITH_DISPLAY || '' }} npm run test:e2e -- --project electron
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: test-results-${{ matrix.runner }}
          path: test-results
          overwrite: true

  installers:
    name: Installers on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # Each builds for its own processor, so that it can play what it has built.
        runner:
          - ubuntu-24.04
          - ubuntu-24.04-arm
          - windows-2025
          - windows-11-arm
          - macos-15
          - macos-15-intel
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ env.ELECTRON_NODE }}
          cache: npm
      - run: npm ci
      - run: npx install-electron
      - run: npm run build

      - name: Package for Linux
        if: runner.os == 'Linux'
        run: |
          npm run dist
          sudo apt-get update
          sudo apt-get install --yes appstream fuse3
          appstreamcli validate --no-net dist/*.metainfo.xml
      - name: Package for Windows
        if: runner.os == 'Windows'
        run: npm run dist
        env:
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}
      - name: Package for macOS
        if: runner.os == 'macOS'
        run: npm run dist
        env:
          CSC_LINK: ${{ secrets.CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.CSC_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}

      - name: Install each, play, kill it and resume
        run: ${{ runner.os == 'Linux' && env.WITH_DISPLAY || '' }} npm run check:installers
      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ matrix.runner }}
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.AppImage
          if-no-files-found: error
          overwrite: true

  release:
    name: Publish the release
    needs: [checks, electron-node, installers]
    # It waits for every system's installers, but goes ahead without any that failed.
    if: >-
      !cancelled() && github.ref_type == 'tag' &&
      needs.checks.result == 'success' && needs.electron-node.result == 'success'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ env.ELECTRON_NODE }}
      - run: npm ci --ignore-scripts
      - uses: actions/download-artifact@v8
        with:
          pattern: installers-*
          merge-multiple: true
          path: dist
      - run: npm run release -- "$GITHUB_REF_NAME" dist
        env:
          GH_TOKEN: ${{ github.token }}
