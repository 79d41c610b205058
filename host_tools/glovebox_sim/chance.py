"""A repeatable stand-in for `os.urandom`, the same under CPython and MicroPython."""

from hashlib import sha256


class SeededBytes:
    def __init__(self, seed: object) -> None:
        self._seed = str(seed)
        self._blocks = 0
        self._pool = b""

    def __call__(self, count: int) -> bytes:
        while len(self._pool) < count:
            self._pool += sha256(("%s:%d" % (self._seed, self._blocks)).encode()).digest()
            self._blocks += 1
        taken, self._pool = self._pool[:count], self._pool[count:]
        return taken
