"""The case builds in several sizes, and its checks refuse one that would not work."""

import json

import pytest

from glovebox_dev.kit import HARDWARE, digests, openscad
from glovebox_host.errors import GloveboxError

PAGE = (HARDWARE / "case" / "README.md").read_text(encoding="utf-8")
TILT = openscad.defaults()["tilt"]


def build(words, out):
    from glovebox_dev.kit import case

    return case.build(openscad.parse_settings(words.split()), out)


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    from glovebox_dev.kit import case_stls

    out = tmp_path_factory.mktemp("stl")
    return case_stls.build(out), out


@pytest.fixture
def default(rebuilt):
    return rebuilt[0]["cells"]


def facing_up(part):
    return part.rotate((-TILT, 0, 0))


def same_shape(one, other):
    return (one - other).volume() + (other - one).volume() < 0.5


def test_the_page_lists_every_parameter_with_its_default():
    for name, value in openscad.defaults().items():
        assert f"| `{name}` | `{value if isinstance(value, str) else json.dumps(value)}` |" in PAGE


def test_a_setting_takes_the_type_of_its_default():
    words = ["panel=1.3", "wall=2.4", "pico_headers=true", "custom_module=[30,31]"]
    expected = {"panel": "1.3", "wall": 2.4, "pico_headers": True, "custom_module": [30, 31]}
    assert openscad.parse_settings(words) == expected


def test_a_parameters_former_name_still_works():
    assert openscad.parse_settings(["custom_board=[30,31]"]) == {"custom_module": [30, 31]}


@pytest.mark.parametrize(
    "word", ["wal=2", "wall", "wall=thick", "wall=-1", "wall=NaN", "wall=true", "custom_module=[3]"]
)
def test_a_bad_setting_is_refused_by_name(word):
    with pytest.raises(GloveboxError, match=word.partition("=")[0]):
        openscad.parse_settings([word])


def test_a_missing_openscad_is_explained(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(GloveboxError, match="needs OpenSCAD"):
        openscad.export("lid", {}, tmp_path / "lid.stl")


@pytest.mark.kit
class TestWithOpenscad:
    def test_the_committed_stls_are_what_the_source_makes(self, rebuilt):
        from glovebox_dev.kit import meshes

        committed = {path.name: path for path in digests.RECORD.parent.glob("*.stl")}
        assert sorted(committed) == sorted(path.name for path in rebuilt[1].iterdir())
        # By shape, since OpenSCAD does not keep to one order of triangles.
        for name, path in committed.items():
            assert same_shape(meshes.read(path), meshes.read(rebuilt[1] / name)), name

    def test_the_case_is_as_the_documents_say(self, rebuilt, default):
        from glovebox_dev.kit import case

        for solids in rebuilt[0].values():
            assert case.summary(solids).split(", ")[0] in PAGE
        plastic = case.summary(default).split(", ")[1].split()[0]
        assert f"{plastic} cm3 of PLA" in (HARDWARE / "parts.csv").read_text("utf-8")

    @pytest.mark.parametrize("part", ["deck", "lid", "bezel", "caps"])
    def test_one_face_fits_either_base(self, rebuilt, part):
        cells, usb = (rebuilt[0][power][part] for power in ("cells", "usb"))
        higher = cells.bounding_box()[5] - usb.bounding_box()[5]
        assert higher > 5
        assert abs((cells ^ usb.translate((0, 0, higher))).volume() / cells.volume() - 1) < 0.001

    def test_the_case_stands_on_its_base_with_the_face_tilted(self, default):
        assert default["base"].bounding_box()[2] == pytest.approx(0, abs=0.001)
        assert all(part.bounding_box()[2] > -0.001 for part in default.values())
        bezel = facing_up(default["bezel"]).bounding_box()
        assert bezel[5] - bezel[2] == pytest.approx(openscad.defaults()["wall"], abs=0.01)

    def test_c_is_the_tallest_key_and_b_the_lowest_and_apart(self, default):
        boxes = sorted(cap.bounding_box() for cap in facing_up(default["caps"]).decompose())
        left, centre, right, back = boxes
        assert centre[5] - 1.5 > left[5] == pytest.approx(right[5], abs=0.01)
        assert back[5] < right[5] - 0.5
        assert back[0] - right[3] > 2 * (right[0] - centre[3])

    @pytest.mark.parametrize(
        "words",
        [
            "panel=1.3 pico_headers=true holder_size=[62,50,19]",
            "panel=custom custom_module=[71,44] custom_picture=[55,27.5] custom_drop=20",
            "tilt=20 fit=0.1 wall=1.6 cap_size=8 key_pitch=11 switch_height=4.3 piezo_height=4",
            "tilt=5 fit=0.6 wall=3 cap_size=14 key_pitch=18 switch_height=9 piezo_diameter=17",
            "power=usb tilt=5 pico_headers=true",
        ],
    )
    def test_other_sizes_pass_every_check(self, words, default, tmp_path):
        (tmp_path / "door.stl").write_text("from an earlier build")
        solids = build(words, tmp_path)
        assert solids["base"].bounding_box() != default["base"].bounding_box()
        assert (tmp_path / "door.stl").exists() == ("power=usb" not in words)

    @pytest.mark.parametrize(
        ("words", "refusal"),
        [
            ("key_pitch=9", r"^key_pitch must be at least cap_size \+ 3$"),
            ("power=mains", "^power must be cells or usb$"),
            ("tilt=45", "^tilt must be 5 to 20$"),
            ("holder_size=[52,38,13]", "^holder_size must be at least"),
        ],
    )
    def test_a_value_out_of_range_names_the_range_and_writes_nothing(
        self, words, refusal, tmp_path
    ):
        with pytest.raises(GloveboxError, match=refusal):
            build(words, tmp_path)
        assert not list(tmp_path.iterdir())

    @pytest.mark.parametrize(
        ("part", "shift", "fault"),
        [
            ("screen", (0, 0, 0.5), "bezel and screen overlap"),
            ("caps", (0.25, 0, 0), "lid and caps are only 0.05 mm apart"),
            ("caps", (0, 0, 0.1), "caps and switches should touch"),
            ("plug", (2, 0, 0), "base and plug overlap"),
            ("slider", (1, 0, 0), "base and slider overlap"),
            ("holder", (0, 0, -2), "door and holder overlap"),
            ("deck", (0, 0, 2), "a pressed cap hits the deck"),
            ("lid", (0, -0.4, 2), "the lid does not hold the caps in"),
            ("lid", (0, -0.4, 2), "the lid does not hold the bezel in"),
            ("screw", (0, 0, -9), "the screw does not hold the door shut"),
            ("door", (0, 0, -3), "the base does not hold the door shut"),
            ("holder", (3, 0, 0), "the cells cannot come out through the door"),
        ],
    )
    def test_a_part_out_of_place_is_found(self, default, part, shift, fault):
        from glovebox_dev.kit import fit

        solids = default | {part: default[part].translate(shift)}
        assert any(found.startswith(fault) for found in fit.faults(solids, TILT))
