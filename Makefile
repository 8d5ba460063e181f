PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: run test test-chip lint pictures sheets arrangement package.json

run: $(INSTALLED)
	$(BIN)/orrery sim --data my-box

test: $(INSTALLED)
	$(BIN)/pytest -n auto

# The tests on real CircuitPython. ORRERY_UF2 and ORRERY_MACROPAD_UF2 name images in place of the downloads.
test-chip: $(INSTALLED)
	[ -n "$(ORRERY_UF2)" ] || $(BIN)/orrery flash --download-only
	[ -n "$(ORRERY_UF2)$(ORRERY_MACROPAD_UF2)" ] || $(BIN)/orrery flash --download-only --board macropad
	$(BIN)/pytest -n auto -m chip

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pictures: $(INSTALLED)
	$(BIN)/orrery sim --script docs/pictures.keys
	$(BIN)/orrery sim --script docs/pictures-oled.keys --board breadboard-oled
	$(BIN)/orrery sim --script docs/pictures-self-test.keys --board pimoroni-display28
	$(BIN)/orrery sim --demo docs/pictures/demo.gif
	cd docs && ../$(BIN)/python -m illustrations

sheets: $(INSTALLED)
	$(BIN)/orrery sheets tests/scripts/*-tour.keys --out build/sheets

arrangement: $(INSTALLED)
	PYTHONPATH=tests $(BIN)/python -m support.arrange

package.json: $(INSTALLED)
	$(BIN)/python tests/support/mip_package.py

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
