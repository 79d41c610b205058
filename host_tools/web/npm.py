"""Packages from npm: each is fetched once, and checked against its pinned hash at each use."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from glovebox_host.errors import GloveboxError


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha512: str

    def files(self, cache: Path, wanted: Mapping[str, str]) -> dict[str, bytes]:
        """`wanted` gives the package's own name for each file, by the name that it is to have."""
        archive = cache / f"{self.name.rpartition('/')[2]}-{self.version}.tgz"
        packed = archive.read_bytes() if archive.exists() else b""
        if not self._is_pinned(packed):
            packed = self._fetch()
            if not self._is_pinned(packed):
                raise GloveboxError(f"{self} does not have its pinned hash: not used")
            cache.mkdir(parents=True, exist_ok=True)
            archive.write_bytes(packed)
        with tarfile.open(fileobj=io.BytesIO(packed)) as tar:
            return {name: _read(tar, f"package/{member}") for name, member in wanted.items()}

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    def _is_pinned(self, packed: bytes) -> bool:
        return base64.b64encode(hashlib.sha512(packed).digest()).decode() == self.sha512

    def _fetch(self) -> bytes:
        npm = shutil.which("npm")
        if not npm:
            raise GloveboxError(f"the first build fetches {self.name} with npm: install Node.js")
        with tempfile.TemporaryDirectory() as scratch:
            command = [npm, "pack", "--ignore-scripts", "--loglevel=error", str(self)]
            done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
            if done.returncode:
                reason = done.stderr.strip().partition("\n")[0]
                raise GloveboxError(f"npm cannot fetch {self}: {reason}")
            return next(Path(scratch).glob("*.tgz")).read_bytes()


def _read(tar: tarfile.TarFile, member: str) -> bytes:
    file = tar.extractfile(member)
    assert file
    return file.read()
