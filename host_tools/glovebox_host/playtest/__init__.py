"""The playtest lab: the firmware's rules and computer players, playing thousands of games.

Start at `study.py`, which says what is played; `sweep.py` makes many studies. `runner.py` plays
them, `games/lab.py` knows the games, and `summary.py` words the results for `terminal.py` and
`report.py`.
"""
