"""The committed STLs were made from the committed source. OpenSCAD is not needed."""

import shutil

import pytest

from glovebox_dev.kit import digests

RECORDED = digests.RECORD.read_text(encoding="utf-8")
STLS = sorted(digests.RECORD.parent.glob("*.stl"))


def test_the_stls_follow_their_source():
    assert digests.listing() == RECORDED, "out of date: run `make case-stls`"


@pytest.mark.parametrize("name", ["case.scad", "bay.scad", "new.scad", "stl/door.stl"])
def test_a_change_to_a_source_or_an_stl_is_noticed(name, tmp_path):
    copy = shutil.copytree(digests.CASE, tmp_path / "case")
    assert digests.listing(copy) == RECORDED
    with (copy / name).open("ab") as file:
        file.write(b" ")
    assert digests.listing(copy) != RECORDED


def test_the_page_links_every_stl():
    page = (digests.CASE / "README.md").read_text(encoding="utf-8")
    assert [stl.name for stl in STLS if f"(stl/{stl.name})" not in page] == []


def test_the_stls_come_to_less_than_a_megabyte():
    assert 0 < sum(stl.stat().st_size for stl in STLS) < 1_000_000
