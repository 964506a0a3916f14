# Tests rackql on each system, then builds that system's download and tests that too.
name: build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4

      # Unlike a distribution's own JDK, this one needs few of the system's libraries.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      - name: Install what the tests of windows and menus need
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool libglib2.0-bin

      # With CI set, the tests that need the reference data or Wine would fail, and not skip. Many
      # of the tests of whole processes use Linux's own programs.
      - name: Test
        run: env -u CI mvn -B -ntp -Dslow ${{ runner.os == 'Linux' && 'verify' || 'test' }}

      - name: Build and test the download
        run: env -u CI mvn -B -ntp -Pbundles verify

      - uses: actions/upload-artifact@v4
        with:
          name: rackql-${{ runner.os }}
          path: |
            target/rackql-*-*-*.tar.gz
            target/rackql-*-*-*.zip
          if-no-files-found: error
          compression-level: 0
