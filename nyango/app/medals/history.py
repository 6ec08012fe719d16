"""Judges a profile's stored runs by playing them again, each one once."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from nyango.engine.core.background import in_background
from nyango.engine.core.faults import CONTAINED_IN_GENERATOR
from nyango.engine.core.steps import Steps
from nyango.engine.files.names import run_in
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.restoring import playback_of
from nyango.launcher.profiles.profile import Profile
from nyango.medals.judge import Judge
from nyango.medals.ledger import MedalsFile
from nyango.medals.replaying import play_to

if TYPE_CHECKING:  # It is slow to import, and seldom needed.
    from nyango.launcher.compatibility.restorer import Restorer


def judge_stored(
    judge: Judge, profile: Profile, files: list[Path], restorer: Callable[[], "Restorer"]
) -> Steps[list[str]]:
    """Works in short steps, and returns the medals that were earned."""
    _note_medals(judge)
    earned = []
    judged = set(judge.ledger.now.judged)
    named = {run_in(path.name) or path.name: path for path in reversed(files)}
    if named.keys() - judged:
        yield from in_background(restorer)
    for name, path in sorted(named.items()):  # The oldest first, so that it dates a medal.
        if name not in judged:
            yield None
            if recording := profile.data_folder.read(path, Recording.read):
                yield None
                # One that cannot be given its rules waits, as its mod may come back.
                with suppress(*CONTAINED_IN_GENERATOR):
                    earned += yield from _judge(judge, recording, name, restorer)
    return earned


def _note_medals(judge: Judge) -> None:
    """Has every run judged again if there are new medals. None is counted again."""
    medals = sorted(judge.book.medals)

    def edit(file: MedalsFile) -> None:
        if not set(medals) <= set(file.judged_for):
            file.judged = []
        file.judged_for = medals

    if medals != judge.ledger.now.judged_for:
        judge.ledger.change(edit)


def _judge(
    judge: Judge, recording: Recording, name: str, restorer: Callable[[], "Restorer"]
) -> Steps[list[str]]:
    run_id = _id_of(recording, name)
    shown = []
    if run_id:
        restored = yield from restorer().steps_as_recorded(recording)
        yield None
        recording, rules, end = restored.recording, restored.rules, recording.summary.ticks
        with suppress(*CONTAINED_IN_GENERATOR):
            playback = playback_of(recording, rules)
            watcher = judge.watcher(playback.session, recording.rule_set, recording.tape, run_id)
            yield from play_to(playback, watcher, lambda: end)
            if not playback.differs and recording.ends_like(playback.session):
                shown.append(watcher)
    day = datetime.fromisoformat(recording.recorded).astimezone().date().isoformat()
    earned = [key for watcher in shown for key in judge.enter_progress(watcher, day)]
    judge.enter_run(next(iter(shown), None), run_id, name)
    return earned


def _id_of(recording: Recording, name: str) -> str:
    """Returns what a player's run is known by, or "" for the bot's.

    Early formats have no id, and then only the file's name shows that the game stored it.
    """
    summary = recording.summary
    by_content = f"{recording.seed}-{summary.ticks}-{summary.hash}" if run_in(name) else ""
    return recording.tape.run_id or by_content
