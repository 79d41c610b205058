"""MicroPython's official WebAssembly build."""

import importlib.metadata
from pathlib import Path

from web.npm import Package

PACKAGE = Package(
    "@micropython/micropython-webassembly-pyscript",
    "1.29.0-6",
    "kLwGPJFsLY/2aUPmzZxpvauFSmKc0SlJWVvvEttULR0poVQ6W9HV//1fUJyxrGWAxCVDw9aYqJ0LAog0ZLjYVA==",
)

# Some static hosts give `.mjs` a type that browsers refuse to run.
_TAKEN = {
    "micropython.js": "micropython.mjs",
    "micropython.wasm": "micropython.wasm",
    "package.json": "package.json",
}


def files(cache: Path, package: Package = PACKAGE) -> dict[str, bytes]:
    """The runtime and its licence, by file name."""
    return package.files(cache, _TAKEN) | {"LICENSE.txt": _licence()}


def _licence() -> bytes:
    """The npm package names its licence but lacks the text. mpremote, of the same tree, has it."""
    installed = importlib.metadata.files("mpremote") or []
    return next(file for file in installed if file.name == "LICENSE").read_binary()
