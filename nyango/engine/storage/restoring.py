"""Checks a recording, or carries it on."""

import attrs

from nyango.engine.kernel.errors import BadInput
from nyango.engine.kernel.faults import CONTAINED, blame, describe
from nyango.engine.kernel.mode import Mode
from nyango.engine.kernel.playback import Playback
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.session import CHECK_EVERY, Session
from nyango.engine.kernel.time import clock_text
from nyango.engine.kernel.view import Words, words
from nyango.engine.storage.recording import Recording, RuleSet, Summary


def playback_of(
    recording: Recording, rules: Rules, near: int = 0, snapshot_every: int = 0
) -> Playback:
    mode = rules.find(Mode, recording.rule_set.mode)
    return Playback(mode, rules, recording.tape, near, snapshot_every)


def trouble(error: BaseException) -> str:
    """A file may hold a state that the rules never reach, so any error in playing it is its own."""
    return str(blame(error) or (error if isinstance(error, BadInput) else describe(error)))


def follow(playback: Playback, recording: Recording, tick: int) -> Words | None:
    """Plays on to `tick`, unless it first comes to a stretch that differs, which it names."""
    session, length = playback.session, recording.summary.ticks
    while True:
        agreed, reason = playback.agreed, ""
        stop = min(tick, (session.ticks // CHECK_EVERY + 1) * CHECK_EVERY)
        try:
            playback.play_to(stop)
            alike = session.ticks == stop and not playback.differs
            if alike and stop == length:
                alike = Summary(**session.summary()) == recording.summary
        except CONTAINED as error:
            alike, reason = False, f" ({trouble(error)})"
        if not alike:
            start, end = playback.differs or (agreed, stop)
            times = {"since": clock_text(start), "until": clock_text(end)}
            return words("replay.differs", start=start, end=end, reason=reason, **times)
        if stop == tick:
            return None


def verify(recording: Recording, rules: Rules) -> Words | None:
    """Plays it all again, and names the first stretch that differs, if any."""
    return follow(playback_of(recording, rules), recording, recording.summary.ticks)


def resume(recording: Recording, rules: Rules) -> Session | None:
    """The session at the very tick that was saved; None if the rules no longer lead there."""
    length, stage = recording.summary.ticks, recording.summary.stage
    if _nearest_stage(stage, rules.find(Mode, recording.rule_set.mode), rules) != stage:
        return None
    playback = playback_of(recording, rules, near=length)
    if follow(playback, recording, length):
        return None
    session = playback.take_over()
    session.stage.cues.clear()  # Or all that has happened on the stage would sound at once.
    if RuleSet.played_in(session).key != recording.rule_set.key:
        # Only this stage is known to play out the same under the rules as they are now.
        session.tape = session.tape.since(session.tape.opening_before(length))
    return session


def restart_stage(recording: Recording, rules: Rules) -> Session:
    """A new recording that begins where the saved stage began, with the score and lives of then."""
    tape = recording.tape
    began = tape.opening_before(recording.summary.ticks)
    rules = rules.without(name for _, name in tape.drops)
    mode, opening = rules.find(Mode, recording.rule_set.mode), tape.openings[began]
    stage = _nearest_stage(opening.stage, mode, rules)
    session = Session(mode, attrs.evolve(opening, stage=stage).run(rules), began)
    session.playable_stage()
    return session


def _nearest_stage(stage: int, mode: Mode, rules: Rules) -> int:
    """The mode may have lost stages since, and a run that is past its last would never end."""
    return min(stage, mode.length(rules) or stage)
