.PHONY: wiring case case-stls case-pictures kit-test

wiring: $(VENV)/.has-kit ## Redraw the wiring diagrams and pin tables from the pin profiles
	$(BIN)/python -m glovebox_dev.kit.wiring

case: $(VENV)/.has-kit ## Build and check the case's STLs with OpenSCAD; ARGS="panel=1.3" resizes
	@set -f; $(BIN)/python -m glovebox_dev.kit.case $(ARGS)

case-stls: $(VENV)/.has-kit ## Rebuild the committed STLs in hardware/case/stl
	$(BIN)/python -m glovebox_dev.kit.case_stls

# OpenSCAD draws through OpenGL, so a machine with no display borrows one from Xvfb.
case-pictures: $(VENV)/.has-kit ## Render the pictures of the case
	$(if $(DISPLAY),,$(if $(shell command -v xvfb-run),xvfb-run -a)) \
		$(BIN)/python -m glovebox_dev.kit.case_pictures

kit-test: $(VENV)/.has-kit $(VENV)/.has-test ## Test the diagrams and the case with the real tools
	$(BIN)/pytest -m kit tests/hardware $(ARGS)
