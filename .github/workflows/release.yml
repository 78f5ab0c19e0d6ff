name: Release
on:
  push:
    tags: ['v*']
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  build:
    strategy:
      matrix:
        # The oldest Ubuntu, so that the program runs with an old C library.
        system: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    env:
      # So that no Visual C++ runtime has to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: scripts/release.sh
      - run: target/release/mekong bench
      - if: runner.os != 'Linux'
        run: rm target/dist/*-app.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ runner.os }}
          path: target/dist/*
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v3
        with:
          path: target/app-build/web/dist

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
