"""What the app expects of a screen. A screen never blocks: it answers a key, and returns."""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.storage.journal import Journal
    from glovebox.ui.canvas import Canvas

    Labels = tuple[str, str, str]


class Screen:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.wake_at: int | None = None  # when `tick` is due
        self.busy = False  # the device is doing something that ends by itself
        self.journal: Journal | None = None  # tidied between presses, and closed with the screen

    def labels(self) -> "Labels | None":
        """For L, C and R; a key with no label does nothing. None takes all keys and all pixels."""
        raise NotImplementedError

    def draw(self, canvas: "Canvas") -> None:
        """Draws all but the soft keys, on a clean canvas."""
        raise NotImplementedError

    def draw_details(self, canvas: "Canvas") -> None:
        """Draws over the last picture, after a key or tick that called `app.only_details`."""

    def enter(self) -> None:
        """The screen has come to the top, for the first time or again."""

    def press(self, key: str) -> None:
        """L, C or R went down."""

    def repeat(self, key: str, times: int) -> None:
        """L, C or R is still down."""

    def back(self) -> None:
        """B was tapped."""
        self.app.pop()

    def hold(self, key: str) -> None:
        if key == "B":
            self.back()

    def idle(self) -> None:
        """No key is down and nothing sounds: a moment for work that the next key would need."""

    def tick(self) -> None:
        """The time in `wake_at` has come."""
