"""A playtest in the terminal: the progress bar on stderr, and the table on stdout."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from glovebox_host.playtest import summary
from glovebox_host.playtest.study import Study
from glovebox_host.playtest.sweep import Sweep


@contextmanager
def progress_bar(games: int, logged: bool) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each number of games played.

    Where stderr is no terminal there is no bar, but a `logged` run prints a line at each tenth.
    """
    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        auto_refresh=False,  # a process must not fork while a drawing thread runs
    ) as bar:
        task = bar.add_task("Playing", total=games)

        def played(more: int) -> None:
            bar.update(task, advance=more, refresh=True)
            done = int(bar.tasks[0].completed)
            if logged and bar.disable and 10 * done // games > 10 * (done - more) // games:
                console.print(f"Played {done:,} of {games:,} games.")

        yield played


def show(studies: Sequence[Study]) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    table = Table(box=box.ROUNDED)
    for name in ("", *(study.name for study in studies)):
        table.add_column(Text(name), overflow="fold")
    for section in summary.sections(studies):
        for row in section:
            table.add_row(*map(Text, row))
        table.add_section()
    console.print(summary.heading(studies[0]), style="bold")
    console.print(table)
    console.print(summary.KEY, style="dim")
    for study in studies:
        console.print()
        if len(studies) > 1:
            console.print(study.name, style="bold")
        console.print("\n".join(summary.verdicts(study)))


def show_sweep(sweep: Sweep) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    headings, *rows = summary.ranking(sweep)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 0, 0, 1))
    for heading in headings:
        two_lines = "\n".join(heading.rsplit(" ", 1))
        table.add_column(two_lines, justify="right", overflow="fold", no_wrap=" " in heading)
    for row in rows:
        table.add_row(*row)
    console.print(summary.heading(sweep.base), style="bold")
    console.print(table)
    console.print("\n".join(summary.ranking_notes(sweep)), style="dim")
