"""One player's saves, scores and replays.

Each is a whole replay file under a name that no other run has. So two copies of the game never
write the same file, and pruning the recent replays cannot touch a score or a save.
"""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import attrs

from nyango.engine.kernel.structure import unstructure
from nyango.engine.storage.files import Format, unique
from nyango.engine.storage.recording import SUFFIX, Recording
from nyango.engine.storage.vault import Vault, listing

PROFILE = Format("profile", 1)
BEST_SCORES = 10
RECENT_REPLAYS = 30
_SCORE = re.compile(r"(-?\d+)_")
_RUN_NAME = re.compile(r"\d{8}-\d{6}-\d{6}-[0-9a-f]{8}")


@attrs.frozen
class ProfileFile:
    name: str = ""
    tips_seen: list[str] = attrs.Factory(list)


class Kept(NamedTuple):
    path: Path
    recording: Recording


def new_run_name() -> str:
    """Later names sort later."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{unique()}"


def profile_names(vault: Vault) -> list[str]:
    """The first profile, whose name is empty, and then the others."""
    paths = listing(vault.folder / "profiles", "*/profile.json")
    files = (vault.read(path, lambda path: PROFILE.read(path, ProfileFile)) for path in paths)
    return sorted({"", *(file.name for file in files if file)})


class Profile:
    def __init__(self, vault: Vault, name: str) -> None:
        self._vault = vault
        self.name = name
        # A name may be anything, so the folder is named by its hash.
        spelling = unicodedata.normalize("NFC", name).casefold().encode(errors="replace")
        folder = blake2b(spelling, digest_size=6).hexdigest() if name else "default"
        self.folder = vault.folder / "profiles" / folder
        self.tips_seen = set(self._read().tips_seen)

    def remember(self) -> None:
        """Stores the name and the tips that have been seen."""
        content = PROFILE.encode(unstructure(ProfileFile(self.name, sorted(self.tips_seen))))

        def write() -> None:
            self._read()
            self._vault.write(self.folder / "profile.json", content)

        self._vault.later(self.folder, write)

    def saves(self, mode: str = "*", most: int = RECENT_REPLAYS) -> list[Kept]:
        """The newest first."""
        return self._open(self._newest(f"saves/{mode}/*{SUFFIX}"), most)

    def recent(self) -> list[Kept]:
        return self._open(self._newest(f"replays/*{SUFFIX}"), RECENT_REPLAYS)

    def tables(self) -> list[str]:
        """The key of each rule set that has scores."""
        self._vault.flush()
        return [folder.name for folder in listing(self.folder, "scores/*") if folder.is_dir()]

    def scores(self, key: str, most: int = BEST_SCORES) -> list[Kept]:
        self._vault.flush()
        return self._open([path for _, path in self._ranked(key)], most)

    def best(self, key: str) -> int | None:
        self._vault.flush()
        return next((score for score, _ in self._ranked(key)), None)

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
        return self.folder / "saves" / recording.rule_set.mode / f"{name}{SUFFIX}"

    def abandon(self, save: Path) -> None:
        """Moves a save to the recent replays."""

        def move() -> None:
            (self.folder / "replays").mkdir(exist_ok=True)
            with suppress(FileNotFoundError):
                save.replace(self.folder / "replays" / save.name)
            self._prune()

        self._vault.later(save, move)

    def _file_away(self, name: str, recording: Recording) -> None:
        content, key, score = recording.encode(), recording.rule_set.key, recording.summary.score
        ahead = [other for other, _ in self._ranked(key)[:BEST_SCORES] if other >= score]
        if len(ahead) < BEST_SCORES:
            self._vault.write(self.folder / "scores" / key / f"{score}_{name}{SUFFIX}", content)
        self._vault.write(self.folder / "replays" / f"{name}{SUFFIX}", content)
        self._prune()

    def _prune(self) -> None:
        # A replay that the player has renamed is theirs to keep, and so is a newer game's.
        paths = listing(self.folder, f"replays/*{SUFFIX}")
        automatic = [path for path in paths if _RUN_NAME.fullmatch(path.stem)]
        for path in automatic[:-RECENT_REPLAYS]:
            if self._vault.read(path, Recording.read):
                path.unlink(missing_ok=True)

    def _ranked(self, key: str) -> list[tuple[int, Path]]:
        paths = listing(self.folder / "scores" / key, f"*{SUFFIX}")
        scored = [(int(match[1]), path) for path in paths if (match := _SCORE.match(path.name))]
        return sorted(scored, key=lambda entry: -entry[0])

    def _newest(self, pattern: str) -> list[Path]:
        self._vault.flush()
        return sorted(listing(self.folder, pattern), key=lambda path: path.name, reverse=True)

    def _open(self, paths: list[Path], most: int) -> list[Kept]:
        kept: list[Kept] = []
        for path in paths:
            if len(kept) < most and (recording := self._vault.read(path, Recording.read)):
                kept.append(Kept(path, recording))
        return kept

    def _read(self) -> ProfileFile:
        path = self.folder / "profile.json"
        return self._vault.read(path, lambda path: PROFILE.read(path, ProfileFile)) or ProfileFile()
