"""`glovebox flash`: installs or upgrades the firmware, or writes its files into a folder."""

import argparse
from pathlib import Path

from glovebox_host import bundle
from glovebox_host.device import flashing, mip, wiring
from glovebox_host.device.access import add_port_argument
from glovebox_host.errors import GloveboxError, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_argument(parser)
    afresh = parser.add_mutually_exclusive_group()
    wiring.add_arguments(parser, pin_file=afresh)
    afresh.add_argument("--default-pins", action="store_true", help="forget the stored pins")
    parser.add_argument(
        "--bundle", type=Path, metavar="DIR", help="only write the files into DIR, with no board"
    )


def run(args: argparse.Namespace) -> None:
    if args.bundle:
        if args.port or args.board or args.pins or args.pin or args.default_pins:
            raise GloveboxError("--bundle is the same for every board, and takes no other flag")
        _write_bundle(args.bundle)
        return
    asked = wiring.asked_by(args)
    flashing.flash(args.port, asked, keep_stored=not (args.pins or args.default_pins))


def _write_bundle(out: Path) -> None:
    name, main = printable(str(out)), out / bundle.MAIN
    foreign = main.exists() and not main.read_bytes().startswith(bundle.MAIN_OPENING)
    if foreign or any((out / bundle.PACKAGE).rglob("*.py")):
        raise GloveboxError(f"{name} holds code that is not a bundle's; choose another folder")
    if (listing := out / mip.PACKAGE_JSON).exists() and not mip.is_ours(listing):
        raise GloveboxError(f"{name} holds another project's package.json; choose another folder")
    print(f"Wrote {len(mip.write_bundle(out))} files into {name}. To install them:")
    print(f"mpremote mip install --target / {printable(listing.as_posix())} + reset")
