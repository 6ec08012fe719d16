"""One player's saves, scores and replays.

Each is a whole replay file under a name that no other run has. So two copies of the game never
write the same file, and pruning the recent replays cannot touch a score or a save.
"""

import heapq
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import attrs

from nyango.engine.files.edited_json import Table, ensure_container, put
from nyango.engine.files.formats import Format
from nyango.engine.files.names import (
    LONGEST_PROFILE_NAME,
    RUN_NAME,
    mode_folder,
    names_in,
    profile_folder,
    profile_in,
    run_in,
)
from nyango.engine.replay.recording import SUFFIX, Recording
from nyango.engine.storage.data_folder import DataFolder
from nyango.engine.storage.editable_file import EditableFile
from nyango.engine.storage.mod_storage import ModStorage
from nyango.launcher.profiles.dailies import Dailies


def _add_reached(content: Table) -> Table:
    """Version 1 kept no furthest stages. `Profile.furthest_stage` finds them in its runs."""
    return {"reached": {}} | content


PROFILE = Format("profile", upgrades=(_add_reached,))
BEST_SCORES = 10
RECENT_REPLAYS = 30
_SCORE = re.compile(r"(-?\d+)_")
_TABLE = re.compile(r"[\w-]+-[0-9a-f]{10}\b")


@attrs.frozen
class ProfileFile:
    """The content of `profile.json`."""

    name: str = ""
    tips_seen: list[str] = attrs.Factory(list)
    reached: dict[str, int] = attrs.Factory(dict)
    """The furthest stage of each mode."""


class StoredRun(NamedTuple):
    """A recording and its file."""

    path: Path
    recording: Recording


class Score(NamedTuple):
    """A score's file, as far as its name tells. The best sorts first."""

    negated_score: int
    """The score, negated."""
    run: str
    length: int
    """The length of its name, so that an original comes before its conflict copies."""
    folder: str
    path: Path


def profile_names(data_folder: DataFolder) -> list[str]:
    """Returns the first profile's name, which is empty, and then the others."""
    names = {""}
    for folder in names_in(data_folder.folder / "profiles"):
        if spelt := profile_in(folder):
            written = (
                _profile_file(data_folder, data_folder.folder / "profiles" / folder).read().name
            )
            names.add(written if profile_folder(written) == folder else spelt)
    return sorted(name for name in names if len(name) <= LONGEST_PROFILE_NAME)


def _profile_file(data_folder: DataFolder, folder: Path) -> EditableFile[ProfileFile]:
    # Nobody should have to fix it, as little is lost with it.
    return EditableFile(data_folder, folder / "profile.json", PROFILE, ProfileFile, set_aside=True)


class Profile:
    """One player's folder of saves, scores and replays, and the tips that they have seen."""

    def __init__(self, data_folder: DataFolder, name: str) -> None:
        self.data_folder = data_folder
        self.name = name
        self.folder = data_folder.folder / "profiles" / profile_folder(name)
        self._file = _profile_file(data_folder, self.folder)
        self.storage = ModStorage(data_folder, self.folder / "storage.json")
        self.dailies = Dailies(data_folder, self.folder / "daily")
        stored = self._file.read()
        self.tips_seen, self._reached = set(stored.tips_seen), dict(stored.reached)
        self._remembered = set(self.tips_seen)

    def remember(self) -> None:
        """Stores the name and the tips that have been seen, beside those of other copies."""
        before, now = self._remembered, set(self.tips_seen)
        self._remembered = now
        added, reset = sorted(now - before), sorted(before - now)

        def edit(content: Table) -> None:
            put(content, "name", self.name)
            tips = ensure_container(content, "tips_seen", list)
            tips[:] = [tip for tip in tips if tip not in added + reset] + added

        self._file.change(edit)

    def furthest_stage(self, modes: Sequence[str]) -> int:
        """Returns the furthest stage that any run has reached in a mode, under any of its names."""
        folders = {mode_folder(name) for name in modes}
        tables = (name for name in self.score_folders() if name.rpartition("-")[0] in folders)
        scores = (self.open_scores(self.ranked(name, BEST_SCORES)) for name in tables)
        runs = (kept.recording for kept in chain(self.saves(modes), self.recent(), *scores))
        return max(
            1,
            *(self._reached.get(name, 1) for name in modes),
            *(run.summary.stage for run in runs if run.rule_set.mode in modes),
        )

    def _reach(self, mode: str, stage: int) -> None:
        """Notes a mode's furthest stage, as the run that reached it may be pruned."""
        if stage <= self._reached.get(mode, 1):
            return
        self._reached[mode] = stage

        def edit(content: Table) -> None:
            put(content, "name", self.name)
            reached = ensure_container(content, "reached", dict)
            if type(known := reached.get(mode)) is not int or known < stage:
                put(reached, mode, stage)

        self._file.change(edit)

    def saves(
        self, modes: Sequence[str] = (), most: int | None = RECENT_REPLAYS
    ) -> list[StoredRun]:
        """Returns the saves of some modes or of all, the newest first."""
        self.data_folder.flush()
        saves = self.folder / "saves"
        folders = map(mode_folder, modes) if modes else names_in(saves)
        return self._open(_newest_first(saves / name for name in folders), most)

    def recent(self) -> list[StoredRun]:
        self.data_folder.flush()
        return self._open(_newest_first([self.folder / "replays"]), RECENT_REPLAYS)

    def score_folders(self) -> list[str]:
        """Returns the name of each folder of scores, which is the key of their rules."""
        self.data_folder.flush()
        folders = names_in(self.folder / "scores")
        return sorted({key[0] for name in folders if (key := _TABLE.match(name))})

    def ranked(self, folder: str, most: int | None = None) -> list[Score]:
        """Returns a folder's best scores by their file names, without reading the files."""
        scores = self.folder / "scores"
        # Where two machines both make a folder, a sync service may keep the second as `KEY (1)`.
        files = sorted(
            (*best, copy)
            for copy in names_in(scores)
            if copy.startswith(folder)
            for best in _best_named(tuple(names_in(scores / copy, SUFFIX, ordered=False)), most)
        )
        return sorted(
            Score(negated_score, run_in(name) or name, len(name), folder, scores / copy / name)
            for negated_score, name, copy in files[: most or None]
        )

    def open_scores(
        self, scores: Iterable[Score], most: int | None = BEST_SCORES
    ) -> list[StoredRun]:
        return self._open((score.path for score in scores), most)

    def keep(self, name: str, recording: Recording, replaces: Path | None = None) -> None:
        """Stores a run as a save or, once it is over, as a replay and perhaps a score.

        `replaces` is the save that it continues, which goes only when the new file is safe.
        """
        save = self.save_path(name, recording)

        def write() -> None:
            if recording.summary.outcome == "playing":
                self.data_folder.write(save, recording.encode())
            else:
                self._store_finished(name, recording)
                save.unlink(missing_ok=True)
            if replaces:
                replaces.unlink(missing_ok=True)

        self.data_folder.later(name, write)
        self._reach(recording.rule_set.mode, recording.summary.stage)

    def save_path(self, name: str, recording: Recording) -> Path:
        return self.folder / "saves" / mode_folder(recording.rule_set.mode) / f"{name}{SUFFIX}"

    def abandon(self, save: Path) -> None:
        """Moves a save to the recent replays."""

        def move() -> None:
            (self.folder / "replays").mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):
                save.replace(self.folder / "replays" / save.name)
            self._prune(keep=save.name)

        self.data_folder.later(save, move)

    def _store_finished(self, name: str, recording: Recording) -> None:
        content, key, score = recording.encode(), recording.rule_set.key, recording.summary.score
        best = self.open_scores(self.ranked(key, 3 * BEST_SCORES))
        is_good = len(best) < BEST_SCORES or score > best[-1].recording.summary.score
        if day := recording.day:
            self.data_folder.write(self.dailies.path_for(day, name, recording), content)
        elif is_good and not recording.is_practice:
            self.data_folder.write(
                self.folder / "scores" / key / f"{score}_{name}{SUFFIX}", content
            )
        self.data_folder.write(self.folder / "replays" / f"{name}{SUFFIX}", content)
        self._prune(keep=name + SUFFIX)

    def _prune(self, keep: str) -> None:
        """Deletes the oldest replays but `keep`, which looks old if the clock was set back."""
        folder = self.folder / "replays"
        # A replay that the player has renamed is theirs to keep, and so is a newer game's.
        others = [
            name
            for name in names_in(folder, SUFFIX)
            if name != keep and RUN_NAME.fullmatch(name.removesuffix(SUFFIX))
        ]
        for name in others[: 1 - RECENT_REPLAYS]:
            if self.data_folder.read(folder / name, Recording.read):
                (folder / name).unlink(missing_ok=True)

    def _open(self, paths: Iterable[Path], most: int | None) -> list[StoredRun]:
        """Reads runs, taking only the first readable one of a file and its conflict copies."""
        kept: dict[str, StoredRun] = {}
        for path in paths:
            run = run_in(path.name) or path.name
            if run not in kept and (recording := self.data_folder.read(path, Recording.read)):
                kept[run] = StoredRun(path, recording)
                if len(kept) == most:
                    break
        return list(kept.values())


def _newest_first(folders: Iterable[Path]) -> list[Path]:
    """Returns the replay files: conflict copies after their original, renamed ones last."""
    paths = [folder / name for folder in folders for name in names_in(folder, SUFFIX)]
    return sorted(paths, key=lambda path: (run_in(path.name), -len(path.name)), reverse=True)


@lru_cache(maxsize=8)  # A screen asks about one folder several times as it opens.
def _best_named(names: tuple[str, ...], most: int | None) -> list[tuple[int, str]]:
    """Returns the names that tell of the best scores, each after its score negated."""
    scores = ((-int(score[1]), name) for name in names if (score := _SCORE.match(name)))
    return heapq.nsmallest(most, scores) if most else list(scores)
