# Builds and tests a wheel and an archive on each system. For a tag, it also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Zig links against an old C library, so that the command runs on older distributions.
          - { system: ubuntu-24.04, maturin: --zig --compatibility manylinux2014 }
          - { system: ubuntu-24.04-arm, maturin: --zig --compatibility manylinux2014 }
          - { system: macos-15, maturin: "" }
          - { system: macos-15-intel, maturin: "" }
          - { system: windows-2025, maturin: "" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      # Users then need no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "21"
      - run: rustup default 1.95
      - run: python -m pip install --constraint .ci/requirements.txt "maturin[zig]"
      - name: Test the libraries
        run: cargo test --locked --workspace --exclude gridtick
      - name: Build, install and test the command
        run: python .ci/release.py --also java js c cpp --profile release ${{ matrix.maturin }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
