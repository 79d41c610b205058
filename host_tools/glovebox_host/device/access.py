"""One way to a device's data, whether it is on a board or in a simulator's folder."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from glovebox.storage.files import Files
from glovebox_host.device.connection import Connection
from glovebox_host.device.disk import BoardFiles
from glovebox_host.errors import GloveboxError, printable


def add_port_argument(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument(
        "--port",
        metavar="P",
        help="anything that `mpremote connect` takes; default: the one attached board",
    )


def add_device_arguments(parser: argparse.ArgumentParser) -> None:
    device = parser.add_mutually_exclusive_group()
    add_port_argument(device)
    device.add_argument(
        "--state", type=Path, metavar="DIR", help="the state folder of `glovebox play` instead"
    )


@contextmanager
def open_flash(args: argparse.Namespace, create: bool = True) -> Iterator[Files]:
    """The device's data folder. A board's app is stopped meanwhile, and started again after.

    A state folder that does not exist is made, or refused if `create` is false.
    """
    if args.state is None:
        with Connection(args.port) as board:
            yield BoardFiles(board)
        return
    state = Path(args.state)
    if create and not state.exists():
        state.mkdir(parents=True)
    if not state.is_dir():
        raise GloveboxError(f"{printable(str(state))} is not a folder")
    yield Files(str(state))
