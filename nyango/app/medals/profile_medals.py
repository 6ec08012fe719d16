"""One profile's medals, for the screens."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from nyango.app.medals.naming import icon_of, name_of
from nyango.app.outfit import Outfit
from nyango.engine.assets.library import parse_colour
from nyango.engine.core.background import in_background
from nyango.engine.core.plugin import Pack
from nyango.engine.core.rules import Rules
from nyango.engine.core.steps import Steps
from nyango.engine.files.names import names_in
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.engine.replay.recording import SUFFIX
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.view.drawables import Words, words
from nyango.launcher.launcher import Launcher
from nyango.launcher.profiles.profile import Profile
from nyango.medals.ledger import Garment, Ledger, MedalsFile

# A launch needs only the outfit, so the code that judges is imported where it is used.
if TYPE_CHECKING:
    from nyango.medals.book import Book
    from nyango.medals.judge import Judge
    from nyango.medals.live import LiveRun

WORK_S = 0.002


class News(NamedTuple):
    """A medal, or something to wear, that the player has just been given."""

    text: Words
    icon: str
    tier: str = ""
    pack: Pack | None = None
    """The assets of the mod that it is from."""


class ProfileMedals:
    """Judges a profile's runs, and queues what they earn in `news`."""

    def __init__(self, profile: Profile, launcher: Launcher, rules: Callable[[], Rules]) -> None:
        self._profile, self._launcher, self._rules = profile, launcher, rules
        self.ledger = Ledger(profile.data_folder, profile.folder / "medals.json")
        self.news: deque[News] = deque()
        self._work: tuple[Rules, Steps[None]] | None = None

    @property
    def outfit(self) -> Outfit:
        worn = {k: tuple(filter(parse_colour, g.colours)) for k, g in self.ledger.now.worn.items()}
        return Outfit(worn.get("coat", ()), worn.get("collar", ()))

    def wear(self, kind: str, garment: Garment | None) -> None:
        """Puts on a `coat` or a `collar`, or with None the cat's own."""

        def edit(file: MedalsFile) -> None:
            if garment:
                file.worn[kind] = garment
            else:
                file.worn.pop(kind, None)

        self.ledger.change(edit)

    def whole_book(self) -> "Book":
        """Returns the entries of the game, of its bundled mods, and of the others that are on."""
        return self._judge(bundled=True).book

    def further_packs(self, book: "Book") -> list[Pack]:
        """Returns the assets of the book's mods that are off."""
        mods = {entry.mod: None for entries in book for entry in entries.values() if entry.mod}
        off = (name for name in mods if name not in self._rules().plugins)
        return list(filter(None, map(self._pack, off)))

    def live_run(self, rules: Rules, rule_set: RuleSet) -> "LiveRun":
        from nyango.medals.live import LiveRun

        judge = self._judge(rules)
        return LiveRun(judge, rule_set, partial(self._announce, judge.book))

    def work(self) -> bool:
        """Judges stored runs for a small part of a frame, and returns whether any are left."""
        if not self.ledger.is_written:
            return False
        if not self._work or self._work[0] is not self._rules():
            self._work = self._rules(), self._judge_stored()
        due = time.perf_counter() + WORK_S
        return any(time.perf_counter() > due for _ in self._work[1])

    def _judge(self, *more: Rules, bundled: bool = False) -> "Judge":
        from nyango.medals.judge import Judge, book_of

        catalogue = self._launcher.catalogue
        return Judge(book_of(catalogue, [self._rules(), *more], bundled), self.ledger, catalogue)

    def _judge_stored(self) -> Steps[None]:
        yield from in_background(_load_judging)
        from nyango.app.medals.history import judge_stored

        scores = self._profile.folder / "scores"
        tables = names_in(scores)
        folders = [*(scores / name for name in tables), self._profile.folder / "replays"]
        files: list[Path] = []  # There may be thousands.
        yield from in_background(lambda: files.extend(_replays_in(folders)))
        # Looking for the bundled mods takes time, and a player of the town alone need not.
        if bundled := any(not name.startswith(f"{DEFAULT_MODE}-") for name in tables):
            yield from in_background(lambda: self._launcher.catalogue.mods)
        judge = self._judge(bundled=bundled)
        earned = yield from judge_stored(judge, self._profile, files, self._launcher.restorer)
        if earned:
            self._launcher.notices.append(words("medals.found", count=len(earned)))

    def _announce(self, book: "Book", medals: list[str]) -> None:
        if not medals:
            return
        for medal in (book.medals[key] for key in medals):
            self.news.append(
                News(name_of(medal), icon_of(medal), medal.row.tier, self._pack(medal.mod))
            )
        now = self.ledger.now.earned.keys()
        for garment in (*book.coats.values(), *book.collars.values()):
            if book.is_unlocked(garment, now) and not book.is_unlocked(garment, now - medals):
                text = words("medals.unlocked", name=name_of(garment))
                self.news.append(
                    News(text, f"medal_icon.{garment.kind}", "", self._pack(garment.mod))
                )

    def _pack(self, mod: str) -> Pack | None:
        found = self._launcher.catalogue.mods.get(mod) if mod else None
        return Pack(found.folder) if found else None


def _load_judging() -> None:
    """Loads what judging needs, so that neither the title nor a run's start has to."""
    from nyango.medals.book import game_book

    import_module("nyango.app.medals.history")
    import_module("nyango.medals.live")
    game_book()


def _replays_in(folders: list[Path]) -> list[Path]:
    return [folder / name for folder in folders for name in names_in(folder, SUFFIX)]
