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
        include:
          # In Debian 12, so that the program runs with an older C library than the runner's.
          - { system: ubuntu-24.04, container: 'rust:1-bookworm' }
          - { system: macos-latest }
          - { system: windows-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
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
      - if: runner.os == 'Linux'
        run: scripts/packages.sh npm && npm --prefix web run sheet -- write "$PWD/target/dist"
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

  wheel:
    strategy:
      matrix:
        system: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: '3.13'
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --manifest-path crates/python/Cargo.toml --out wheels
          manylinux: auto
      - run: pip install --no-index wheels/*.whl && python -c 'import mekong; print(mekong.Game("ouk"))'
      - uses: actions/upload-artifact@v4
        with:
          name: release-wheel-${{ runner.os }}
          path: wheels/*

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [build, wheel]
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
