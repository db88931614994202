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
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer: a package runs on the glibc it was built with, or a later one.
          - { name: linux, runner: ubuntu-22.04 }
          - { name: windows, runner: windows-2022 }
          - { name: macos-apple-silicon, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" trix/__init__.py

      - name: Set up (Linux)
        if: runner.os == 'Linux'
        # As root, run.py installs Qt's system libraries without asking.
        run: |
          sudo --preserve-env=LD_LIBRARY_PATH "$(command -v python)" run.py setup
          sudo chown -R "$USER" .
          sudo apt-get update
          sudo apt-get install -y desktop-file-utils
      - name: Set up (Windows)
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress -y

      - name: Test
        run: python run.py test
      - name: Lint
        if: runner.os == 'Linux'
        run: |
          .venv/bin/ruff check .
          .venv/bin/ruff format --check .
          .venv/bin/mypy
          .venv/bin/lint-imports

      - name: Build the installer
        run: python run.py package

      - name: Install and self-test (Linux)
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          .venv/bin/python packaging/self_test.py /usr/bin/trix installed
          sudo apt-get remove -y trix-game
          .venv/bin/python packaging/check_linux.py
          .venv/bin/python packaging/check_wheel.py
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

      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ matrix.name }}
          path: dist/*
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: self-test-${{ matrix.name }}
          path: build/self-test
          if-no-files-found: ignore

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: installer-*
          merge-multiple: true
      - name: Publish the files with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * > "$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
            --title "Trix ${GITHUB_REF_NAME#v}" ./* "$RUNNER_TEMP/SHA256SUMS"
