"""Best scores, saved runs and recent replays."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from nyango.app.active_mods import ActiveMods
from nyango.app.profiles import Profiles
from nyango.app.screens.dialogs import Dialog
from nyango.app.screens.difficulty import difficulty_name, with_difficulty
from nyango.app.screens.menu import Menu, cycled
from nyango.app.screens.naming import PluginNamer, mode_name
from nyango.app.screens.rules_text import rules_text
from nyango.app.screens.run_lines import how_far, place_icon
from nyango.app.screens.starting import RunStarter
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.core.faults import CONTAINED_IN_GENERATOR
from nyango.engine.core.mode import USUAL_DIFFICULTY, Mode
from nyango.engine.core.steps import frame_by_frame
from nyango.engine.core.time import clock_text
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.launcher.compatibility.differences import differences
from nyango.launcher.profiles.profile import Score, StoredRun
from nyango.launcher.profiles.ranking import Table, tables_in_use

SAVES, RECENT = "saves", "recent"


class RecordsScreen(Menu):
    """A menu with a page for each score table, then the saves and the replays.

    Its first row turns the pages.
    """

    fills_page = True
    remark = words("records.standard")

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        profiles: Profiles,
        starter: RunStarter,
        plugin_name: PluginNamer,
        mods: ActiveMods,
    ) -> None:
        super().__init__(ui, screens)
        self._profiles, self._starter, self._plugin_name = profiles, starter, plugin_name
        self._mods, self._usual = mods, Table.of(mods.rules, mods.main_mode)
        others = (mode for mode in mods.rules.table(Mode).values() if mode is not mods.main_mode)
        self._in_use = tables_in_use(self._usual, *(Table.of(mods.rules, mode) for mode in others))
        self._page = self._usual.rule_set.key
        self._steps = self._profiles.ranking.work(self._in_use, everything=True)
        self._kept: dict[str, list[StoredRun]] = {}
        self._rules = dict.fromkeys(mods.rules.table(Mode), mods.rules)
        """Each mode's rules. Those of a bundled mode that is off are loaded as its page shows."""
        self._loading: Iterator[bool] = iter(())

    def heading(self) -> Words:
        return words("title.records")

    def on_open(self) -> None:
        self._sort()
        self.ui.audio.music("title")
        super().on_open()

    def update(self, ms: float) -> None:
        if (has_news := next(self._steps, None)) is None:
            next(self._loading, None)  # Only now, as ranking loads mods too.
        elif has_news:
            self._sort()
            self.refresh()

    def _sort(self) -> None:
        usual = self._usual.rule_set.key
        self._tables: dict[str, list[Score]] = {usual: []} | self._profiles.ranking.tables(
            self._in_use
        )
        self._pages = [*self._tables, SAVES, RECENT]
        self._page = self._page if self._page in self._pages else usual
        self._kept.clear()

    def rows(self) -> Sequence[Row]:
        page = self._page
        if page not in self._kept:
            read = {SAVES: self._profiles.current.saves, RECENT: self._profiles.current.recent}.get(
                page
            )
            self._kept[page] = (
                read() if read else self._profiles.current.open_scores(self._tables[page])
            )
        kept = self._kept[page]

        def turn(change: int) -> None:
            self._page = str(cycled(self._pages, page, change))

        number = f"{self._pages.index(page) + 1}/{len(self._pages)}"
        if page in (SAVES, RECENT):
            about = words(f"records.{page}_about")
            top = Row(words(f"records.{page}"), None, number, turn, icon="icon.replay", about=about)
        else:
            rule_set = self._rule_set(page, kept)
            if rule_set.mode not in self._rules:
                self._loading = self._load(rule_set.mode)
            today, own = self._profiles.ranking.today.get(page), self._mods.mods_of(rule_set.mode)
            text = rules_text(self.ui.say, self._plugin_name, rule_set, today, own)
            top = Row(
                self._name_of(rule_set),
                None,
                number,
                turn,
                icon="icon.trophy",
                about=text,
            )
        rows = [self._row(rank, each) for rank, each in enumerate(kept, 1)]
        return [top, *(rows or [Row("", detail=words("records.none"))])]

    def _load(self, mode_id: str) -> Iterator[bool]:
        rules = self._usual.rules
        with suppress(*CONTAINED_IN_GENERATOR):  # Its scores then show with no rank.
            if self._mods.mods_of(mode_id):
                rules = yield from frame_by_frame(self._mods.load_mode(mode_id))
        self._rules[mode_id] = rules
        self.refresh()

    def _rule_set(self, key: str, kept: list[StoredRun]) -> RuleSet:
        in_use = {table.rule_set.key: table.rule_set for table in self._in_use.values()}
        known = in_use.get(key) or self._profiles.ranking.rule_sets.get(key)
        return known or (kept[0].recording.rule_set if kept else self._usual.rule_set)

    def _name_of(self, rule_set: RuleSet) -> str | Words:
        """Returns the mode's name and, where it has a choice, the difficulty's."""
        say, mode = self.ui.say, self._usual.rules.table(Mode).get(rule_set.mode)
        name = mode_name(say, rule_set.mode)
        has_choice = say.find(f"difficulty.{rule_set.mode}.{USUAL_DIFFICULTY}")
        if rule_set.difficulty == USUAL_DIFFICULTY and not (
            has_choice or (mode and mode.difficulties())
        ):
            return name
        difficulty = difficulty_name(say, rule_set.mode, rule_set.difficulty)
        return words("records.on", mode=name, difficulty=difficulty)

    def _rank_of(self, kept: StoredRun) -> str:
        """Returns a score's rank. Today's ranks say nothing of a table of earlier rules."""
        rule_set = self._rule_set(self._page, [kept])
        rules = self._rules.get(rule_set.mode, self._usual.rules)
        mode, today = rules.table(Mode).get(rule_set.mode), self._profiles.ranking.today
        if not mode or differences(rule_set, today.get(self._page, rule_set)):
            return ""
        rules = with_difficulty(rules, rule_set.difficulty)
        rank = mode.run_rank(rules, kept.recording.summary.score)
        return rank.name if rank else ""

    def _row(self, rank: int, kept: StoredRun) -> Row:
        recording = kept.recording
        summary, reached = recording.summary, how_far(self.ui.say, recording)
        ranked = self._page not in (SAVES, RECENT)
        if ranked and (earned := self._rank_of(kept)):
            reached = words("records.ranked", rank=earned, reached=reached)
        elif not ranked and (mode_id := recording.rule_set.mode) != self._mods.main_mode.id:
            reached = words(
                "records.in_mode", mode=mode_name(self.ui.say, mode_id), reached=reached
            )
        label = words(
            "records.line",
            first=f"{rank:2}." if ranked else _date(recording, "%m-%d"),
            reached=reached,
        )
        about = words(
            "records.about",
            mode=self._name_of(recording.rule_set),
            date=_date(recording, "%Y-%m-%d %H:%M"),
            time=clock_text(summary.ticks),
            seed=recording.seed,
        )
        choose = (
            partial(self._offer, kept, about)
            if self._page == SAVES
            else partial(self._starter.watch, recording)
        )
        if ranked:
            icon = place_icon(rank)
        else:
            icon = "menu_icon.save" if self._page == SAVES else "icon.replay"
        return Row(label, choose, str(summary.score), icon=icon, about=about)

    def _offer(self, save: StoredRun, about: Words) -> None:

        def give_up() -> None:
            if not self._starter.keep_win(save):
                self._profiles.current.abandon(save.path)
            self.on_open()

        choices = (
            (words("title.continue"), partial(self._starter.resume, save)),
            (words("records.give_up"), give_up),
        )
        self.screens.push(Dialog(self.ui, self.screens, words("records.saves"), about, *choices))


def _date(recording: Recording, form: str) -> str:
    when = datetime.fromisoformat(recording.recorded)
    with suppress(OSError):  # Windows knows no local time before 1970.
        when = when.astimezone()
    return f"{when:{form}}"
