"""Writes to the terminal, with control characters escaped.

`rich` is slow to import, so only the functions that draw with it import it.
"""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from pathlib import Path
from typing import TextIO

from nyango.engine.files.errors import BadInput, Origin, printable
from nyango.engine.files.messages import reason_of, tr

UNWRAPPED = 10_000
"""The width of a table in a pipe or a file, where a message should stay on one line."""
_json_stream: ContextVar[TextIO] = ContextVar("json_stream")


def show(text: object = "") -> None:
    print(printable(str(text)))


def with_short_paths(text: str) -> str:
    """Returns the text with the paths under the current folder made relative to it."""
    return re.sub(rf"(?<![\w./\\-]){re.escape(str(Path.cwd()) + os.sep)}", "", text)


def show_json(record: object) -> None:
    print(json.dumps(record), file=_json_stream.get(sys.stdout))


@contextmanager
def json_only_stdout() -> Iterator[None]:
    """Sends all but `show_json`, such as what a mod prints, to standard error."""
    token = _json_stream.set(sys.stdout)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _json_stream.reset(token)


def verdict(passed: bool) -> str:
    """Returns the word that starts a scenario's line."""
    return tr("ok  ") if passed else tr("FAIL")


def warn(text: object) -> None:
    print(f"nyango: {printable(str(text))}", file=sys.stderr)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    table = Table(
        *(Column(heading, overflow="fold") for heading in headings), box=None, pad_edge=False
    )
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    Console(width=None if sys.stdout.isatty() else UNWRAPPED).print(table)


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function that takes how much is done. The bar shows only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = tr("cannot be written ({reason}); choose another path", reason=reason_of(error))
        raise BadInput(message, Origin(path)) from None
