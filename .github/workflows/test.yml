# This workflow has not yet been run. Only Linux has been tested, with .ci/run.
name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run
      - run: make wheels

  # As a GM would: pip alone, and whichever of Pango and a browser the system has.
  first-night:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install .
      - run: gmfolio doctor
      - run: gmfolio init mine --game 5e
      - run: gmfolio build mine --format pdf --strict
      - run: python -m pip install -e ".[dev]"
      - run: python -m pytest tests/cli/test_guide.py tests/preview
