"""What the app expects of a screen, and the answers that a screen can give.

A screen never blocks, and never touches the stack. It answers each key with one of these:

    None              the screen now shows a new decision, which the player must have time to see
    REDRAW, DETAILS   the same decision, but for a cursor, a count or a frame of an animation
    NOTHING           nothing has changed
    a Screen          open it on top of this one
    Go                close screens, and then follow another answer
    Call, Late        follow the answer of a function, which Late must first import
"""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import ParamSpec, TypeAlias

    from glovebox.ui.canvas import Canvas

    Labels = tuple[str, str, str]
    Answer: TypeAlias = "int | Screen | Go | Call | Late | None"
    _P = ParamSpec("_P")

NOTHING = 0
DETAILS = 1  # only what `draw_details` draws
REDRAW = 2

# How many screens a Go leaves open. A negative number is how many it closes.
NONE = 0  # with nothing to follow, the home screen opens
FIRST = 1


class Go:
    def __init__(self, depth: int, then: "Answer" = None) -> None:
        self.depth = depth
        self.then = then


BACK = Go(-1)
HOME = Go(NONE)


class Call:
    """The arguments are positional: `_` is there only because mypy checks them no other way."""

    def __init__(
        self, function: "Callable[_P, Answer]", *arguments: "_P.args", **_: "_P.kwargs"
    ) -> None:
        self._function: Callable[..., Answer] = function
        self._arguments = arguments

    def answer(self) -> "Answer":
        return self._function(*self._arguments)


class Late:
    """`load` imports the function. If RAM runs out, both are tried again once room is made."""

    def __init__(
        self,
        load: "Callable[[], Callable[_P, Answer]]",
        *arguments: "_P.args",
        **_: "_P.kwargs",
    ) -> None:
        self.load: Callable[[], Callable[..., Answer]] = load
        self.arguments: tuple[object, ...] = arguments

    def answer(self) -> "Answer":
        return self.load()(*self.arguments)


class Screen:
    steers = ""  # the keys that only move a cursor or a count, and so may come fast
    busy = False  # the device is doing something that ends by itself
    wake_at: int | None = None  # when `tick` is due

    def labels(self) -> "Labels | None":
        """For L, C and R; a key with no label does nothing. None takes all keys and all pixels."""
        raise NotImplementedError

    def draw(self, canvas: "Canvas") -> None:
        """Draws all but the soft keys, on a clean canvas."""
        raise NotImplementedError

    def draw_details(self, canvas: "Canvas") -> None:
        """Draws over the last picture."""

    def enter(self) -> "Answer":
        """The screen has come to the top, for the first time or again."""
        return None

    def press(self, key: str) -> "Answer":
        """L, C or R went down."""
        return NOTHING

    def repeat(self, key: str, times: int) -> "Answer":
        """L, C or R is still down."""
        return NOTHING

    def back(self) -> "Answer":
        """B was tapped."""
        return BACK

    def hold(self, key: str) -> "Answer":
        return self.back() if key == "B" else NOTHING

    def tick(self) -> "Answer":
        """The time in `wake_at` has come."""
        return NOTHING

    def ahead(self) -> "Iterator[object]":
        """Does what the next key may need, while the player thinks. It yields after each piece."""
        return iter(())
