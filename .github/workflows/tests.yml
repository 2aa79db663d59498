name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Start as the README says, with only Python and pip
        shell: bash
        run: |
          $PYTHON start.py --prepare-only
          $PYTHON start.py doctor
          $PYTHON start.py solve | grep "472 of 500"
        env:
          PYTHON: ${{ runner.os == 'Windows' && 'python' || 'python3' }}
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: ${{ matrix.python }}
      - run: uv sync --locked --all-groups --all-extras
      - run: uv run pytest
      - run: uv run pytest -m slow

  lint-and-browser-edition:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      DOJO_BROWSER: google-chrome
      DOJO_REQUIRE_BROWSER: "1"
    steps:
      - uses: actions/checkout@v5
      - name: Start as the README says, on Ubuntu's own Python
        run: python3 start.py solve | grep "472 of 500"
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.13"
      - run: uv sync --locked --all-groups --all-extras
      - run: uv run ruff check .
      - run: uv run ruff format --check .
      - run: uv run mypy
      - run: uv run lint-imports
      - run: uv run pytest -m pyodide
