"""Decides which medals and statistics a run counts for, and enters what it did in the ledger."""

from collections.abc import Iterable
from contextlib import suppress

from nyango.engine.core.mode import DIFFICULTY
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import BadInput
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.replay.session import Session
from nyango.engine.replay.tape import Tape
from nyango.medals.book import Book, Entry, game_book
from nyango.medals.feats import Feat, FeatReader
from nyango.medals.ledger import Ledger, MedalsFile
from nyango.medals.rows import ANY_MODE, FeatRow
from nyango.medals.watcher import Watcher, add_to


def book_of(catalogue: Catalogue, rules: Iterable[Rules], bundled: bool = False) -> Book:
    """Returns the game's book with those of these rules' mods, and perhaps of the bundled ones."""
    ids = [p.id for each in rules for p in each.plugins.values() if p.is_mod]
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

    def watcher(self, session: Session, rule_set: RuleSet, tape: Tape, run_id: str) -> Watcher:
        """Returns a watcher for what a run counts for, but for the medals that are earned."""
        reader, file = FeatReader(self.book, session.rules, session.mode), self.ledger.now
        difficulty = session.mode.difficulty(session.rules)
        mods = {mod.id for mod in rule_set.mods}
        is_usual = _is_usual(rule_set) and mods.isdisjoint(name for _, name in tape.drops)

        def counts(entry: Entry[FeatRow]) -> bool:
            row = entry.row
            return (
                not session.run.is_practice
                and row.mode in (ANY_MODE, rule_set.mode)
                and difficulty in (row.difficulties or [difficulty])
                and session.rules.plugins.keys() >= set(row.needs)
                and (
                    row.any_rules or (is_usual and (not mods or mods <= self._allowed_mods(entry)))
                )
            )

        def feats(entries: Iterable[Entry[FeatRow]]) -> list[Feat]:
            return list(filter(None, map(reader.feat, filter(counts, entries))))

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

    def _allowed_mods(self, entry: Entry[FeatRow]) -> set[str]:
        """Returns the mods that may be on in a run that counts for it."""
        names = entry.mod, *entry.row.needs, *entry.row.allows
        return {each for name in names for each in self._catalogue.with_requirements(name)}


def _is_usual(rule_set: RuleSet) -> bool:
    """Returns whether a run is whole, with every mechanic on and no setting changed."""
    changed = any(key != DIFFICULTY for key, _, _ in rule_set.settings)
    return rule_set.first_stage == 1 and not (rule_set.carried_over or rule_set.off or changed)
