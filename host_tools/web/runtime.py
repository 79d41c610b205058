"""MicroPython's official WebAssembly build: fetched once with npm, and checked at each use."""

import base64
import hashlib
import importlib.metadata
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from glovebox_host.errors import GloveboxError

PACKAGE = "@micropython/micropython-webassembly-pyscript"
VERSION = "1.29.0-6"
INTEGRITY = (
    "sha512-"
    "kLwGPJFsLY/2aUPmzZxpvauFSmKc0SlJWVvvEttULR0poVQ6W9HV//1fUJyxrGWAxCVDw9aYqJ0LAog0ZLjYVA=="
)

# Some static hosts give `.mjs` a type that browsers refuse to run.
_TAKEN = {
    "micropython.js": "package/micropython.mjs",
    "micropython.wasm": "package/micropython.wasm",
    "package.json": "package/package.json",
}


def files(cache: Path) -> dict[str, bytes]:
    """The runtime and its licence, by file name."""
    archive = cache / f"micropython-{VERSION}.tgz"
    packed = archive.read_bytes() if archive.exists() else b""
    if not _is_pinned(packed):
        packed = _fetch()
        if not _is_pinned(packed):
            raise GloveboxError(f"{PACKAGE} {VERSION} does not have its pinned hash: not used")
        cache.mkdir(parents=True, exist_ok=True)
        archive.write_bytes(packed)
    with tarfile.open(fileobj=io.BytesIO(packed)) as tar:
        taken = {name: _read(tar, member) for name, member in _TAKEN.items()}
    return taken | {"LICENSE.txt": _licence()}


def _is_pinned(packed: bytes) -> bool:
    return f"sha512-{base64.b64encode(hashlib.sha512(packed).digest()).decode()}" == INTEGRITY


def _fetch() -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise GloveboxError("the first build fetches MicroPython with npm: install Node.js")
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", "--ignore-scripts", "--loglevel=error", f"{PACKAGE}@{VERSION}"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
        if done.returncode:
            reason = done.stderr.strip().partition("\n")[0]
            raise GloveboxError(f"npm cannot fetch {PACKAGE} {VERSION}: {reason}")
        return next(Path(scratch).glob("*.tgz")).read_bytes()


def _read(tar: tarfile.TarFile, member: str) -> bytes:
    file = tar.extractfile(member)
    assert file
    return file.read()


def _licence() -> bytes:
    """The npm package names its licence but lacks the text. mpremote, of the same tree, has it."""
    installed = importlib.metadata.files("mpremote") or []
    return next(file for file in installed if file.name == "LICENSE").read_binary()
