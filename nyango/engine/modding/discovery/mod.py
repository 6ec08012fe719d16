"""A mod as it is found on disk. Nothing here runs its code."""

import json
import os
import re
from collections.abc import Callable, Collection
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs

from nyango.engine.assets.library import ASSET_FOLDERS, PALETTE, folded
from nyango.engine.core.plugin import Pack, PluginKind, RuleData
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.modding.manifest.mod_file import Manifest, MigrationRow
from nyango.engine.modding.manifest.models import ID, MANIFEST

if TYPE_CHECKING:  # Every launch imports this module, and `packaging` is slow to import.
    from nyango.engine.modding.manifest.versions import Requirement

ENTRY = "plugin.py"
MAX_FILES = 5000
_DESCRIPTIVE_KEYS = (
    *("id", "name", "version", "description", "author", "authors", "license", "homepage"),
    *("icon", "cosmetic", "requires", "optional", "conflicts"),
    *("medal", "statistic", "coat", "collar"),
)
_DOCUMENT_SUFFIXES = (".md", ".png", ".gif", ".jpg", ".zip")
# What sync services and file managers put after the name of a file that they copy.
_COPY_MARK = re.compile(r"(?: |\(|\.sync-conflict-|_conflict-|-[A-Z]).*(?=\.\w+$)")


def is_junk(name: str) -> bool:
    """Returns whether a file is one that file managers, editors or Python leave behind."""
    junk = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r")
    # Copying a download from Windows to WSL leaves a `Zone.Identifier` beside each file.
    return name.startswith(".") or name.endswith(("~", "Zone.Identifier")) or name.lower() in junk


def is_copy(name: str, neighbours: Collection[str]) -> bool:
    """Returns whether a file of code or rules is a copy of a neighbour, like `town (1).toml`."""
    return name.lower().endswith((".py", ".toml")) and any(
        name[: mark.start()] + name[mark.end() :] in neighbours
        for at in range(len(name))
        if (mark := _COPY_MARK.match(name, at))
    )


@attrs.define(eq=False, slots=False, kw_only=True)
class Mod:
    """One copy of a mod: its location, manifest and files, or why it cannot load."""

    id: str
    location: Path
    """The folder or zip that it was found as."""
    problem: str | None = None
    document: Document | None = None
    manifest: Manifest = attrs.Factory(lambda: Manifest(id="", version=""))
    requires: list["Requirement"] = attrs.Factory(list)
    optional: list["Requirement"] = attrs.Factory(list)
    conflicts: list["Requirement"] = attrs.Factory(list)
    migrations: list[MigrationRow] = attrs.Factory(list)
    """Its migrations, the oldest first."""
    names: frozenset[str] = frozenset()
    """Its files, at least two levels deep, as folded paths."""
    entry: str = ENTRY
    unpack: Callable[[], Path] | None = None
    shipped: bool = False
    in_bundle: bool = False
    """Whether its zip holds other mods too."""
    shadows: list["Mod"] = attrs.Factory(list)
    """Older copies of it, which are not used."""
    read_document: Callable[[Path], Document] = Document.read
    """Reads its campaigns. `mods check` puts in one that reads past mistakes."""

    def hiding(self, other: "Mod") -> str:
        """Returns a message that this copy is used in place of one of its `shadows`."""
        unused = other.version or tr("the copy")
        message = tr(
            "{mod} {version} at {place} is used, not {other} at {other_place}",
            mod=self.id,
            version=self.version,
            place=self.location,
            other=unused,
            other_place=other.location,
        )
        if not other.problem:
            return message
        return tr("{message}, which cannot load: {problem}", message=message, problem=other.problem)

    @property
    def version(self) -> str:
        return self.manifest.version

    @property
    def renamed(self) -> dict[str, str]:
        """Each id or setting that its migrations name, with its present name."""
        renamed: dict[str, str] = {}
        for row in self.migrations:
            step = row.ids | row.settings
            renamed = {old: step.get(new, new) for old, new in renamed.items()} | step
        return renamed

    @property
    def name(self) -> str:
        return self.manifest.name or self.id

    @property
    def kind(self) -> PluginKind:
        return "code" if self.entry in self.names else "data"

    @property
    def outside_code(self) -> bool:
        return self.kind == "code" and not self.shipped

    @property
    def mechanics(self) -> list[str]:
        """The ids of its own mechanics, one for each module in its `mechanics` folder."""
        files = (Path(name) for name in sorted(self.names) if name.startswith("mechanics/"))
        modules = [file.stem for file in files if file.suffix == ".py" and file.stem[0] != "_"]
        return [f"{self.id}.{module}" for module in modules] if self.kind == "code" else []

    @property
    def cosmetic(self) -> bool:
        if self.kind == "code":
            return self.manifest.cosmetic
        return not self.rule_data() and not any(n.startswith("campaigns/") for n in self.names)

    @property
    def is_theme(self) -> bool:
        return self.kind == "data" and self.cosmetic and not (self.problem or self.has_medals)

    @property
    def has_medals(self) -> bool:
        manifest = self.manifest
        return any((manifest.medal, manifest.statistic, manifest.coat, manifest.collar))

    @cached_property
    def folder(self) -> Path:
        return self.unpack() if self.unpack else self.location

    @cached_property
    def files(self) -> dict[str, Path]:
        """Every file, by folded path. A link that leads out of the folder is refused."""
        found: dict[str, Path] = {}
        pending, seen = [(self.folder, "")], 0
        while pending:
            folder, prefix = pending.pop()
            for entry in entries(folder):
                path, name = Path(entry), prefix + folded(entry.name)
                # Folders do not count as files, but are counted too, as links can form a loop.
                seen += 1
                if len(found) + (not is_folder(entry)) > MAX_FILES or seen > 3 * MAX_FILES:
                    raise too_many_files(self.location)
                if _is_link(entry) and not _real(path).is_relative_to(_real(self.folder)):
                    message = tr("is a link that leads out of the mod; put the file itself there")
                    raise BadInput(message, Origin(path))
                if is_folder(entry):
                    pending.append((path, f"{name}/"))
                elif not path.is_file():
                    raise BadInput(tr("is no ordinary file; remove it"), Origin(path))
                elif found.setdefault(name, path) != path:
                    message = tr(
                        "differs from {name} only in letter case; remove one", name=found[name].name
                    )
                    raise BadInput(message, Origin(path))
        return dict(sorted(found.items()))

    @cached_property
    def is_readable(self) -> bool:
        """Whether its files have passed their checks, so that its text may be read."""
        try:
            return not self.problem and bool(self.files)
        except (BadInput, OSError):
            return False

    @property
    def code_files(self) -> list[Path]:
        """Its Python files, other than its tests and the sources of its assets."""
        return [
            path
            for name, path in self.files.items()
            if name.endswith(".py") and not name.startswith(("tests/", "source/"))
        ]

    @property
    def code_source(self) -> "Mod":
        """The copy whose code is imported for it."""
        return self

    @cached_property
    def campaigns(self) -> dict[str, Document]:
        documents = {}
        for name, path in self.files.items():
            if name.startswith("campaigns/") and name.endswith(".toml"):
                documents[Path(name).stem] = self.read_document(path)
                if not ID.fullmatch(Path(name).stem):
                    message = tr("a campaign's file name is its id; use only a-z, 0-9 and _")
                    raise BadInput(message, Origin(path))
        return documents

    @property
    def packs(self) -> tuple[Pack, ...]:
        """Its folders of assets."""
        assert self.document
        packs = [Pack(self.folder)]
        for index, part in enumerate(self.manifest.on_stages):
            if part.assets:
                origin = self.document.origin("on_stages", index, "assets")
                packs.append(Pack(self._own_folder(part.assets, origin), tuple(part.stages)))
        return tuple(packs)

    def _own_folder(self, name: str, origin: Origin) -> Path:
        """Returns a folder by looking among the mod's files, so that no path can lead out."""
        prefix = folded(name).replace("\\", "/").removeprefix("./").rstrip("/") + "/"
        for inner, path in self.files.items():
            if inner.startswith(prefix):
                return path.parents[inner.removeprefix(prefix).count("/")]
        raise BadInput(
            tr("the mod has no folder {name} with files in it; name one", name=repr(name[:60])),
            origin,
        )

    @cached_property
    def data(self) -> RuleData:
        """Its manifest and campaigns, as a recording carries them."""
        ties = {"requires": self.requires, "optional": self.optional}
        named = {key: [each.id for each in ids] for key, ids in ties.items() if ids}
        campaigns = {name: document.data for name, document in self.campaigns.items()}
        # TOML has dates, and JSON has none.
        return RuleData(*json.loads(json.dumps([self.rule_data() | named, campaigns], default=str)))

    def rows_of(self, plugin_id: str) -> dict[str, list[dict[str, Any]]]:
        """Returns the table rows that replace those in its code. Only a recording has any."""
        return {}

    def shortened(self, message: str) -> str:
        """Returns a message with its paths cut down to begin at the mod's own folder or zip."""
        unpacked = (self.folder, *self.folder.parents) if "folder" in vars(self) else ()
        for place in (self.location, *reversed(unpacked)):
            if place.name == self.location.name:
                message = message.replace(str(place), place.name)
        return message

    @cached_property
    def digest(self) -> str:
        """A hash of the files that may bear on the rules; empty if none does.

        Recordings find an earlier copy of a mod by it, so it must never change.
        """
        if self.cosmetic:
            return ""
        digest = blake2b(json.dumps(self.rule_data(), default=str).encode(), digest_size=8)
        themed = [f"{folded(part.assets)}/" for part in self.manifest.on_stages if part.assets]
        skipped = (*(f"{name}/" for name in (*ASSET_FOLDERS, "tests", "source")), *themed)
        for name, path in self.files.items():
            is_rule = name.startswith("campaigns/") or (
                self.kind == "code"
                and not name.startswith((*skipped, MANIFEST, PALETTE, "readme", "license"))
                and not name.endswith(_DOCUMENT_SUFFIXES)
            )
            if is_rule:
                content = path.read_bytes().removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
                digest.update(f"\0{name}\0".encode(errors="replace") + content.strip())
        return digest.hexdigest()

    def rule_data(self) -> dict[str, Any]:
        data = self.document.data if self.document else {}
        rules = {key: value for key, value in sorted(data.items()) if key not in _DESCRIPTIVE_KEYS}
        if self.manifest.on_stages:
            parts = ({k: v for k, v in part.items() if k != "assets"} for part in data["on_stages"])
            rules["on_stages"] = [part for part in parts if set(part) != {"stages"}]
        return {key: value for key, value in rules.items() if value}


def too_many_files(location: Path) -> BadInput:
    message = tr(
        "holds over {most_files} files; leave out what the mod does not need", most_files=MAX_FILES
    )
    return BadInput(message, Origin(location))


def entries(folder: Path) -> list[os.DirEntry[str]]:
    """Returns a folder's entries in a fixed order, without junk and stray copies."""
    try:
        with os.scandir(folder) as found:
            named = {entry.name: entry for entry in found if not is_junk(entry.name)}
    except OSError:
        return []
    is_code = folded(folder.name) not in (*ASSET_FOLDERS, "tests")
    return [named[name] for name in sorted(named) if not (is_code and is_copy(name, named))]


def is_folder(entry: os.DirEntry[str]) -> bool:
    """Returns whether an entry is a folder. A link that cannot be followed is not."""
    try:
        return entry.is_dir()
    except OSError:
        return False


def _is_link(entry: os.DirEntry[str]) -> bool:
    # A Windows junction is no symlink, but it has a reparse tag.
    return entry.is_symlink() or (
        os.name == "nt" and bool(getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0))
    )


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
