PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: serve install dev test lint site bench generated

serve: install  ## Serve the catalog on 127.0.0.1:8000
	$(BIN)/hgd serve

install: .venv/installed  ## Put the hgd command in .venv

dev: .venv/installed-dev  ## The same, with the development tools

test: dev  ## Run the tests
	$(BIN)/pytest --numprocesses auto --dist loadfile

lint: dev  ## Check style, types, imports, workflows and forms
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/check-jsonschema --builtin-schema github-workflows .github/workflows/*.yml
	$(BIN)/check-jsonschema --builtin-schema github-actions .github/actions/*/action.yml
	$(BIN)/check-jsonschema --builtin-schema github-issue-forms .github/ISSUE_TEMPLATE/*.yml
	$(BIN)/zizmor --offline --quiet .github

site: install  ## Check the records and build the site, strictly
	$(BIN)/hgd check
	$(BIN)/hgd build

bench: dev  ## Measure speed beside the peers. ARGS=--help lists the options
	PYTHONPATH=tools $(BIN)/python -m bench $(ARGS)

generated: install  ## Rewrite the files that are generated from the code
	$(BIN)/python -m hgd.generated

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[dev]'
	@touch $@ .venv/installed
