"""Decides which medals and statistics a run counts for, and enters what it did in the ledger."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any

from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import BadInput
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.modding.medals.book import Book, Entry, game_book
from nyango.engine.modding.medals.feats import Feat, FeatReader
from nyango.engine.modding.medals.rows import ANY_MODE, FeatRow
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.replay.tape import Tape
from nyango.engine.storage.ledger import Ledger, MedalsFile
from nyango.launcher.medals.watcher import Watcher, add_to

DIFFICULTY = "cat.difficulty"


def book_of(catalogue: Catalogue, rules: Iterable[Rules], bundled: bool = False) -> Book:
    """Returns the game's book with those of these rules' mods, and perhaps of the bundled ones."""
    ids = [p.id for each in rules for p in each.plugins.values() if p.kind in ("data", "code")]
    if bundled:
        ids[:0] = [name for name, mod in catalogue.mods.items() if mod.shipped]
    books = []
    for name in dict.fromkeys(ids):
        if (mod := catalogue.mods.get(name)) and mod.document and mod.has_medals:
            with suppress(BadInput):  # Loading the mod reports it.
                books.append(Book.read(mod.document, name))
    return game_book().joined(books)


class Judge:
    """Judges runs by one book, for one profile."""

    def __init__(self, book: Book, ledger: Ledger, catalogue: Catalogue) -> None:
        self.book, self.ledger, self._catalogue = book, ledger, catalogue

    def watcher(self, rules: Rules, rule_set: RuleSet, tape: Tape, run_id: str) -> Watcher:
        """Returns a watcher for what this run counts for, but for the medals that are earned."""
        reader, file = FeatReader(self.book, rules), self.ledger.now

        def feats(entries: Iterable[Entry[Any]]) -> list[Feat]:
            counting = (each for each in entries if self._counts(each, rules, rule_set, tape))
            return list(filter(None, map(reader.feat, counting)))

        statistics = feats(self.book.statistics.values())
        medals = feats(each for key, each in self.book.medals.items() if key not in file.earned)
        # A run that is in the totals already must not be added to them again.
        totals = {} if run_id in file.counted else dict(file.totals)
        return Watcher(statistics, medals, reader.readings, totals)

    def enter_progress(self, watcher: Watcher, day: str) -> list[str]:
        """Stores the medals' progress, and returns those that are earned by it."""
        known = self.ledger.now
        better = {k: n for k, n in watcher.progress.items() if n > known.progress.get(k, 0)}
        earned = [key for key in watcher.reached if key not in known.earned]

        def edit(file: MedalsFile) -> None:
            for key, amount in better.items():
                add_to(file.progress, key, amount, "most")
            for key in earned:
                file.earned.setdefault(key, day)

        if better or earned:
            self.ledger.change(edit)
        return earned

    def enter_run(self, watcher: Watcher | None, run_id: str, name: str) -> None:
        """Adds a run to the totals, unless they have it, and notes its file `name` as judged."""
        counts, keeping = (dict(watcher.counts), watcher.keeping) if watcher else ({}, {})

        def edit(file: MedalsFile) -> None:
            if counts and run_id not in file.counted:
                file.counted.append(run_id)
                for key, amount in counts.items():
                    add_to(file.totals, key, amount, keeping[key])
            if name not in file.judged:
                file.judged.append(name)

        self.ledger.change(edit)

    def _counts(self, entry: Entry[FeatRow], rules: Rules, rule_set: RuleSet, tape: Tape) -> bool:
        row = entry.row
        if row.mode not in (ANY_MODE, rule_set.mode) or not rules.plugins.keys() >= set(row.needs):
            return False
        if row.difficulties and _difficulty(rule_set) not in row.difficulties:
            return False
        welcome = [entry.mod, *row.needs, *row.allows]
        return row.any_rules or _is_standard(rule_set, tape, lambda: self._with_needed(welcome))

    def _with_needed(self, names: list[str]) -> set[str]:
        return {each for name in names for each in self._catalogue.with_requirements(name)}


def _difficulty(rule_set: RuleSet) -> str:
    return str(next((v for key, _, v in rule_set.settings if key == DIFFICULTY), "cat"))


def _is_standard(rule_set: RuleSet, tape: Tape, welcome: Callable[[], Collection[str]]) -> bool:
    """Returns whether a run is whole and has its mode's own rules, but for the `welcome` mods."""
    mods = {mod.id for mod in rule_set.mods}
    return not (
        rule_set.first_stage != 1
        or rule_set.carried_over
        or rule_set.off
        or any(key != DIFFICULTY for key, _, _ in rule_set.settings)
        or any(name in mods for _, name in tape.drops)
        or (mods and mods.difference(welcome()))
    )
