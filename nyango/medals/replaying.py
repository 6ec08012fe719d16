"""Plays a tape to a watcher, a little at a time."""

from collections.abc import Callable, Iterator

from nyango.engine.grid.generation.stepwise import beginning
from nyango.engine.replay.playback import Playback
from nyango.medals.watcher import Watcher

TICKS_PER_STEP = 60


def play_to(playback: Playback, watcher: Watcher, goal: Callable[[], int]) -> Iterator[None]:
    """Plays on to the tick `goal`, which may move, or until the run differs from its tape.

    It yields after each short step.
    """
    session = playback.session
    while session.ticks < goal() and not (playback.differs or session.over):
        if session.between_stages:
            yield from beginning(session)
            session.playable_stage()
            yield
            continue
        watcher.listen(session.stage)
        playback.play_to(session.ticks + 1, linger=True)
        watcher.hear()
        if session.ticks % TICKS_PER_STEP == 0:
            yield
