"""One player's saves, scores and replays.

Each is a whole replay file under a name that no other run has. So two copies of the game never
write the same file, and pruning the recent replays cannot touch a score or a save.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import attrs

from nyango.engine.kernel.structure import unstructure
from nyango.engine.storage.formats import Format
from nyango.engine.storage.names import (
    LONGEST_PROFILE_NAME,
    RUN_NAME,
    mode_folder,
    names_in,
    profile_folder,
    profile_in,
    run_in,
)
from nyango.engine.storage.recording import SUFFIX, Recording
from nyango.engine.storage.vault import Vault

PROFILE = Format("profile")
BEST_SCORES = 10
RECENT_REPLAYS = 30
_SCORE = re.compile(r"(-?\d+)_")
_TABLE = re.compile(r"[\w-]+-[0-9a-f]{10}\b")


@attrs.frozen
class ProfileFile:
    name: str = ""
    tips_seen: list[str] = attrs.Factory(list)


class Kept(NamedTuple):
    path: Path
    recording: Recording


def profile_names(vault: Vault) -> list[str]:
    """The first profile, whose name is empty, and then the others."""
    names = {""}
    for folder in names_in(vault.folder / "profiles"):
        if spelt := profile_in(folder):
            written = _read_profile(vault, vault.folder / "profiles" / folder).name
            names.add(written if profile_folder(written) == folder else spelt)
    return sorted(name for name in names if len(name) <= LONGEST_PROFILE_NAME)


def _read_profile(vault: Vault, folder: Path) -> ProfileFile:
    found = vault.read(folder / "profile.json", lambda path: PROFILE.read(path, ProfileFile))
    return found or ProfileFile()


class Profile:
    def __init__(self, vault: Vault, name: str) -> None:
        self._vault = vault
        self.name = name
        self.folder = vault.folder / "profiles" / profile_folder(name)
        self.tips_seen = set(_read_profile(vault, self.folder).tips_seen)

    def remember(self) -> None:
        """Stores the name and the tips that have been seen."""
        content = PROFILE.encode(unstructure(ProfileFile(self.name, sorted(self.tips_seen))))

        def write() -> None:
            _read_profile(self._vault, self.folder)  # It may have been damaged or updated since.
            self._vault.write(self.folder / "profile.json", content)

        self._vault.later(self.folder, write)

    def saves(self, mode: str = "", most: int = RECENT_REPLAYS) -> list[Kept]:
        """The newest first, of one mode or of all."""
        self._vault.flush()
        saves = self.folder / "saves"
        modes = [mode_folder(mode)] if mode else names_in(saves)
        return self._open(_newest_first(saves / name for name in modes), most)

    def recent(self) -> list[Kept]:
        self._vault.flush()
        return self._open(_newest_first([self.folder / "replays"]), RECENT_REPLAYS)

    def tables(self) -> list[str]:
        """The key of each rule set that has scores."""
        self._vault.flush()
        folders = names_in(self.folder / "scores")
        return sorted({key[0] for name in folders if (key := _TABLE.match(name))})

    def scores(self, key: str, most: int = BEST_SCORES) -> list[Kept]:
        self._vault.flush()
        return self._open(self._ranked(key), most)

    def best(self, key: str) -> int | None:
        return next((kept.recording.summary.score for kept in self.scores(key, most=1)), None)

    def keep(self, name: str, recording: Recording, replaces: Path | None = None) -> None:
        """Stores a run as a save or, once it is over, as a replay and perhaps a score.

        `replaces` is the save that it continues, which goes only when the new file is safe.
        """
        save = self.save_path(name, recording)

        def write() -> None:
            if recording.summary.outcome == "playing":
                self._vault.write(save, recording.encode())
            else:
                self._file_away(name, recording)
                save.unlink(missing_ok=True)
            if replaces:
                replaces.unlink(missing_ok=True)

        self._vault.later(name, write)

    def save_path(self, name: str, recording: Recording) -> Path:
        return self.folder / "saves" / mode_folder(recording.rule_set.mode) / f"{name}{SUFFIX}"

    def abandon(self, save: Path) -> None:
        """Moves a save to the recent replays."""

        def move() -> None:
            (self.folder / "replays").mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):
                save.replace(self.folder / "replays" / save.name)
            self._prune(sparing=save.name)

        self._vault.later(save, move)

    def _file_away(self, name: str, recording: Recording) -> None:
        content, key, score = recording.encode(), recording.rule_set.key, recording.summary.score
        best = self._open(self._ranked(key), BEST_SCORES)
        if len(best) < BEST_SCORES or score > best[-1].recording.summary.score:
            self._vault.write(self.folder / "scores" / key / f"{score}_{name}{SUFFIX}", content)
        self._vault.write(self.folder / "replays" / f"{name}{SUFFIX}", content)
        self._prune(sparing=name + SUFFIX)

    def _prune(self, sparing: str) -> None:
        """The one that has just come is spared, as a clock that was set back makes it look old."""
        folder = self.folder / "replays"
        # A replay that the player has renamed is theirs to keep, and so is a newer game's.
        others = [
            name
            for name in names_in(folder, SUFFIX)
            if name != sparing and RUN_NAME.fullmatch(name.removesuffix(SUFFIX))
        ]
        for name in others[: 1 - RECENT_REPLAYS]:
            if self._vault.read(folder / name, Recording.read):
                (folder / name).unlink(missing_ok=True)

    def _ranked(self, key: str) -> Iterable[Path]:
        """By the scores in their names, so that only the files which are shown need be read."""
        scores = self.folder / "scores"
        # Where two machines both make a folder, a sync service may keep the second as `KEY (1)`.
        entries = sorted(
            (-int(score[1]), run_in(name), len(name), name, folder)
            for folder in names_in(scores)
            if folder.startswith(key)
            for name in names_in(scores / folder, SUFFIX)
            if (score := _SCORE.match(name))
        )
        return (scores / folder / name for *_, name, folder in entries)

    def _open(self, paths: Iterable[Path], most: int) -> list[Kept]:
        """Of a run's file and its conflict copies, only the first that can be read."""
        kept: dict[str, Kept] = {}
        for path in paths:
            run = run_in(path.name) or path.name
            if run not in kept and (recording := self._vault.read(path, Recording.read)):
                kept[run] = Kept(path, recording)
                if len(kept) == most:
                    break
        return list(kept.values())


def _newest_first(folders: Iterable[Path]) -> list[Path]:
    """Conflict copies follow their original, and renamed files come last."""
    paths = [folder / name for folder in folders for name in names_in(folder, SUFFIX)]
    return sorted(paths, key=lambda path: (run_in(path.name), -len(path.name)), reverse=True)
