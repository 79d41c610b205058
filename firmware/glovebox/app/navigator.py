"""Owns the stack of screens, and follows their answers."""

from glovebox import const
from glovebox.ui.screen import Call, Go, Late, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.memory import Memory
    from glovebox.ui.screen import Answer

NEW = 3  # beside NOTHING, DETAILS and REDRAW: a new screen, or a new decision on the same one


class Navigator:
    def __init__(self, memory: "Memory", home: "Answer") -> None:
        self.stack: list[Screen] = []
        self._memory = memory
        self._home = home

    def follow(self, answer: "Answer") -> int:
        """Returns how much of the picture has changed."""
        if type(answer) is int:
            return answer
        stack = self.stack
        moved = False  # the top screen has yet to be told
        while True:
            if isinstance(answer, Go):
                del stack[answer.depth :]
                answer, moved = answer.then, True
            elif isinstance(answer, Call):
                answer = answer.answer()
            elif isinstance(answer, Late):
                self._memory.make_room_for_a_screen()
                answer = self._memory.load(answer.answer)
            elif isinstance(answer, Screen):
                stack.append(answer)
                answer, moved = None, True
            elif not stack:
                answer = self._home
            elif moved:
                answer, moved = stack[-1].enter(), False
            else:
                return NEW
