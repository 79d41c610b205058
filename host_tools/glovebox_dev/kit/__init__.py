"""Generates the wiring pictures, pin tables and case files of `hardware/`.

Start at `boards`, which finds the firmware's pins on each board's headers. That module,
`breadboard`, `pin_tables` and `digests` need only the standard library, so every test run can
check the committed files against them. The rest needs the `kit` extra, and the case OpenSCAD.
"""

from pathlib import Path

HARDWARE = Path(__file__).resolve().parents[3] / "hardware"
