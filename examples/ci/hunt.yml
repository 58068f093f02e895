# Copy to .github/workflows/hunt.yml. Set the repository variable BOARDFUZZ_GIT to the URL that
# you install boardfuzz from, and change the problem and the folder below.
name: hunt
on:
  push:
  schedule:
    - cron: "17 3 * * *"
permissions:
  contents: read
jobs:
  hunt:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && cargo install --locked --git "$URL" boardfuzz
        env:
          URL: ${{ vars.BOARDFUZZ_GIT }}
      - run: boardfuzz hunt 17837 solutions --seed random --time 30s --junit hunt.xml --html hunt.html
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: findings
          path: |
            hunt.html
            hunt.xml
            boardfuzz-out
