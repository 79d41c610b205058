"""What the page's MicroPython runs besides the firmware, the wires and the playmats."""
