"""Reads and writes STL files as solids that can be measured and intersected."""

from pathlib import Path
from typing import Any, TypeAlias

import manifold3d
import trimesh

from glovebox_host.errors import GloveboxError

Solid: TypeAlias = Any  # a manifold3d.Manifold, for which `a ^ b` is the intersection


def read(stl: Path) -> Solid:
    mesh = trimesh.load_mesh(stl)
    if not mesh.is_volume:
        raise GloveboxError(f"{stl.stem} is not watertight")
    corners, faces = mesh.vertices.astype("float32"), mesh.faces.astype("uint32")
    return manifold3d.Manifold(manifold3d.Mesh(corners, faces))


def copy_as_binary(stl: Path, to: Path) -> None:
    """OpenSCAD writes its STLs as text, which is several times the size."""
    trimesh.load_mesh(stl).export(to, "stl")
