PYTHON ?= python3
BIN := .venv/bin

.PHONY: print test lint wheel-test bench pictures

print: .venv/ready
	$(BIN)/cardgen build

test: .venv/ready-dev
	$(BIN)/pytest -q -n auto

lint: .venv/ready-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-test: .venv/ready-dev
	$(BIN)/python tools/try_installs.py

bench: .venv/ready
	$(BIN)/pip install -q -e '.[bench]'
	$(BIN)/python tools/bench/run.py

pictures: .venv/ready
	$(BIN)/python tools/readme_pictures.py

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	$(BIN)/python -m compileall -q cardgen
	touch $@

.venv/ready-dev: .venv/ready
	$(BIN)/pip install -q -e '.[dev]'
	touch $@
