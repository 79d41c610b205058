"""`glovebox standings`: who wins most, from records."""

import argparse
import json

from glovebox_host.errors import GloveboxError, complain
from glovebox_host.formats.files import expand_wildcards
from glovebox_host.formats.records import read_record
from glovebox_host.formats.standings import standings_of, standings_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record, as JSON")
    parser.add_argument("--json", action="store_true", help="print JSON instead")


def run(args: argparse.Namespace) -> int:
    paths, records = expand_wildcards(args.files), []
    for path in paths:
        try:
            records.append((path, read_record(path)))
        except GloveboxError as error:
            complain(error)
    if records:
        standings = standings_of(records)
        print(json.dumps({"standings": standings}) if args.json else standings_text(standings))
    return 0 if len(records) == len(paths) else 1
