"""Generates stages with a mod on, and has the bot play them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import attrs

from nyango.bot.measuring import Difference
from nyango.engine.core.command import IDLE, Command
from nyango.engine.core.faults import CONTAINED, Hang, blame, describe, mod_of
from nyango.engine.core.menu_stage import CHOOSE, MenuStage
from nyango.engine.core.mode import Mode, begin_stage, start_run
from nyango.engine.core.page import Page
from nyango.engine.core.plugin import Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Player, Stage
from nyango.engine.core.storage import Storage
from nyango.engine.core.time import ticks
from nyango.engine.files.errors import BadInput, Origin, Problem
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign, lay_out
from nyango.engine.grid.generation import Ungenerable
from nyango.engine.grid.plan import AddedStage, Interlude, StagePlan
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.replay.playback import Playback
from nyango.engine.replay.records import Records
from nyango.engine.replay.session import Session
from nyango.engine.replay.tape import Tape
from nyango.engine.storage.mod_storage import writers
from nyango.testing.mod_under_test import ModUnderTest
from nyango.workbench.check.asset_references import AssetRef, on_screen
from nyango.workbench.check.findings import Findings
from nyango.workbench.check.other_process import OtherProcess, started

BOARDS_PER_RUN = 4
"""Generating is far cheaper than playing, so more seeds are generated."""
FEWEST_HELPED_RUNS = 2
"""With fewer, a second process would start too late to be of use."""
ENDLESS_STAGES = 3
LONGEST_ATTEMPT = ticks(180_000)
DRAW_EVERY = 47
MOST_FAILED_SEEDS = 3
MOST_INTERLUDES = 10
NO_RECORDS = Records(lambda mode: ())
_INSERTED = StagePlan()
"""Keeps the place of a stage that a mod inserts, and is never played."""


class PlayedStage(NamedTuple):
    """One stage as the bot played it. It is plain data, for another process to play again."""

    mode: str
    stage: int
    seed: int
    tape: Tape
    ticks: int
    hash: str
    cleared: bool

    def first_difference(self, rules: Rules) -> int | None:
        """Replays it, and returns the tick by which it has gone another way, if it does."""
        try:
            playback = Playback(rules.find(Mode, self.mode), rules, self.tape)
            playback.play_to(self.ticks, linger=True)
            if playback.differs:
                return playback.differs[1]
            return None if playback.session.full_hash() == self.hash else self.ticks
        except CONTAINED:
            return self.ticks

    @property
    def place(self) -> str:
        return tr(
            "stage {stage} of {mode}, seed {seed}", stage=self.stage, mode=self.mode, seed=self.seed
        )


class Trial(NamedTuple):
    """One seed of one stage, with the mod or without it."""

    mode: str
    stage: int
    seed: int
    with_mod: bool = True


class Playtest:
    """Has the bot play a mod's stages, gathering the `attempts` and the assets in `refs`."""

    def __init__(
        self, mod: Mod, rules: Rules, runs: int, only: Sequence[int], findings: Findings
    ) -> None:
        self._mod_id, self._rules, self._runs, self._findings = mod.id, rules, runs, findings
        self._source = Origin(Path(rules.plugins[mod.id].source), 1)
        self._has_hung = False
        self._only, self._mode_id = only, ""
        self._baselines: dict[str, Rules] = {}
        self._helper: OtherProcess | None = None
        self._numbers: dict[Trial, int] = {}
        self.attempts: list[PlayedStage] = []
        self.refs: set[AssetRef] = set()
        self._failures: dict[str, dict[str, list[int]]] = {}

    @contextmanager
    def helped(self, under_test: ModUnderTest) -> Iterator[None]:
        """Has another process make the trials from the last back, until the two meet.

        Nothing waits for it, and a trial that fails there is made again here.
        """
        if self._runs < FEWEST_HELPED_RUNS:
            yield
            return
        trials: list[Trial] = []
        for mode in self._rules.table(Mode).values():
            with suppress(*CONTAINED):
                trials += self._trials(mode)
        self._numbers = {trial: number for number, trial in enumerate(trials)}
        with started(under_test, _help, (self._runs, trials)) as self._helper:
            yield

    def run(self, mode: Mode) -> None:
        attempts = [each for stage in self._stages(mode) for each in self._stage(mode, stage)]
        self.attempts += attempts
        for failure, places in self._failures.items():
            where = (
                tr("{place}, seeds {seeds}", place=place, seeds=str(s)[1:-1])
                if len(s) > 1
                else tr("{place}, seed {seed}", place=place, seed=s[0])
                for place, s in places.items()
            )
            self._findings.problem(f"{failure} ({'; '.join(where)})")
        self._failures.clear()
        if attempts:
            try:
                self._findings.notes.append(self._clear_rate(mode, attempts))
            except CONTAINED as error:
                self._findings.warn(
                    tr(
                        "{mode} fails without it: {problem}",
                        mode=mode.id,
                        problem=describe_failure(error, Origin()),
                    )
                )

    def make(self, trial: Trial) -> Iterator[PlayedStage]:
        """Yields the attempt or, for a seed beyond the runs, only generates its board."""
        if self._helper and (made := self._helper.result(self._numbers.get(trial, -1))):
            self.refs |= made[1]
            yield from made[0]
            return
        mode, self._mode_id = self._rules.find(Mode, trial.mode), trial.mode
        rules = self._rules if trial.with_mod else self._baseline(mode)
        session = Session.start(rules, mode, trial.seed, trial.stage)
        if not trial.with_mod:
            yield _play(session)
        elif trial.seed <= self._runs:
            yield _play(session, self._look)
            self._play_what_follows(session)
        elif isinstance(mode, Campaign):
            start_run(session.run)
            lay_out(session.run, mode.setup(session.run))

    def _stages(self, mode: Mode) -> Sequence[int]:
        plans = len(mode.plans(self._rules)) if isinstance(mode, Campaign) else ENDLESS_STAGES
        last, only = mode.length(self._rules), self._only
        return [n for n in only if n <= (last or n)] if only else range(1, (last or plans) + 1)

    def _trials(self, mode: Mode) -> Iterator[Trial]:
        """Yields those that `run` makes if none fails, in its order."""
        stages, seeds = self._stages(mode), range(1, self._runs * BOARDS_PER_RUN + 1)
        yield from (Trial(mode.id, stage, seed) for stage in stages for seed in seeds)
        for stage in stages if self._is_compared(mode) else ():
            if not _is_inserted(mode, self._baseline(mode), stage):
                yield from (Trial(mode.id, stage, seed, False) for seed in seeds[: self._runs])

    def _stage(self, mode: Mode, stage: int) -> Iterator[PlayedStage]:
        failed = 0
        for seed in range(1, self._runs * BOARDS_PER_RUN + 1):
            # A board that cannot be made, or a hang, takes long to give up on.
            if failed == MOST_FAILED_SEEDS or self._has_hung:
                return
            try:
                yield from self.make(Trial(mode.id, stage, seed))
            except CONTAINED as error:
                places = self._failures.setdefault(describe_failure(error, self._source), {})
                places.setdefault(
                    tr("stage {stage} of {mode}", stage=stage, mode=mode.id), []
                ).append(seed)
                failed, self._has_hung = failed + 1, isinstance(error, Hang)

    def _look(self, stage: Stage) -> None:
        self.refs.update(on_screen(stage))
        stage.rules.hooks.draw_live(
            stage=stage, mode=self._mode_id, records=NO_RECORDS, now=stage.tick
        )

    def _play_what_follows(self, session: Session) -> None:
        """Plays a stage's interludes, then stores the run and opens the mod's pages."""
        run, rules = session.run, self._rules
        number, stage = session.stage.number, session.stage
        for _ in range(MOST_INTERLUDES if self._has_interludes else 0):
            if session.between_stages and run.stage == number:
                if isinstance(menu := session.playable_stage(), MenuStage):
                    self._try_choices(session, menu)
                _play(session, self._look)
        storage = Storage(rules, {})
        for writer in writers(session.mode, rules, ends_run=True):
            writer.write(run, storage)
        storage.changes()
        for page in (
            each for each in rules.plugins[self._mod_id].declarations if isinstance(each, Page)
        ):
            paused = None if page.where == "title" else stage
            offered = {"storage": storage, "records": NO_RECORDS}
            page.rows_for(rules, paused, **offered)
            page.picture_for(rules, paused, **offered, size=(220, page.height), now=0)

    def _try_choices(self, session: Session, menu: MenuStage) -> None:
        """Takes each choice on a copy of the menu, as the bot passes most of them by."""
        opening = session.tape.openings[session.ticks]
        for choice in menu.offered:
            copy = begin_stage(session.mode, opening.run(self._rules))
            copy.step(Command(pressed=(CHOOSE, choice.id)))
            self._look(copy)

    @property
    def _has_interludes(self) -> bool:
        listeners = self._rules.hooks.interlude.get_hookimpls()
        return bool(self._rules.table(Interlude)) or any(
            mod_of(each.function.__module__) for each in listeners
        )

    def _clear_rate(self, mode: Mode, attempts: list[PlayedStage]) -> str:
        after = [each.cleared for each in attempts]
        line = tr(
            "{mode}: the casual bot cleared {cleared} of {attempts} attempts",
            mode=mode.id,
            cleared=sum(after),
            attempts=len(after),
        )
        if not self._is_compared(mode):
            return tr(
                "{tally}, a clear rate of {rate}", tally=line, rate=f"{sum(after) / len(after):.0%}"
            )
        # Stages that the mod adds have nothing to be compared with.
        plain = self._baseline(mode)
        pairs = [each for each in attempts if not _is_inserted(mode, plain, each.stage)]
        if not pairs:
            return line
        trials = (Trial(mode.id, each.stage, each.seed, with_mod=False) for each in pairs)
        before = [each.cleared for trial in trials for each in self.make(trial)]
        after = [each.cleared for each in pairs]
        shift, interval = Difference.of(before, after)
        margin = (
            f" +/- {100 * (interval[1] - shift):.0f}" if interval and interval[1] > shift else ""
        )
        return tr(
            "{tally}; the clear rate goes from {before} without the mod to {after} "
            "({value}{margin} points)",
            tally=line,
            before=f"{sum(before) / len(pairs):.0%}",
            after=f"{sum(after) / len(pairs):.0%}",
            value=f"{100 * shift:+.0f}",
            margin=margin,
        )

    def _is_compared(self, mode: Mode) -> bool:
        changes_rules = bool(self._rules.plugins[self._mod_id].digest)
        return changes_rules and mode in self._baseline(mode).declared

    def _baseline(self, mode: Mode) -> Rules:
        if mode.id not in self._baselines:
            self._baselines[mode.id] = self._without_mod(mode)
        return self._baselines[mode.id]

    def _without_mod(self, mode: Mode) -> Rules:
        """Returns the rules without the mod, in which every stage still has the same number.

        A board is drawn from its number, so only then do the two sides play the same stages.
        """
        rules, plain = self._rules, self._rules.without([self._mod_id])
        if not isinstance(mode, Campaign):
            return plain
        own = range(1, len(mode.stages) + 1)
        known = []
        for plugin in rules.known:
            known.append(plugin)
            places = tuple(
                attrs.evolve(each, plan=_INSERTED)
                for each in plugin.declarations
                if isinstance(each, AddedStage) and each.replaces not in own
            )
            if places and plugin.id in rules.plugins.keys() - plain.plugins.keys():
                known.append(Plugin(f"{plugin.id}:stages", "data", declarations=places))
        return Rules(known, plain.off, plain.overrides)


def _help(mod: Mod, rules: Rules, task: tuple[int, list[Trial]]) -> Iterator[tuple[int, object]]:
    runs, trials = task
    playtest = Playtest(mod, rules, runs, (), Findings())
    for number, trial in reversed(list(enumerate(trials))):
        playtest.refs = set()
        try:
            made = list(playtest.make(trial)), playtest.refs
        except CONTAINED:
            continue
        yield number, made


def _is_inserted(mode: Mode, baseline: Rules, stage: int) -> bool:
    if stage > (mode.length(baseline) or stage):
        return True
    plans = mode.plans(baseline) if isinstance(mode, Campaign) else []
    return bool(plans) and plans[(stage - 1) % len(plans)] is _INSERTED


def _play(session: Session, look: Callable[[Stage], object] | None = None) -> PlayedStage:
    stage, player = session.stage, _player(session)
    while True:
        done = stage.outcome != "playing" or session.ticks >= LONGEST_ATTEMPT
        if look and (done or session.ticks % DRAW_EVERY == 0):
            look(stage)
        if done:
            where = session.mode.id, stage.number, session.run.seed
            return PlayedStage(
                *where,
                session.tape.until(session.ticks),
                session.ticks,
                session.full_hash(),
                stage.outcome == "cleared",
            )
        session.step(player(stage))


def _player(session: Session) -> Player:
    try:
        return session.mode.bot("casual", "score", session.run.seed)
    except BadInput:  # A mode with no bot can at least be watched.
        return lambda _: IDLE


def describe_failure(error: BaseException, suspect: Origin) -> str:
    """Returns a message that names no stage. `suspect` stands in for an unknown place."""
    if fault := blame(error):
        return f"{fault.origin}: {fault.message}"
    if not isinstance(error, BadInput):
        return str(
            Problem(
                tr("it left the game in an invalid state: {error}", error=describe(error)), suspect
            )
        )
    message, origin = error.problems[0]
    if isinstance(error, Ungenerable):
        message = tr("the generator {reason}", reason=error.reason)
    return str(Problem(message, origin if origin.file else suspect))
