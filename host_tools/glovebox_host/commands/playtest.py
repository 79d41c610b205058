"""`glovebox playtest`: has computer players test a set of rules, compare two, or search many."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from glovebox_host.errors import GloveboxError, printable, warn
from glovebox_host.formats.house_rules import complete_rules, find_game
from glovebox_host.formats.rule_files import read_rules
from glovebox_host.games.lab import lab_profile, testable
from glovebox_host.playtest import runner, terminal
from glovebox_host.playtest.study import Study
from glovebox_host.playtest.sweep import Sweep

if TYPE_CHECKING:
    from glovebox.engine.game import Rules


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
    add("--vary", action="append", default=[], metavar="KEY=VALUE",
        help="a rule's value to try, as TOML; repeat it to rank every combination")  # fmt: skip
    add("--json", action="store_true", help="print JSON in place of the table")
    add("--report", type=Path, metavar="F.pdf", help="also write a report with plots")


def run(args: argparse.Namespace) -> None:
    game_id = find_game(args.game)
    lab_profile(game_id)  # a game that cannot be tested is refused before its rules are read
    if len(args.rules) > 2:
        raise GloveboxError("give --rules once, or twice to compare two files")
    if args.vary and len(args.rules) > 1:
        raise GloveboxError("--vary starts from one set of rules; give --rules once at most")

    def study_of(name: str, rules: "Rules") -> Study:
        return Study(name, game_id, rules, seats=args.players, count=args.games, seed=args.seed,
                     style=args.style, against=args.against)  # fmt: skip

    studies = [study_of(printable(str(path)), read_rules(path, game_id)[1]) for path in args.rules]
    studies = studies or [study_of("Standard rules", complete_rules(game_id, {}))]
    sweep = Sweep(studies[0], args.vary, study_of) if args.vary else None
    if args.report:
        _check_report_path(args.report, args.rules)
    _play(sweep.studies if sweep else studies, logged=bool(sweep))

    if args.json:
        print(json.dumps(sweep.as_json() if sweep else _as_json(*studies)))
    elif sweep:
        terminal.show_sweep(sweep)
    else:
        terminal.show(studies)
    if args.report:
        from glovebox_host.playtest import report  # reportlab is slow to load

        args.report.write_bytes(report.sweep_document(sweep) if sweep else report.document(studies))
        print(f"Wrote {printable(str(args.report))}.", file=sys.stderr)


def _play(studies: list[Study], logged: bool) -> None:
    warned = {""}
    for study in studies:
        if (caution := study.about.house_rules().caution(study.main.rules)) not in warned:
            warned.add(caution)
            warn(f"{study.name}: {caution}")
    trials = [trial for study in studies for trial in study.trials()]
    with terminal.progress_bar(sum(trial.games for trial in trials), logged) as played:
        runner.play(trials, played)


def _as_json(first: Study, second: Study | None = None) -> dict[str, object]:
    return first.as_json() | ({"compared": second.as_json()} if second else {})


def _check_report_path(path: Path, rule_files: list[Path]) -> None:
    """Finds out before the games are played, and not after."""
    if path.exists() and any(map(path.samefile, rule_files)):
        raise GloveboxError("--report names a rule file; choose another name for the PDF")
    if path.is_dir() or not path.parent.is_dir():
        raise GloveboxError(
            f"--report {printable(str(path))} must name a file in a folder that exists"
        )
