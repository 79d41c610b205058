"""`glovebox replay`: checks records, and prints their ledgers or their last states."""

import argparse
import json
import sys
from pathlib import Path

from glovebox.app import catalogue
from glovebox_host.errors import GloveboxError, errors_in, printable
from glovebox_host.formats.ledger import ledger, replay
from glovebox_host.formats.records import read_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a record, as JSON")
    parser.add_argument("--json", action="store_true", help="print one state a line instead")


def run(args: argparse.Namespace) -> int:
    status, gap = 0, ""
    for path in args.files:
        try:
            report = _report(path, args.json)
        except GloveboxError as error:
            print(f"glovebox: {error}", file=sys.stderr)
            status = 1
        else:
            encoding = sys.stdout.encoding or "utf-8"  # which may not hold every name
            print(gap + report.encode(encoding, "backslashreplace").decode(encoding), flush=True)
            gap = "" if args.json else "\n"
    return status


def _report(path: Path, as_json: bool) -> str:
    record = read_record(path)
    with errors_in(path):
        if as_json:
            return json.dumps(replay(record).state(record.players))
        heading = f"{printable(str(path))}: {catalogue.find(record.game).TITLE}"
        return "\n".join([heading, "", *ledger(record)])
