"""Verifies a recording under given rules, or continues it under them."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import attrs

from nyango.engine.core.faults import CONTAINED, blame, describe
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.core.steps import Steps
from nyango.engine.core.time import clock_text
from nyango.engine.files.errors import BadInput
from nyango.engine.replay.playback import Playback
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.session import CHECK_EVERY, Session
from nyango.engine.view.drawables import Words, words

RESUMING_TICKS = 100
"""How many are played in one step."""


class Restored(NamedTuple):
    """A recording, under the names that its mods use now, with rules that may play it."""

    recording: Recording
    rules: Rules
    doubts: Sequence[Words] = ()
    """Why it might not play out as it was recorded."""
    notices: Sequence[Words] = ()


def playback_of(
    recording: Recording, rules: Rules, near: int = 0, snapshot_every: int = 0
) -> Playback:
    mode = rules.find(Mode, recording.rule_set.mode)
    return Playback(mode, rules, recording.tape, near, snapshot_every)


def trouble(error: BaseException) -> str:
    """Returns a message for an error in playing a recording.

    A file may hold a state that the rules never reach, so such an error is no bug of the game's.
    """
    return str(blame(error) or (error if isinstance(error, BadInput) else describe(error)))


def play_in_steps(
    playback: Playback, recording: Recording, tick: int, step_ticks: int = CHECK_EVERY
) -> Iterator[Words | None]:
    """Plays on to `tick`, yielding None after each step, or a message if one differs."""
    session, length = playback.session, recording.summary.ticks
    while True:
        reason, stop = "", min(tick, (session.ticks // step_ticks + 1) * step_ticks)
        agreed = playback.agreed
        try:
            playback.play_to(stop)
            alike = session.ticks == stop and not playback.differs
            if alike and stop == length:
                alike = recording.ends_like(session)
        except CONTAINED as error:
            alike, reason = False, f" ({trouble(error)})"
        if not alike:
            start, end = playback.differs or (agreed, stop)
            times = {"since": clock_text(start), "until": clock_text(end)}
            yield words("replay.differs", start=start, end=end, reason=reason, **times)
            return
        yield None
        if stop == tick:
            return


def follow(playback: Playback, recording: Recording, tick: int) -> Words | None:
    """Plays on to `tick`, and returns a message if it stops at a stretch that differs."""
    return deque(play_in_steps(playback, recording, tick), maxlen=1).pop()


def verify(recording: Recording, rules: Rules) -> Words | None:
    """Plays a whole recording, and returns a message naming any stretch that differs."""
    return follow(playback_of(recording, rules), recording, recording.summary.ticks)


def resume(
    recording: Recording, rules: Rules, begin: Callable[[Session], Steps[None]], whole: bool = False
) -> Steps[Session | None]:
    """Returns the session at the saved tick, or None if the rules no longer lead there.

    It plays the saved stage again or, with `whole`, all of the run. `begin` builds the first stage.
    """
    length, stage = recording.summary.ticks, recording.summary.stage
    if _nearest_stage(stage, rules.find(Mode, recording.rule_set.mode), rules) != stage:
        return None
    yield True
    playback = playback_of(recording, rules, near=0 if whole else length)
    yield from begin(playback.session)
    for difference in play_in_steps(playback, recording, length, RESUMING_TICKS):
        if difference:
            return None
        yield None
    played = playback.session.tape
    session = playback.take_over()
    # What was played again is now stored as the present code keeps it.
    session.tape.openings |= played.openings
    session.tape.checks |= played.checks
    session.stage.cues.clear()  # Or all that has happened on the stage would sound at once.
    return session


def restart_stage(recording: Recording, rules: Rules) -> Session:
    """Returns a session at the start of the saved stage, with the score and lives of then."""
    tape = recording.tape
    began = tape.opening_before(recording.summary.ticks)
    rules = rules.without(name for _, name in tape.drops)
    mode, opening = rules.find(Mode, recording.rule_set.mode), tape.openings[began]
    stage = _nearest_stage(opening.stage, mode, rules)
    session = Session(mode, attrs.evolve(opening, stage=stage).run(rules, tape.reads), began)
    session.tape.speed, session.tape.run_id = tape.speed, tape.run_id
    session.playable_stage()
    return session


def _nearest_stage(stage: int, mode: Mode, rules: Rules) -> int:
    """Clamps a stage's number to the mode's length, which may have shrunk since."""
    return min(stage, mode.length(rules) or stage)
