"""`glovebox flash`: installs or upgrades the firmware, or writes its files into a folder."""

import argparse
from pathlib import Path

from glovebox.drivers.profiles import PROFILES, ROLES
from glovebox_host import bundle
from glovebox_host.device import flashing, wiring
from glovebox_host.device.access import add_port_argument
from glovebox_host.errors import GloveboxError, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_argument(parser)
    parser.add_argument(
        "--board", metavar="NAME", help=f"{', '.join(PROFILES)}; default: found from the chip"
    )
    afresh = parser.add_mutually_exclusive_group()
    afresh.add_argument(
        "--pins", type=Path, metavar="FILE", help="a TOML pin file, in place of the stored pins"
    )
    afresh.add_argument("--default-pins", action="store_true", help="forget the stored pins")
    parser.add_argument(
        "--pin",
        action="extend",
        nargs="+",
        default=[],
        metavar="ROLE=GPIO",
        help=f"move one part, and keep the others; the roles are {', '.join(ROLES)}",
    )
    parser.add_argument(
        "--bundle", type=Path, metavar="DIR", help="only write the files into DIR, with no board"
    )


def run(args: argparse.Namespace) -> None:
    if args.bundle:
        if args.port or args.board or args.pins or args.pin or args.default_pins:
            raise GloveboxError("--bundle is the same for every board, and takes no other flag")
        _write_bundle(args.bundle)
        return
    from_file = wiring.read_pin_file(args.pins) if args.pins else wiring.Wiring()
    asked = from_file | wiring.read_flags(args.board, args.pin)
    flashing.flash(args.port, asked, keep_stored=not (args.pins or args.default_pins))


def _write_bundle(out: Path) -> None:
    name, main = printable(str(out)), out / bundle.MAIN
    foreign = main.exists() and not main.read_bytes().startswith(bundle.MAIN_OPENING)
    if foreign or any((out / bundle.PACKAGE).rglob("*.py")):
        raise GloveboxError(f"{name} holds code that is not a bundle's; choose another folder")
    print(f"Wrote {len(bundle.build(out))} files into {name}.")
