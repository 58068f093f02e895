name: nightly
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  diff:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      # Shards must share a seed, so it is the run's number and not `random`.
      - run: >-
          cargo run --release --locked -- diff --time 20m --junit diff.xml
          --seed ${{ github.run_number }} --shard ${{ matrix.shard }}/4
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: diff-${{ matrix.shard }}
          path: |
            diff.xml
            boardfuzz-out
  fuzz:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && cargo install --locked cargo-fuzz
      - run: fuzz/run 300
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: fuzz
          path: fuzz/artifacts
  judges:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: bash .ci/run judges_on_all
