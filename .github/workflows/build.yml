name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # The container, not the runner, decides which glibc the package needs.
          - { name: linux, runner: ubuntu-latest, container: "debian:12" }
          - { name: windows, runner: windows-2022 }
          - { name: macos-apple-silicon, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
      DEBIAN_FRONTEND: noninteractive
    steps:
      # setup-python would bring the runner's Python into the container, and with it the runner's glibc.
      - name: Set up (Linux)
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git python3 python3-venv libpython3.11
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" trix/__init__.py

      - name: Set up (Windows)
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress -y

      - name: Lint, test and build (Linux)
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python run.py test
          python run.py package

      - name: Check that the package runs on glibc 2.35 (Linux)
        if: runner.os == 'Linux'
        run: dpkg-deb --field dist/*.deb Depends | grep -F 'libc6 (>= 2.35)'
      - name: Install and self-test (Linux)
        if: runner.os == 'Linux'
        run: |
          apt-get install -y ./dist/*.deb
          .venv/bin/python packaging/self_test.py /usr/bin/trix installed
          apt-get remove -y trix-game
      - name: Install and self-test (Windows)
        if: runner.os == 'Windows'
        run: .venv/Scripts/python packaging/check_windows.py
      - name: Install and self-test (macOS)
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Trix.app" /Applications/Trix.app
          hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --deep --strict /Applications/Trix.app
          venv.nosync/bin/python packaging/self_test.py /Applications/Trix.app/Contents/MacOS/trix installed

      - uses: actions/upload-artifact@v7
        with:
          name: installer-${{ matrix.name }}
          path: dist/*
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: self-test-${{ matrix.name }}
          path: build/self-test
          if-no-files-found: ignore

  # The installers carry the oldest Python that we accept. With pip, people may have the newest.
  newest-python:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
          check-latest: true
      - run: sudo "$(command -v python)" run.py test

  release:
    if: github.ref_type == 'tag'
    needs: [build, newest-python]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installer-*
          merge-multiple: true
      - name: Publish the files with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          # The LGPL wants directions to the source beside the downloads too.
          NOTES: >-
            Trix uses Qt and Qt for Python under the LGPL, version 3. Their source code is at
            https://download.qt.io/archive/qt/ and https://download.qt.io/official_releases/QtForPython/pyside6/
            (the game's About screen gives the address of the exact version).
        run: |
          sha256sum -- * > "$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --notes "$NOTES" \
            --title "Trix ${GITHUB_REF_NAME#v}" ./* "$RUNNER_TEMP/SHA256SUMS"
