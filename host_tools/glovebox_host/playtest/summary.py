"""A study in words: the rows and verdicts that the terminal and the report both show."""

import json
from collections import Counter
from collections.abc import Sequence

from glovebox_host.playtest.runner import Trial
from glovebox_host.playtest.study import Study, challenger_share
from glovebox_host.playtest.tally import Share, mean, percentile

KEY = "In brackets: 95% intervals for wins, the middle 80% for means. Ties are split."

Row = list[str]


def heading(study: Study) -> str:
    main = study.main
    return (
        f"{study.about.TITLE}: {main.seats} {main.others} players, "
        f"{_games(main.games)}, seed {main.seed}"
    )


def sections(studies: Sequence[Study]) -> list[list[Row]]:
    """Groups of rows. A row is a label, and then a cell for each study."""
    groups = [_differences(studies)]
    for part in (_seats, _endings, _challenges):
        columns = [part(study) for study in studies]
        groups.append([[label, *(column[label] for column in columns)] for label in columns[0]])
    return [group for group in groups if group]


def verdicts(study: Study) -> list[str]:
    """What the figures show, as far as chance can be ruled out."""
    lines = [
        _seat_verdict(study),
        _verdict(study.skill, "Skill pays", "Skill does not pay", "Skill shows no clear edge"),
    ]
    if study.stalling:
        lines.append(
            _verdict(
                study.stalling,
                "Stalling to trade beats racing",
                "Racing beats stalling to trade",
                "Stalling to trade and racing are too close to call",
            )
        )
    if cut_off := study.main.tally.cut_off:
        lines.append(f"{_games(cut_off)} had to be cut off, with no pawn moving any more.")
    return lines


def _differences(studies: Sequence[Study]) -> list[Row]:
    rows = [
        [key, *(_rule(study.main.rules[key]) for study in studies)] for key in studies[0].main.rules
    ]
    return [row for row in rows if len(set(row[1:])) > 1]


def _rule(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_rule, value)) or "none"
    if isinstance(value, dict):
        return " ".join(f"{key} {number}" for key, number in sorted(value.items(), reverse=True))
    return json.dumps(value)


def _seats(study: Study) -> dict[str, str]:
    return {f"Seat {n} wins": _share(share) for n, share in enumerate(study.seat_shares(), 1)}


def _endings(study: Study) -> dict[str, str]:
    tally, profile = study.main.tally, study.profile
    rows = {
        "Ties": f"{tally.ties / tally.games:.1%}",
        "Nobody wins": f"{tally.no_winner / tally.games:.1%}",
        "Cut off": _games(tally.cut_off),
        "Rolls in a game": _spread(tally.rolls),
    }
    for cause, label in profile.causes.items():
        rows[label] = f"{study.elimination_share(cause):.1%} of players"
    if profile.score_label:
        rows[profile.score_label] = _spread(tally.scores)
        rows["The winner's"] = _spread(tally.winning_scores)
    return rows


def _challenges(study: Study) -> dict[str, str]:
    return {
        f"1 {trial.challenger} v {trial.seats - 1} {trial.others}, {_games(trial.games)}": _share(
            challenger_share(trial)
        )
        for trial in study.challenges()
    }


def _seat_verdict(study: Study) -> str:
    shares = study.seat_shares()
    even = sum(share.value for share in shares) / len(shares)
    if not even:
        return "Nobody ever won."
    # Each seat is one more chance of a fluke, so they share the 5% between them.
    intervals = list(enumerate((share.interval(0.05 / len(shares)) for share in shares), 1))
    sides = {
        "Favoured": [str(seat) for seat, (low, _) in intervals if low > even],
        "At a disadvantage": [str(seat) for seat, (_, high) in intervals if high < even],
    }
    found = [
        f"{side}: seat{'s' * (len(seats) > 1)} {', '.join(seats)}."
        for side, seats in sides.items()
        if seats
    ]
    return " ".join(found) or "No seat is clearly favoured."


def _verdict(trial: Trial, better: str, worse: str, unclear: str) -> str:
    share = challenger_share(trial)
    even = Share(trial.tally.seat_wins.total(), trial.games).value / trial.seats
    low, high = share.interval()
    finding = better if low > even else worse if high < even else unclear
    return f"{finding}: {trial.challenger} wins {share.value:.1%}, and {even:.1%} is even."


def _share(share: Share) -> str:
    low, high = share.interval()
    return f"{share.value:.1%} ({100 * low:.1f}-{100 * high:.1f})"


def _spread(counts: Counter[int]) -> str:
    if not counts:
        return "none"
    return f"{mean(counts):,.1f} ({percentile(counts, 10):,}-{percentile(counts, 90):,})"


def _games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"
