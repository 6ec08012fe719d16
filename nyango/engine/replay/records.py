"""The player's finished runs as mods may read them, and the one hook that is given them."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from nyango.engine.core.plugin import hookspec
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.replay.playback import Playback
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.restoring import playback_of
from nyango.engine.view.drawables import Drawable, HudItem


class Record:
    """One finished run."""

    def __init__(self, recording: Recording, rules: Rules) -> None:
        self._recording, self._rules = recording, rules
        self._playback: Playback | None = None
        self._failed: set[int] = set()
        self.seed: int = recording.seed
        self.score: int = recording.summary.score
        self.stage: int = recording.summary.stage
        """The last that it reached."""
        self.ticks: int = recording.summary.ticks
        self.outcome: str = recording.summary.outcome
        """`won` or `lost`."""
        self.recorded: str = recording.recorded
        """When, in ISO 8601."""

    def stage_at(self, number: int, tick: int) -> Stage | None:
        """Returns one of its stages after `tick` ticks of play, or as it ended if that was sooner.

        It returns None for a stage that the run did not reach, or that no longer plays the same.
        Asking for later and later ticks costs only the ticks between. Change nothing in the stage.
        """
        if number not in self._failed:
            with suppress(Exception):
                if stage := self._played_to(number, tick):
                    return stage
            self._failed.add(number)
        return None

    def _played_to(self, number: int, tick: int) -> Stage | None:
        playback = self._playback
        stage = playback and playback.session.stage
        if not (playback and stage and stage.number == number and stage.tick <= tick):
            openings = self._recording.tape.openings
            # Later openings of the same number are interludes.
            began = min((at for at in openings if openings[at].stage == number), default=None)
            if began is None:
                return None
            playback = playback_of(self._recording, self._rules, near=began)
            # It is kept only once its stage is there, as building that may be broken off.
            stage, self._playback = playback.session.stage, playback
        wanted = playback.session.ticks + stage.lead_in + tick - stage.tick
        playback.play_to(min(wanted, self.ticks), one_stage=True)
        return None if playback.differs or stage.number != number else stage


class Records:
    """The profile's finished runs."""

    def __init__(self, find: Callable[[str], Iterable[Record]]) -> None:
        self._find = find
        self._found: dict[str, list[Record]] = {}

    def of_mode(self, mode: str) -> list[Record]:
        """Returns a mode's runs under the rules in use, the best first.

        They are the 30 best of its score table, and those among the 30 latest replays.
        """
        if mode not in self._found:
            self._found[mode] = sorted(self._find(mode), key=lambda each: (-each.score, each.ticks))
        return self._found[mode][:]


@hookspec
def draw_live(
    stage: Stage, mode: str, records: Records, now: float
) -> Iterable[Drawable | HudItem] | None:
    """Query: return what to add to the field and the HUD of a stage in live play, in any mode.

    No replay shows it, and it is the one hook that can read `records`. Change nothing.
    """
