"""Best scores, saved runs and recent replays."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from nyango.engine.kernel.menu import Row
from nyango.engine.kernel.time import clock_text
from nyango.engine.kernel.view import Words, words
from nyango.engine.shell.game import Game
from nyango.engine.shell.screens import starting
from nyango.engine.shell.screens.dialogs import Dialog
from nyango.engine.shell.screens.menu import Menu, cycled
from nyango.engine.shell.screens.naming import mode_name, plugin_name
from nyango.engine.storage.profile import Kept
from nyango.engine.storage.recording import RULES_VERSION, Recording, RuleSet

SAVES, RECENT = "saves", "recent"


class RecordsScreen(Menu):
    """Its first row turns the pages: one for each rule set, then the saves and the replays."""

    fills_page = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        usual = RuleSet.of(game.rules, game.main_mode.id)
        self._usual, self._page = usual, usual.key
        self._pages = [
            usual.key,
            *(key for key in game.profile.tables() if key != usual.key),
            SAVES,
            RECENT,
        ]
        self._kept: dict[str, list[Kept]] = {}

    def heading(self) -> Words:
        return words("title.records")

    def on_open(self) -> None:
        self._kept.clear()
        self.game.audio.music("title")
        super().on_open()

    def rows(self) -> Sequence[Row]:
        game, page = self.game, self._page
        if page not in self._kept:
            read: dict[str, Callable[[], list[Kept]]] = {
                SAVES: game.profile.saves,
                RECENT: game.profile.recent,
            }
            self._kept[page] = read.get(page, partial(game.profile.scores, page))()
        kept = self._kept[page]

        def turn(change: int) -> None:
            self._page = str(cycled(self._pages, page, change))

        number = f"{self._pages.index(page) + 1}/{len(self._pages)}"
        if page in (SAVES, RECENT):
            top = Row(
                words(f"records.{page}"),
                None,
                number,
                turn,
                icon="icon.replay",
                about=words(f"records.{page}_about"),
            )
        else:
            rule_set = kept[0].recording.rule_set if kept else self._usual
            top = Row(
                mode_name(game, rule_set.mode),
                None,
                number,
                turn,
                icon="icon.trophy",
                about=self._rules_text(rule_set),
            )
        rows = [self._row(rank, each) for rank, each in enumerate(kept, 1)]
        return [top, *(rows or [Row("", detail=words("records.none"))])]

    def _row(self, rank: int, kept: Kept) -> Row:
        game, recording = self.game, kept.recording
        summary = recording.summary
        reached = (
            words("records.won")
            if summary.outcome == "won"
            else words("stage.number", number=summary.stage)
        )
        ranked = self._page not in (SAVES, RECENT)
        label = words(
            "records.line",
            first=f"{rank:2}." if ranked else _date(recording, "%m-%d"),
            reached=reached,
        )
        about = words(
            "records.about",
            mode=mode_name(game, recording.rule_set.mode),
            date=_date(recording, "%Y-%m-%d %H:%M"),
            time=clock_text(summary.ticks),
            seed=recording.seed,
        )
        choose = (
            partial(self._offer, kept, about)
            if self._page == SAVES
            else partial(starting.watch, game, recording)
        )
        return Row(label, choose, str(summary.score), about=about)

    def _offer(self, save: Kept, about: Words) -> None:
        game = self.game

        def give_up() -> None:
            game.profile.abandon(save.path)
            self.on_open()

        choices = (
            (words("title.continue"), partial(starting.resume, game, save)),
            (words("records.give_up"), give_up),
        )
        game.push(Dialog(game, words("records.saves"), about, *choices))

    def _rules_text(self, rule_set: RuleSet) -> str:
        game = self.game

        def listed(key: str, names: Sequence[object]) -> list[Words]:
            return [words(key, names=", ".join(map(game.say, names)))] if names else []

        parts = [
            *listed("records.off", [plugin_name(game, name) for name in rule_set.off]),
            *listed("records.mods", [f"{mod.id} {mod.version}" for mod in rule_set.mods]),
            *listed("records.settings", [f"{key}={value}" for key, _, value in rule_set.settings]),
            *listed("records.from", [rule_set.first_stage] * (rule_set.first_stage > 1)),
            *[words("records.carried_over")] * rule_set.carried_over,
            *[words("records.other_version")] * (rule_set.rules_version != RULES_VERSION),
        ]
        return " ".join(map(game.say, parts or [words("records.standard")]))


def _date(recording: Recording, form: str) -> str:
    when = datetime.fromisoformat(recording.recorded)
    with suppress(OSError):  # Windows knows no local time before 1970.
        when = when.astimezone()
    return f"{when:{form}}"
