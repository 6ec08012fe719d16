"""Tries one seed of one stage: the bot plays it, or its board alone is generated."""

from collections.abc import Callable
from functools import cache, partial
from typing import Literal, NamedTuple

import attrs

from nyango.engine.core.command import IDLE, Command
from nyango.engine.core.faults import CONTAINED, mod_of
from nyango.engine.core.menu_stage import CHOOSE, MenuStage
from nyango.engine.core.mode import Mode, begin_stage, start_run
from nyango.engine.core.page import Page
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Player, Stage
from nyango.engine.core.storage import Storage
from nyango.engine.core.time import ticks
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign, lay_out
from nyango.engine.grid.plan import Interlude
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.replay.playback import Playback
from nyango.engine.replay.records import Records
from nyango.engine.replay.session import Session
from nyango.engine.replay.tape import Tape
from nyango.engine.storage.mod_storage import writers
from nyango.workbench.check.asset_references import AssetRef, ShownAssets
from nyango.workbench.check.baseline import rules_without

LONGEST_ATTEMPT = ticks(180_000)
DRAW_EVERY = 47
MOST_INTERLUDES = 10
NO_RECORDS = Records(lambda mode: ())
TrialKind = Literal["play", "baseline", "board"]
Look = Callable[[Stage], None]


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
    """One seed of one stage: played with the mod, played without it, or only generated."""

    kind: TrialKind
    mode: str
    stage: int
    seed: int


@attrs.define
class Result:
    """What a trial gave before it ended or failed."""

    played: PlayedStage | None = None
    refs: set[AssetRef] = attrs.Factory(set)
    error: BaseException | None = None


class Tester:
    """Makes the trials of one mod."""

    def __init__(self, mod: Mod, rules: Rules) -> None:
        self._mod_id, self._rules = mod.id, rules
        self.baseline = cache(partial(rules_without, mod.id, rules))
        """Gives the rules under which a mode is played without the mod."""

    def make(self, trial: Trial) -> Result:
        result, mode = Result(), self._rules.find(Mode, trial.mode)
        assets = ShownAssets(result.refs)

        def look(stage: Stage) -> None:
            assets.add(stage)
            stage.rules.hooks.draw_live(
                stage=stage, mode=mode.id, records=NO_RECORDS, now=stage.tick
            )

        try:
            rules = self.baseline(mode) if trial.kind == "baseline" else self._rules
            session = Session.start(rules, mode, trial.seed, trial.stage)
            if trial.kind == "baseline":
                result.played = _play(session)
            elif trial.kind == "play":
                result.played = _play(session, look)
                self._play_what_follows(session, look)
            elif isinstance(mode, Campaign):
                start_run(session.run)
                lay_out(session.run, mode.setup(session.run))
        except CONTAINED as error:
            result.error = error
        return result

    def _play_what_follows(self, session: Session, look: Look) -> None:
        """Plays a stage's interludes, then stores the run and opens the mod's pages."""
        run, rules = session.run, self._rules
        number, stage = session.stage.number, session.stage
        for _ in range(MOST_INTERLUDES if self._has_interludes else 0):
            if session.between_stages and run.stage == number:
                if isinstance(menu := session.playable_stage(), MenuStage):
                    self._try_choices(session, menu, look)
                _play(session, look)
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

    def _try_choices(self, session: Session, menu: MenuStage, look: Look) -> None:
        """Takes each choice on a copy of the menu, as the bot passes most of them by."""
        opening = session.tape.openings[session.ticks]
        for choice in menu.offered:
            copy = begin_stage(session.mode, opening.run(self._rules))
            copy.step(Command(pressed=(CHOOSE, choice.id)))
            look(copy)

    @property
    def _has_interludes(self) -> bool:
        listeners = self._rules.hooks.interlude.get_hookimpls()
        return bool(self._rules.table(Interlude)) or any(
            mod_of(each.function.__module__) for each in listeners
        )


def _play(session: Session, look: Look | None = None) -> PlayedStage:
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
