# Needs only Python 3.11+ and make. Examples:
#   make run ARGS="--port 8080"    make test ARGS="-k momentum"    make run PYTHON=python3.13

ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
INSTALL := "$(BIN)/python" -m pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST := "$(BIN)/pytest" --numprocesses auto --maxprocesses 4 --dist worksteal
TOO_OLD := Forge needs Python 3.11 or later, and this is %d.%d. Name a newer one: make run PYTHON=python3.13

.PHONY: run test test-all bench lint format

run: .venv/run.installed
	@"$(BIN)/forge" serve $(ARGS)

test: .venv/test.installed
	$(PYTEST) -m "not slow" $(ARGS)

test-all: .venv/test.installed
	$(PYTEST) $(ARGS)

bench: .venv/test.installed
	"$(BIN)/python" -m benchmarks $(ARGS)

lint: .venv/lint.installed
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"
	"$(BIN)/python" -m django makemigrations --check --dry-run --settings tests.settings

format: .venv/lint.installed
	"$(BIN)/ruff" check --fix-only
	"$(BIN)/ruff" format

.venv/created:
	@"$(PYTHON)" -c "import sys; v = sys.version_info[:2]; sys.exit('$(TOO_OLD)' % v if v < (3, 11) else 0)"
	"$(PYTHON)" -m venv .venv
	@echo created > $@

# A player's first start doesn't wait for the test and lint tools.
.venv/run.installed: pyproject.toml constraints.txt | .venv/created
	@echo Installing Forge into .venv...
	@$(INSTALL) -e .
	@echo installed > $@

.venv/test.installed .venv/lint.installed: .venv/%.installed: pyproject.toml constraints.txt | .venv/created
	@echo Installing Forge and its $* tools into .venv...
	@$(INSTALL) -e ".[$*]"
	@echo installed > $@
