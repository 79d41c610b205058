"""Builds the site in `build/web/`, or serves it."""

import argparse
import contextlib
import sys
import threading
from pathlib import Path

from glovebox_host.errors import GloveboxError
from web import builder
from web.server import serving

_OUT = builder.CHECKOUT / "build" / "web"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m web", description=__doc__)
    parser.add_argument("--serve", type=int, metavar="PORT", help="also serve it, on loopback")
    parser.add_argument("stock", nargs="*", type=Path, help="MicroPython images, for blank boards")
    args = parser.parse_args()
    port = args.serve
    try:
        builder.build(_OUT, args.stock)
        print(f"Built {_OUT.relative_to(builder.CHECKOUT)}")
        if port is not None:
            with serving(_OUT, port) as address, contextlib.suppress(KeyboardInterrupt):
                print(f"Play at {address} (Ctrl-C stops)", flush=True)
                threading.Event().wait()
    except (GloveboxError, OSError) as error:
        sys.exit(f"glovebox: {error}")


if __name__ == "__main__":
    main()
