"""Draws a board for the page, with the code that draws it for the printer."""

import json
from collections import OrderedDict

from glovebox.app import catalogue
from glovebox_host.boards import svg


def draw(request: str) -> str:
    """Takes `game`, `rules` and `seats` as JSON. Gives null for a game that has no board."""
    wanted = json.loads(request)
    module = f"glovebox_host.boards.{wanted['game'].replace('-', '_')}"
    try:
        artist = __import__(module, None, None, ["draw"])
    except ImportError as error:
        if module not in str(error):
            raise
        return "null"
    game = catalogue.find(wanted["game"]).start(wanted["rules"], wanted["seats"])
    if hasattr(game, "tolls"):  # the summary lists them, and MicroPython's dicts keep no order
        game.tolls = OrderedDict(sorted(game.tolls.items()))
    board = artist.draw(game)
    title = f"The board of {catalogue.find(wanted['game']).TITLE}"
    picture = svg.document(board.sketch, title)
    return json.dumps({"svg": picture, "centres": board.centres, "summary": board.summary})
