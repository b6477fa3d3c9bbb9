PYTHON ?= python3
UV := .bootstrap/bin/uv
SYNC := $(UV) sync --frozen --inexact --compile-bytecode --python $(PYTHON)
BIN := .venv/bin

.PHONY: demo lab test test-system lint format docs pins

demo: .venv/.default  ## Run the example corpus.
	$(BIN)/gleanery run --corpus example

lab: demo  ## Open the tour in JupyterLab.
	$(SYNC) --no-dev --extra lab
	$(BIN)/jupyter lab notebooks/tour.ipynb

test: .venv/.everything  ## The tests that need only Python, and no download.
	$(BIN)/pytest -n auto -m "not system"

test-system: .venv/.everything  ## Whole runs, and the tests that need other programs.
	$(BIN)/pytest -n auto --dist loadfile -m system --durations 10

lint: .venv/.everything
	$(UV) lock --check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/snakefmt --check Snakefile workflow/rules
	$(BIN)/snakemake --lint

format: .venv/.everything
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	$(BIN)/snakefmt Snakefile workflow/rules

docs: .venv/.everything  ## After a change to a setting or a command.
	$(BIN)/python docs/reference.py

pins: .venv/.everything  ## After a change to pyproject.toml: renew the lock and the conda pins.
	$(UV) lock
	$(BIN)/python envs/pin.py $(UV)
	$(BIN)/python envs/solve.py

$(UV):
	$(PYTHON) -m venv .bootstrap
	.bootstrap/bin/pip install --quiet "uv==0.13.15"

.venv/.default: uv.lock | $(UV)
	$(SYNC) --no-dev
	$(BIN)/python -m compileall -q workflow/scripts
	touch $@

.venv/.everything: uv.lock | $(UV)
	$(SYNC) --all-extras
	$(BIN)/python -m compileall -q workflow/scripts
	touch $@ .venv/.default
