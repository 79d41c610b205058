"""Any Game on the web page: totals and clocks, worded as the gadget words them."""

from glovebox.games.any_game import wording
from glovebox.games.any_game.clock import Clock
from glovebox.games.any_game.rules import AnyGame
from glovebox.screens.context import Context
from glovebox_host.games.cards import Card


def card(game: AnyGame, seat: int, context: Context) -> Card:
    timer, seconds = context.session.timer, game.seconds[seat]
    if isinstance(timer, Clock) and seat == game.turn:
        seconds = timer.used(context.now())
    out = not game.present[seat]
    only_clocks = game.rules["minutes"] and not any(game.total)
    total = "" if only_clocks else wording.amount(game, game.total[seat])
    return Card(["out"] if out else [], out=out, total=total, clock=wording.clock(game, seconds))


def notes(game: AnyGame) -> list[str]:
    pot = game.shared_state().get("pot")
    pots = [f"Pot {wording.amount(game, pot)}"] if isinstance(pot, int) else []
    return [f"Round {game.round}"] + pots
