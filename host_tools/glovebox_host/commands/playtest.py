"""`glovebox playtest`: has computer players test a set of rules, or two side by side."""

import argparse
import json
import sys
from pathlib import Path

from glovebox.app import catalogue
from glovebox_host.errors import GloveboxError, printable, warn
from glovebox_host.formats.house_rules import complete_rules, find_game
from glovebox_host.formats.rule_files import read_rules
from glovebox_host.games.lab import lab_profile, testable
from glovebox_host.playtest import runner, terminal
from glovebox_host.playtest.study import Study


def add_arguments(parser: argparse.ArgumentParser) -> None:
    styles = "; ".join(f"{game}: {', '.join(lab_profile(game).players)}" for game in testable())
    add = parser.add_argument
    add("game", metavar="GAME", help=" or ".join(testable()))
    add("--rules", type=Path, action="append", default=[], metavar="FILE",
        help="house rules, as TOML; give it twice to compare two files")  # fmt: skip
    add("--players", type=int, default=4, metavar="N", help="default: 4")
    add("--games", type=int, default=10_000, metavar="N", help="default: 10000")
    add("--seed", type=int, default=1, metavar="N", help="default: 1")
    add("--style", default="strong", metavar="STYLE", help=f"who plays; default: strong ({styles})")
    add("--against", action="append", default=[], metavar="STYLE",
        help="also set one player of --style against a table of these")  # fmt: skip
    add("--json", action="store_true", help="print JSON in place of the table")
    add("--report", type=Path, metavar="F.pdf", help="also write a report with plots")


def run(args: argparse.Namespace) -> None:
    game_id = find_game(args.game)
    lab_profile(game_id)  # a game that cannot be tested is refused before its rules are read
    if len(args.rules) > 2:
        raise GloveboxError("give --rules once, or twice to compare two files")
    studies = [_study(args, game_id, path) for path in args.rules or [None]]
    if args.report:
        _check_report_path(args.report, args.rules)

    trials = [trial for study in studies for trial in study.trials()]
    with terminal.progress_bar(sum(trial.games for trial in trials)) as played:
        runner.play(trials, played)

    if args.json:
        first, *second = [study.as_json() for study in studies]
        print(json.dumps(first | {"compared": second[0]} if second else first))
    else:
        terminal.show(studies)
    if args.report:
        from glovebox_host.playtest import report  # reportlab is slow to load

        args.report.write_bytes(report.document(studies))
        print(f"Wrote {printable(str(args.report))}.", file=sys.stderr)


def _study(args: argparse.Namespace, game_id: str, path: Path | None) -> Study:
    name = printable(str(path)) if path else "Standard rules"
    rules = read_rules(path, game_id)[1] if path else complete_rules(game_id, {})
    if caution := catalogue.find(game_id).house_rules().caution(rules):
        warn(f"{name}: {caution}")
    return Study(
        name,
        game_id,
        rules,
        seats=args.players,
        count=args.games,
        seed=args.seed,
        style=args.style,
        against=args.against,
    )


def _check_report_path(path: Path, rule_files: list[Path]) -> None:
    """Finds out before the games are played, and not after."""
    if path.exists() and any(map(path.samefile, rule_files)):
        raise GloveboxError("--report names a rule file; choose another name for the PDF")
    if path.is_dir() or not path.parent.is_dir():
        raise GloveboxError(
            f"--report {printable(str(path))} must name a file in a folder that exists"
        )
