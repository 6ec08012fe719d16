"""Checks a mod's medals, statistics, coats and collars as it loads."""

from collections.abc import Iterator

from nyango.engine.core.mode import USUAL_DIFFICULTY, Mode
from nyango.engine.core.rules import Rules
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Problem, unknown
from nyango.engine.files.messages import tr
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.medals.book import Book, Entry, game_book
from nyango.medals.feats import FeatReader
from nyango.medals.rows import ANY_MODE, FeatRow


def problems_of(document: Document, mod: str, rules: Rules) -> Iterator[Problem]:
    """Yields what is wrong with a mod's book. A row whose `needs` are off is only half checked."""
    try:
        own = Book.read(document, mod)
    except BadInput as error:
        yield from error.problems
        return
    book = game_book().joined([own])
    modes = rules.table(Mode)
    reader = FeatReader(book, rules, modes[DEFAULT_MODE])
    entries: list[Entry[FeatRow]] = [*own.medals.values(), *own.statistics.values()]
    for entry in entries:
        if not rules.plugins.keys() >= set(entry.row.needs):
            continue
        reader.feat(entry)
        if (mode := entry.row.mode) not in (ANY_MODE, *modes):
            message = tr(
                "{unknown} (and require the mod that has it)", unknown=unknown("mode", mode, modes)
            )
            yield Problem(message, document.origin(*entry.keys, "mode"))
        known = {
            USUAL_DIFFICULTY,
            *(name for each in modes.values() for name in each.difficulties()),
        }
        for name in sorted(set(entry.row.difficulties) - known):
            origin = document.origin(*entry.keys, "difficulties")
            yield Problem(unknown("difficulty", name, known), origin)
    yield from reader.problems
    yield from book.unknown_medals()
