"""Runs OpenSCAD on the case, with a builder's own values for its parameters."""

import json
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from glovebox_dev.kit import HARDWARE
from glovebox_host.errors import GloveboxError

SOURCE = HARDWARE / "case" / "case.scad"

Settings = Mapping[str, Any]

_FORMER_NAMES = {"custom_board": "custom_module"}


def defaults() -> dict[str, Any]:
    """The parameters that OpenSCAD's Customizer offers, less the choice of view."""
    offered = SOURCE.read_text(encoding="utf-8").split("/* [Hidden] */")[0]
    found = re.findall(r"^(\w+) = (.+?);", offered, re.MULTILINE)
    return {name: json.loads(value) for name, value in found if name != "show"}


def parse_settings(words: Sequence[str]) -> Settings:
    """Read NAME=VALUE words. OpenSCAD itself would ignore a misspelt name without a word."""
    known = defaults()
    settings = {}
    for word in words:
        typed, _, text = word.partition("=")
        name = _FORMER_NAMES.get(typed, typed)
        if name not in known:
            raise GloveboxError(f"the case has no parameter {name!r}: use {', '.join(known)}")
        try:
            value = text if isinstance(known[name], str) else json.loads(text)
        except ValueError:
            value = None
        if _shape(value) != _shape(known[name]):
            example = json.dumps(known[name], separators=(",", ":"))
            raise GloveboxError(f"{typed} takes a value like {example}, not {text!r}")
        settings[name] = value
    return settings


def _shape(value: object) -> object:
    if isinstance(value, list):
        return [_shape(item) for item in value]
    if isinstance(value, int | float) and not isinstance(value, bool):
        return "length" if 0 < value < 500 else None
    return type(value)


def export(show: str, settings: Settings, out: Path, flags: Sequence[str] = ()) -> None:
    """Write the view `show` to `out`, whose suffix picks the format."""
    if not shutil.which("openscad"):
        raise GloveboxError("the case needs OpenSCAD 2021.01 or later: put `openscad` on the PATH")
    command = ["openscad", "--hardwarnings", "-o", str(out), *flags]
    for name, value in {**settings, "show": show}.items():
        command += ["-D", f"{name}={json.dumps(value)}"]
    result = subprocess.run([*command, str(SOURCE)], capture_output=True, text=True, check=False)
    # A picture is written, and the exit status is 0, even after a failed assertion.
    refusal = re.search(r'Assertion .* failed: "(.*)"', result.stderr)
    if refusal:
        raise GloveboxError(refusal[1])
    if result.returncode:
        last_line = result.stderr.strip().rpartition("\n")[2]
        raise GloveboxError(f"OpenSCAD could not make {out.name}: {last_line}")
