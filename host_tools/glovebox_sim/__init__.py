"""Stand-ins for what is outside the firmware: pins, a clock, and an OLED on an I2C bus.

The simulator fakes the wires, not the firmware. This package runs under CPython and MicroPython
alike, so the terminal, the virtual board and the browser share it. Start reading at `gadget.py`.
"""
