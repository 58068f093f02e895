name: test
on: [push, pull_request]
permissions:
  contents: read
env:
  # The oldest that Cargo.toml allows. It also keeps clippy's findings the same from day to day.
  RUSTUP_TOOLCHAIN: 1.95.0
jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: bash .ci/run
  # Both images come with a C++ compiler (MinGW's on Windows), a JDK and Python.
  others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --no-self-update
      - run: cargo test --locked --no-fail-fast
