name: Check the game
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # Replace URL and COMMIT with the address of cardgen's Git repository and a commit in it.
      - run: pip install "git+URL@COMMIT"
      - run: cardgen check --strict --format github
      - run: cardgen build
      - uses: actions/upload-artifact@v4
        with:
          name: kit
          path: output/
