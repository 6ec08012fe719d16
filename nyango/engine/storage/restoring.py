"""Checks a recording, or carries it on."""

from nyango.engine.kernel.faults import CONTAINED, describe
from nyango.engine.kernel.mode import Mode
from nyango.engine.kernel.playback import Playback
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.session import Session
from nyango.engine.kernel.time import clock_text
from nyango.engine.kernel.view import Words, words
from nyango.engine.storage.recording import Recording, Summary


def playback_of(
    recording: Recording, rules: Rules, near: int = 0, snapshot_every: int = 0
) -> Playback:
    mode = rules.find(Mode, recording.rule_set.mode)
    return Playback(mode, rules, recording.tape, near, snapshot_every)


def verify(recording: Recording, rules: Rules) -> Words | None:
    """Plays it all again, and names the first stretch that differs, if any."""
    playback, length = playback_of(recording, rules), recording.summary.ticks
    agreed, reason = recording.tape.start, ""
    for tick in [*sorted(t for t in recording.tape.checks if agreed < t < length), length]:
        try:
            playback.play_to(tick)
            session = playback.session
            same = session.ticks == tick and not playback.differs
            if same and (tick < length or Summary(**session.summary()) == recording.summary):
                agreed = tick
                continue
        except CONTAINED as error:
            reason = f" ({describe(error)})"
        stretch = {"start": agreed, "end": tick, "reason": reason}
        return words("replay.differs", since=clock_text(agreed), until=clock_text(tick), **stretch)
    return None


def resume(recording: Recording, rules: Rules) -> Session | None:
    """The session at the very tick that was saved; None if the rules no longer lead there."""
    length = recording.summary.ticks
    playback = playback_of(recording, rules, near=length)
    try:
        playback.play_to(length)
        if Summary(**playback.session.summary()) == recording.summary:
            return playback.take_over()
    except CONTAINED:
        pass
    return None


def restart_stage(recording: Recording, rules: Rules) -> Session:
    """A new recording that begins where the saved stage began, with the score and lives of then."""
    tape = recording.tape
    began = tape.opening_before(recording.summary.ticks)
    rules = rules.without(name for _, name in tape.drops)
    return Session(
        rules.find(Mode, recording.rule_set.mode), tape.openings[began].run(rules), began
    )
