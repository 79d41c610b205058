import io
import itertools
import math
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from glovebox.app import catalogue
from glovebox.games.fourth_of_july.park import touching
from glovebox_dev.boards import FOLDER, default_pdfs
from glovebox_host import boards
from glovebox_host.boards import highway, summary
from glovebox_host.boards.board import PAWN, SHEET_LONG, SHEET_SHORT
from glovebox_host.boards.sketch import CAP_HEIGHT, Label

WORDIEST = {
    "start_cash": 999,
    "start_gas": [99] * 4,
    "final_turns": 20,
    "toll_mercy": True,
    "gas_by_distance": True,
    "tank": 999,
    "round_limit": 99,
}


def petrol(finish):
    spaces = (1, 2, 4, finish // 2, finish - 2, finish - 1)
    tolls = [{"space": space, "price": 99} for space in spaces]
    return "petrol-panic", WORDIEST | {"finish": finish, "tolls": tolls}, 4


CASES = [
    ("petrol-panic", WORDIEST, 2),
    ("petrol-panic", {"tolls": [], "buy_price": [99] * 6, "final_price": [99] * 4}, 2),
    *map(petrol, [*range(10, 99, 4), 99]),
    *(("fourth-of-july", {"rows": 3, "rounds": 4 * n - 11}, n) for n in range(3, 10)),
    ("fourth-of-july", {"rounds": 30}, 5),
]


@pytest.fixture(scope="module", params=CASES, ids=lambda c: f"{c[0]}-{c[1].get('finish', c[2])}")
def board(request):
    game, rules, players = request.param
    return boards.draw(game, catalogue.find(game).house_rules().resolve(rules), players)


def labels(sketch):
    return [mark for mark in sketch.marks if isinstance(mark, Label)]


def bounds(label):
    top = label.baseline - label.size * CAP_HEIGHT
    return label.left, top, label.left + label.width, label.baseline


def test_no_text_leaves_its_page_or_touches_other_text(board):
    about = catalogue.find("fourth-of-july")
    for sketch in (board.sketch, summary.draw(board, "Petrol Panic", about.CREDIT, "WWWW")):
        boxes = {bounds(label): label.text for label in labels(sketch)}
        for left, top, right, bottom in boxes:
            assert 0 <= left < right <= sketch.width
            assert 0 <= top < bottom <= sketch.height
        for a, b in itertools.combinations(boxes, 2):
            apart = a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
            assert apart, (boxes[a], boxes[b])


def test_pawns_on_different_spaces_never_touch(board):
    assert (
        min(itertools.starmap(math.dist, itertools.combinations(board.centres.values(), 2))) >= PAWN
    )


def test_every_space_bears_its_name(board):
    def space_under(label):
        at = (label.x, label.baseline)
        return min(board.centres, key=lambda name: math.dist(at, board.centres[name]))

    named = {label.text for label in labels(board.sketch) if space_under(label) == label.text}
    assert named == set(board.centres)


def test_a_board_fits_its_sheets_and_the_seam_passes_under_no_pawn(board):
    sketch = board.sketch
    if board.seam is None:
        assert sketch.width <= SHEET_SHORT
        assert round(sketch.height, 6) <= SHEET_LONG
    else:
        assert sketch.width <= SHEET_LONG
        assert round(max(board.seam, sketch.height - board.seam), 6) <= SHEET_SHORT
        assert min(abs(y - board.seam) for _, y in board.centres.values()) >= PAWN / 2


def test_a_pawn_fits_between_the_lines_of_every_space_of_every_highway():
    for finish in range(10, 100):
        road = highway.plan(finish - 1)
        assert road.width - 2 * highway.KERB >= PAWN
        for space, end in itertools.product(range(road.spaces), (0, 1)):
            line = [road.at(space + end, road.width * step / 40) for step in range(-20, 21)]
            centre = road.at(space + 0.5)
            assert min(math.dist(centre, point) for point in line) >= PAWN / 2, finish


def test_the_spots_that_touch_in_the_rules_are_the_neighbours_on_paper():
    _, centres = boards.picture(
        "fourth-of-july", catalogue.find("fourth-of-july").house_rules().resolve({}), 9
    )
    pitch = math.dist(centres["A1"], centres["B1"])
    assert len(centres) == 45
    for spot, centre in centres.items():
        near = {other for other in centres if 0 < math.dist(centre, centres[other]) < pitch * 1.1}
        assert near == set(touching(spot, 9))


def test_the_picture_is_svg_with_each_number_at_the_centre_of_its_space():
    rules = catalogue.find("petrol-panic").house_rules().resolve({"tolls": []})
    svg, centres = boards.picture("petrol-panic", rules, 2)
    assert list(centres) == [str(space) for space in range(41)]
    written = [
        (
            text.text,
            (float(text.get("x")) + float(text.get("textLength")) / 2, float(text.get("y"))),
        )
        for text in ElementTree.fromstring(svg).findall("{*}text")
    ]
    for space in map(str, range(1, 40)):
        assert any(name == space and math.dist(at, centres[space]) < 4 for name, at in written)


def test_the_same_rules_give_the_same_bytes():
    assert default_pdfs() == default_pdfs()


def content(pdf):
    """The words and the outlines of each page, which no release of reportlab has a say in."""
    for page in PdfReader(io.BytesIO(pdf)).pages:
        steps = page.get_contents().operations
        outlines = [float(n) for numbers, op in steps if op in (b"m", b"l", b"c") for n in numbers]
        yield page.extract_text().split(), outlines


def test_the_kept_boards_are_current():
    for name, fresh in default_pdfs().items():
        kept = content((FOLDER / name).read_bytes())
        for (kept_words, kept_lines), (words, lines) in zip(kept, content(fresh), strict=True):
            assert kept_words == words, "run `make boards`"
            assert kept_lines == pytest.approx(lines, abs=0.02), "run `make boards`"
