"""Boards to print, drawn from the rules that the device plays by.

A game has a board if a module here bears its folder's name and offers `draw(game) -> Board`.
Start reading at `sketch.py` and `board.py`.
"""

import importlib
import importlib.util
from typing import TYPE_CHECKING

from glovebox.app import catalogue
from glovebox.engine import house_rules
from glovebox_host.boards import pdf, summary, svg
from glovebox_host.boards.board import Board
from glovebox_host.boards.sketch import Point
from glovebox_host.errors import GloveboxError

if TYPE_CHECKING:
    from glovebox.engine.game import Rules


def has_board(game_id: str) -> bool:
    return importlib.util.find_spec(f"{__name__}.{game_id.replace('-', '_')}") is not None


def draw(game_id: str, rules: "Rules", players: int) -> Board:
    if not has_board(game_id):
        others = " and ".join(filter(has_board, catalogue.IDS))
        raise GloveboxError(f"{game_id} has no board to print; only {others} have one")
    about = catalogue.find(game_id)
    fewest, most = about.SEATS
    if not fewest <= players <= most:
        raise GloveboxError(f"{about.TITLE} is for {fewest} to {most} players, not {players}")
    artist = importlib.import_module(f"{__name__}.{game_id.replace('-', '_')}")
    board: Board = artist.draw(catalogue.find(game_id).start(rules, players))
    return board


def printable(game_id: str, rules: "Rules", players: int, paper: str) -> bytes:
    """A PDF of the board and a page of rules. `paper` is one of `pdf.PAPERS`."""
    board = draw(game_id, rules, players)
    about = catalogue.find(game_id)
    code = house_rules.code(catalogue.find(game_id).start(rules, players))
    page = summary.draw(board, about.TITLE, about.CREDIT, code)
    return pdf.document(board, page, paper, f"{about.TITLE}, rules code {code}")


def picture(game_id: str, rules: "Rules", players: int) -> tuple[str, dict[str, Point]]:
    """The whole board as SVG, and the centre of each space in its viewBox units (mm)."""
    board = draw(game_id, rules, players)
    return svg.document(
        board.sketch, f"The board of {catalogue.find(game_id).TITLE}"
    ), board.centres
