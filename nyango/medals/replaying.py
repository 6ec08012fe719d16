"""Plays a tape to a watcher, a little at a time."""

from collections.abc import Callable, Iterator

from nyango.engine.replay.playback import Playback
from nyango.launcher.background import in_background
from nyango.medals.watcher import Watcher

TICKS_PER_STEP = 60


def play_to(playback: Playback, watcher: Watcher, goal: Callable[[], int]) -> Iterator[None]:
    """Plays on to the tick `goal`, which may move, or until the run differs from its tape.

    It yields after each short step.
    """
    session = playback.session
    while session.ticks < goal() and not (playback.differs or session.over):
        if session.between_stages:
            # Mods' code stays on the main thread, where a hang can be interrupted.
            yield from [None] if session.rules.has_code else in_background(session.playable_stage)
            session.playable_stage()
            yield
            continue
        watcher.listen(session.stage)
        playback.play_to(session.ticks + 1, linger=True)
        watcher.hear()
        if session.ticks % TICKS_PER_STEP == 0:
            yield
