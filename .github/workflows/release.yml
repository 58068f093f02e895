# On a tag such as v1.2.3, builds a wheel and an archive for each system, tries each, and attaches them
# to a draft release. Nothing is sent to a package index.
name: release
on:
  push:
    tags: ["v*"]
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
          - { system: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { system: windows-latest, target: x86_64-pc-windows-msvc }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-26-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.system }}
    env:
      # So that the program starts without the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: 1.95.0
          manylinux: 2_28
          args: --release --out wheel
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install the wheel, and hunt
        run: |
          python -m pip install --no-index wheel/*.whl
          [ "$GITHUB_REF_TYPE" != tag ] || [ "$(boardfuzz --version)" = "boardfuzz ${GITHUB_REF_NAME#v}" ]
          boardfuzz hunt 17837 examples/17837/right.{cpp,java,py} --no-sandbox
      - name: Put the wheel's program in an archive
        env:
          NAME: boardfuzz-${{ matrix.target }}
          FORMAT: ${{ runner.os == 'Windows' && 'zip' || 'gztar' }}
        run: |
          mkdir "$NAME" dist
          cp "$(command -v "boardfuzz$([ "$RUNNER_OS" != Windows ] || echo .exe)")" README.md LICENSE "$NAME"
          python -c 'import shutil, sys; shutil.make_archive(*sys.argv[1:])' "dist/$NAME" "$FORMAT" . "$NAME"
          cp wheel/*.whl dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist
  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum boardfuzz-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes boardfuzz-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
