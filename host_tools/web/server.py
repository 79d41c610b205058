"""Serves a folder to this computer alone."""

import functools
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from glovebox_host.errors import GloveboxError

_LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so that a reload shows a new build
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(folder: Path, port: int = 0) -> Iterator[str]:
    """Yields the folder's address. Port 0 is any that is free."""
    try:
        server = ThreadingHTTPServer(
            (_LOOPBACK, port), functools.partial(_Handler, directory=str(folder))
        )
    except (OSError, OverflowError) as error:
        raise GloveboxError(f"cannot serve on port {port} ({error}): choose another") from None
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{_LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()
