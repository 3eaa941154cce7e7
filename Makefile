PYTHON ?= python3
BIN := .venv/bin
PAGE_BIN := tools/page/node_modules/.bin

.PHONY: rom play serve fast learn check test test-long lint figures pictures clean help

rom: ## Set up, and build build/durak.nes
	@$(PYTHON) tools/set_up.py
	@$(BIN)/durak-nes build
	@echo "To play: make play, or open build/durak.nes in any NES emulator."
	@echo "For the durak-nes command: . $(BIN)/activate"

play: ## Build, and open the ROM in an emulator or the browser
	@$(PYTHON) tools/set_up.py
	@$(BIN)/durak-nes play

serve: ## Serve the game with rooms for friends; HOST=0.0.0.0 opens it to the home network
	@$(PYTHON) tools/set_up.py
	@$(BIN)/durak-nes serve $(if $(filter command line,$(origin HOST)),--host "$(HOST)")

fast: ## Add Numba, for Master, training and a much quicker arena
	@$(PYTHON) tools/set_up.py train
	@$(BIN)/durak-nes arena master:default hard:default --deals 1 --jobs 1 > /dev/null

learn: ## Add PettingZoo and Numba, for training an agent of your own
	@$(PYTHON) tools/set_up.py learn

check: ## Check quickly that the ROM's rules and players agree with Python's
	@$(PYTHON) tools/set_up.py check
	$(BIN)/pytest -n auto --dist load --quick tests/cartridge/test_differential.py

test: ## Set up, and run the tests
	@$(PYTHON) tools/set_up.py test
	$(BIN)/pytest -n auto

test-long: ## Run the long tests: whole journeys and matches, and more cases of the others
	@$(PYTHON) tools/set_up.py test
	$(BIN)/pytest -n auto --long

lint: ## Check the Python with ruff and mypy, and the page with ESLint, Prettier and TypeScript
	@$(PYTHON) tools/set_up.py lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm install --silent --no-package-lock --ignore-scripts --prefix tools/page
	$(PAGE_BIN)/eslint --config tools/page/eslint.config.js durak_nes/web
	$(PAGE_BIN)/prettier --config tools/page/prettier.json --check "durak_nes/web/**/*.{js,ts}"
	$(PAGE_BIN)/tsc --project tools/page/tsconfig.json
	$(PAGE_BIN)/tsc --project tools/page/tsconfig.worker.json

figures: ## Measure docs/figures.md again
	@$(PYTHON) tools/set_up.py learn
	$(BIN)/python -m tools.figures

pictures: ## Remake the manual's pictures
	@$(PYTHON) tools/set_up.py
	$(BIN)/durak-nes screenshots
	cd docs/pictures && for name in */*; do cp "../../build/screens/$$name" "$$name"; done

clean: ## Remove what the build wrote, and nothing else
	@$(PYTHON) -m tools.clean

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /make \1: /p' Makefile
