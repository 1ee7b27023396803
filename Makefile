PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
# The yardstick for the cost of a page. Without it, the benchmark skips that one ratio, and says so.
REFERENCE ?= ../shared/look/reference.py

.PHONY: demo test quick lint bench gallery wheels setup

demo: setup
	$(BIN)/gmfolio build content/examples -o output

test: setup
	$(BIN)/pytest -n auto --dist worksteal

quick: setup
	$(BIN)/pytest -n auto --dist worksteal -m "not slow"

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports

bench: setup
	$(BIN)/python benchmarks/run.py --reference $(REFERENCE)

gallery: demo
	$(BIN)/python scripts/gallery.py

wheels: setup
	$(BIN)/python scripts/wheels.py

setup: $(READY)
	@sh scripts/system-libraries.sh $(BIN)/python
	@$(BIN)/python -m compileall -q generator

$(READY): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "gmfolio needs Python 3.11 or newer; try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[dev]'
	@touch $@
