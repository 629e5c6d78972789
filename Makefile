# PYTHON must be 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin

# The build of torch: auto, cpu or cuda. .venv remembers it. TORCH_INDEX names a mirror of CPU builds.
LAST_TORCH := $(or $(shell cat .venv/installed 2>/dev/null),auto)
TORCH ?= $(LAST_TORCH)
ifneq ($(TORCH),$(LAST_TORCH))
.PHONY: .venv/installed
endif

.PHONY: demo test faults integration benchmarks lint setup lock docs wheel revisions

demo: setup
	@$(BIN)/moodlake demo

# The two processes keep two cores busy, so a library's idle threads must not spin. The number of
# threads can also break a near-tie, so outputs are recorded as they are tested.
THREADS := OMP_WAIT_POLICY=PASSIVE OPENBLAS_NUM_THREADS=1

test: setup
	$(THREADS) $(BIN)/pytest --numprocesses 2 --dist loadgroup

revisions: setup
	RECORD_REVISIONS=1 $(THREADS) $(BIN)/pytest -k revision

faults: setup
	$(BIN)/pytest tests/faults

benchmarks: setup
	$(BIN)/python -m benchmarks

integration: setup
	$(BIN)/pytest tests/integration

wheel: $(BIN)/uv
	$(BIN)/uv build --quiet --wheel

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/installed

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header \
		--no-annotate pyproject.toml --output-file requirements.lock

docs: setup
	$(BIN)/python infra/reference_pages.py
	$(BIN)/python infra/generate.py

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "moodlake needs Python 3.11 or later. Name one: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check uv==0.13.15

.venv/installed: pyproject.toml requirements.lock | $(BIN)/uv
	@$(BIN)/python infra/install.py requirements.lock --torch='$(TORCH)' --index='$(TORCH_INDEX)'
	@$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --editable .
	@echo '$(TORCH)' > $@
