"""Sorts a profile's scores into tables.

A score belongs in a table if its replay plays out the same under that table's rules. Playing it
takes a while, so it is done in small steps, once, and the answer is kept.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import attrs

from nyango.engine.core.faults import CONTAINED_IN_GENERATOR
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.core.steps import Steps, finish, frame_by_frame
from nyango.engine.files.folders import cache_folder
from nyango.engine.files.names import mode_folder
from nyango.engine.replay import restoring
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.rule_set import RuleSet
from nyango.launcher.profiles import table_cache
from nyango.launcher.profiles.profile import Profile, Score, StoredRun
from nyango.launcher.profiles.table_cache import FolderInfo, TableCache

if TYPE_CHECKING:  # The title screen imports this module, and seldom needs the restorer.
    from nyango.launcher.compatibility.restorer import Restorer

MOST_RANKED = 30
"""How many of each folder's best scores the screens consider."""
TICKS_PER_STEP = 300


class Table(NamedTuple):
    """The rules of a table that scores can be tried under."""

    rule_set: RuleSet
    rules: Rules

    @classmethod
    def of(cls, rules: Rules, mode: Mode) -> "Table":
        return cls(RuleSet.of(rules, mode), rules)


class Best(NamedTuple):
    """The best score of a table or, if it has none, of its earlier rules."""

    score: int | None
    earlier: int | None
    """The best with the same choices under earlier rules, or one that is yet to be tried."""


def tables_in_use(*tables: Table) -> dict[str, Table]:
    """Returns the tables that new runs go to, by each folder name that their modes have had."""
    return {
        mode_folder(name): table
        for table in tables
        for name in table.rules.names_of(table.rule_set.mode)
    }


class Ranking:
    """Sorts one profile's scores into tables.

    Each method takes the tables `in_use`, and a score goes to one of those if it can.
    """

    def __init__(self, profile: Profile, restorer: Callable[[], "Restorer"]) -> None:
        self.profile, self._restorer = profile, restorer
        self._path = cache_folder(profile.data_folder.folder) / f"tables-{profile.folder.name}.json"
        self._cache = TableCache.read(self._path)
        self.rule_sets: dict[str, RuleSet] = {}
        """The rules of the tables that `work` has come across, by key."""
        self.today: dict[str, RuleSet] = {}
        """For each of those keys, today's rules for the same choices."""
        self._tried: dict[object, bool] = {}

    def tables(
        self, in_use: Mapping[str, Table], most: int | None = MOST_RANKED
    ) -> dict[str, list[Score]]:
        """Returns the scores of each table that has any, the best first."""
        tables = defaultdict(list)
        for folder in self.profile.score_folders():
            for score in self.profile.ranked(folder, most):
                tables[self._table_of(score, in_use)].append(score)
        return {key: sorted(scores) for key, scores in sorted(tables.items())}

    def best(self, in_use: Mapping[str, Table]) -> Best:
        """Returns the best score of the one table that is in use."""
        own, earlier = [], []
        for folder in self.profile.score_folders():
            if not (table := in_use.get(_mode_in(folder))):
                continue
            rule_set, info = table.rule_set, self._cache.folders.get(folder)
            for score in self.profile.ranked(folder, MOST_RANKED):
                if self._table_of(score, in_use) == rule_set.key:
                    own.append(score)
                elif info and info.choices == rule_set.choices:
                    earlier.append(score)
        best = self._highest(own)
        return Best(best, None if best is not None else self._highest(earlier))

    def work(
        self, in_use: Mapping[str, Table], everything: bool = False, most: int | None = MOST_RANKED
    ) -> Iterator[bool]:
        """Replays the scores that are not yet placed, in short steps.

        It yields True when the tables may have changed. Without `everything`, it does only what the
        tables in use need.
        """
        for folder in self.profile.score_folders():
            table = in_use.get(_mode_in(folder))
            if (table or everything) and not (table and table.rule_set.key == folder):
                yield from self._work_on(folder, table, everything, most)

    def table_of_save(self, save: StoredRun, in_use: Mapping[str, Table]) -> str:
        """Returns the table that a save would be in if its run ended now. It may replay it."""
        rule_set, name = save.recording.rule_set, f"{save.path.name}@{save.recording.summary.ticks}"
        first = in_use.get(mode_folder(rule_set.mode))
        info = FolderInfo(rule_set.key, rule_set.choices)
        others = finish(self._tables_for(save.recording, info))
        for table in filter(None, (first, *others)):
            answers = self._cache.answers.setdefault(key := table.rule_set.key, {})
            if key != rule_set.key and name not in answers:
                deque(self._try(name, save.recording, table), maxlen=0)
                self._store()
            if key == rule_set.key or answers[name]:
                return key
        return rule_set.key

    def under_present_names(self, recording: Recording, table: str) -> Recording:
        """Returns one of a table's runs, with the migrations applied that it may need."""
        is_current = recording.rule_set.key == table
        return recording if is_current else self._restorer().migrated(recording)

    def _work_on(
        self, folder: str, in_use: Table | None, everything: bool, most: int | None
    ) -> Iterator[bool]:
        scores, info = self.profile.ranked(folder, most), self._cache.folders.get(folder)
        sample = None
        if info is None or info.tables is None or everything:
            if not (best := self.profile.open_scores(scores, most=1)):
                return
            sample = best[0].recording
            info = info or FolderInfo(sample.rule_set.key, sample.rule_set.choices)
            self.rule_sets.setdefault(info.key, sample.rule_set)
            self._remember(folder, info)
            yield True
        if in_use:
            scores = yield from self._try_all(scores, info, in_use)
        if scores and sample:
            tables = yield from frame_by_frame(self._tables_for(sample, info))
            keys = [table.rule_set.key for table in tables] or info.tables or []
            choices = tables[0].rule_set.choices if tables else info.choices
            info = FolderInfo(info.key, choices, keys)
            self._remember(folder, info)
            yield True
            for table in tables if everything else ():
                scores = yield from self._try_all(scores, info, table)

    def _tables_for(self, sample: Recording, info: FolderInfo) -> Steps[list[Table]]:
        """Returns today's rules for a run's choices, and its own rules under today's code."""
        restorer, tables = self._restorer(), []
        for restore in (restorer.steps_as_today, restorer.steps_as_recorded):
            with suppress(*CONTAINED_IN_GENERATOR):
                recording, rules, *_ = yield from restore(sample)
                yield None
                then = recording.rule_set
                now = RuleSet.of(rules, rules.find(Mode, then.mode), then.first_stage)
                tables.append(Table(attrs.evolve(now, carried_over=then.carried_over), rules))
                if restore == restorer.steps_as_today:
                    self.today[info.key] = tables[0].rule_set
        for table in tables:
            self.rule_sets[table.rule_set.key] = table.rule_set
            if info.key in self.today:
                self.today[table.rule_set.key] = self.today[info.key]
        return tables

    def _try_all(
        self, scores: list[Score], info: FolderInfo, table: Table
    ) -> Generator[bool, None, list[Score]]:
        """Tries scores under a table's rules, and returns those that do not belong in it."""
        if (key := table.rule_set.key) == info.key:
            return []
        answers = self._cache.answers.setdefault(key, {})
        untried = [score for score in scores if score.run not in answers]
        for number, score in enumerate(untried, 1):
            if kept := self.profile.open_scores([score]):
                yield from self._try(score.run, kept[0].recording, table)
                if number <= MOST_RANKED or number == len(untried):
                    self._store()
                yield answers[score.run]
        return [score for score in scores if not answers.get(score.run)]

    def _try(self, name: str, recording: Recording, table: Table) -> Iterator[bool]:
        """Plays a run under a table's rules, and notes under `name` whether it is the same."""
        then, now, end = recording.rule_set, table.rule_set, recording.summary
        # A player may have copied one run under many names.
        run_key = now.key, then.key, recording.seed, end.hash, end.ticks, end.score
        if run_key not in self._tried:
            matches = False
            with suppress(*CONTAINED_IN_GENERATOR):
                if _standing(then) == _standing(now):
                    recording = self._restorer().migrated(recording)
                    playback = restoring.playback_of(recording, table.rules)
                    yield False  # The next step builds a stage, which is work enough for a frame.
                    for differs in restoring.play_in_steps(
                        playback, recording, end.ticks, TICKS_PER_STEP
                    ):
                        matches = not differs
                        yield False
            self._tried[run_key] = matches
        self._cache.answers[now.key][name] = self._tried[run_key]

    def _table_of(self, score: Score, in_use: Mapping[str, Table]) -> str:
        info = self._cache.folders.get(score.folder) or FolderInfo(score.folder, "")
        first = [table.rule_set.key] if (table := in_use.get(_mode_in(score.folder))) else []
        for key in (*first, *(info.tables or ())):
            if key in (score.folder, info.key) or self._cache.answers.get(key, {}).get(score.run):
                return key
        return info.key

    def _highest(self, scores: list[Score]) -> int | None:
        best = self.profile.open_scores(sorted(scores), most=1)
        return best[0].recording.summary.score if best else None

    def _remember(self, folder: str, info: FolderInfo) -> None:
        if self._cache.folders.get(folder) != info:
            self._cache.folders[folder] = info
            self._store()

    def _store(self) -> None:
        self.profile.data_folder.later(
            self._path, partial(table_cache.store, self._path, self._cache.encode())
        )


def _standing(rule_set: RuleSet) -> object:
    """Returns what keeps two tables apart even where a run plays out the same in both."""
    return rule_set.first_stage, rule_set.carried_over, rule_set.difficulty


def _mode_in(folder: str) -> str:
    return folder.rpartition("-")[0]
