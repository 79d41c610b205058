"""Every way into a new game. Each takes the house rules and the line-up as they are now."""

from glovebox import const
from glovebox.screens import late
from glovebox.screens.seats import line_up_for
from glovebox.ui.screen import NONE, Call, Go, Late

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.screens.context import Context
    from glovebox.screens.definition import Definition
    from glovebox.ui.screen import Answer


def ask_new_game(context: "Context", definition: "Definition") -> "Answer":
    match = context.session.match
    if match and match.game.over:
        return to_the_lobby(context, definition)
    text = "Once a new game starts, this one cannot be resumed."
    return Late(late.question, "New game?", text, Call(to_the_lobby, context, definition))


def to_the_lobby(context: "Context", definition: "Definition") -> "Answer":
    """Puts the match away first: a small heap cannot hold it beside set-up and the rule editor."""
    context.session.put_away(context.now())
    return Go(NONE, Late(late.lobby, context, definition))


def new_game(context: "Context", definition: "Definition") -> "Answer":
    return rematch(context, definition, "")


def rematch(context: "Context", definition: "Definition", last_starter: str) -> "Answer":
    """The player after `last_starter` goes first, if that one still has a seat."""
    line_up = line_up_for(context, definition)
    rules = context.preferences.rules(definition.ID, definition.house_rules())
    names, kinds = line_up.names(), line_up.kinds()
    first = names.index(last_starter) + 1 if last_starter in names else 0
    names, kinds = names[first:] + names[:first], kinds[first:] + kinds[:first]
    return Go(NONE, Late(late.begin_game, context, definition, rules, names, kinds))
