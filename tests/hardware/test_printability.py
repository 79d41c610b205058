"""The check for supports passes what a printer manages, and refuses what it does not."""

import pytest

from glovebox_dev.kit import digests
from glovebox_host.errors import GloveboxError

pytestmark = pytest.mark.kit


def block(left, right, bottom, top):
    from manifold3d import Manifold

    return Manifold.cube((right - left, 10, top - bottom)).translate((left, 0, bottom))


def faults(part):
    from glovebox_dev.kit import printability

    return list(printability.faults("part", part, pieces=1))


@pytest.mark.parametrize(("span", "prints"), [(13, True), (20, False)])
def test_only_a_short_bridge_prints(span, prints):
    arch = block(-2, span + 2, 0, 7) - block(0, span, 0, 5)
    assert faults(arch) == ([] if prints else ["part needs supports 5.0 mm above the bed"])


@pytest.mark.parametrize(("reach", "prints"), [(1.5, True), (4, False)])
def test_only_a_narrow_ledge_prints(reach, prints):
    assert (not faults(block(-5, 0, 0, 5) + block(-5, reach, 5, 7))) == prints


@pytest.mark.parametrize(("reach", "prints"), [(10, True), (17, False)])
def test_a_wall_may_lean_by_45_degrees_but_not_60(reach, prints):
    leaning = (block(-5, 0, 0, 0.01) + block(-5, reach, 10, 10.01)).hull()
    assert (not faults(leaning)) == prints


def test_a_loose_piece_in_the_air_is_found():
    assert faults(block(0, 5, 0, 2) + block(0, 5, 4, 6)) == [
        "part is in 2 pieces, not 1",
        "part does not lie on the bed",
    ]


def test_a_mesh_with_a_hole_is_refused(tmp_path):
    import trimesh

    from glovebox_dev.kit import meshes

    lid = trimesh.load_mesh(digests.RECORD.parent / "lid.stl")
    trimesh.Trimesh(lid.vertices, lid.faces[1:]).export(tmp_path / "lid.stl")
    with pytest.raises(GloveboxError, match="lid is not watertight"):
        meshes.read(tmp_path / "lid.stl")
