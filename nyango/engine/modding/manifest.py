"""What `mod.toml` and a campaign file may hold. These models know nothing of how they are used."""

import re
from typing import Any, NamedTuple

import attrs

from nyango.engine.kernel.documents import Document, flatten
from nyango.engine.kernel.settings import Change, Operation

MANIFEST = "mod.toml"
OPERATIONS: tuple[Operation, ...] = ("set", "add", "multiply")
ID = re.compile(r"[a-z][a-z0-9_-]{0,47}")
Keys = tuple[str | int, ...]


def checked_id(written: str) -> str:
    if not ID.fullmatch(name := written.strip().lower()):
        raise ValueError(
            f"has the id {written[:60]!r}; use up to 48 of a-z, 0-9 and _, starting with a letter"
        )
    return name


def _one_letter(_: object, field: object, glyph: str) -> None:
    if len(glyph) > 1 or glyph.isspace():
        raise ValueError(f"has the glyph {glyph[:20]!r}; use a single letter or sign")


@attrs.frozen(kw_only=True)
class Edits:
    set: dict[str, Any] = attrs.Factory(dict)
    add: dict[str, Any] = attrs.Factory(dict)
    multiply: dict[str, Any] = attrs.Factory(dict)

    def changes(
        self, document: Document, *keys: str | int, by: str = "", stages: tuple[int, ...] = ()
    ) -> tuple[Change, ...]:
        """Its changes, each with its line. It stands under `keys` in the document."""
        return tuple(
            Change(
                key.lower(), value, operation, stages, document.origin(*keys, operation, key), by
            )
            for operation in OPERATIONS
            for key, value in flatten(getattr(self, operation)).items()
        )


@attrs.frozen(kw_only=True)
class HudRow:
    amount: Any
    icon: str = ""
    text: str = ""
    """A text key whose line has `{value}` in it."""
    out_of: Any = None
    """An amount that it is heading for, shown as a bar and as `{out_of}` in the text."""


@attrs.frozen(kw_only=True)
class Scope(Edits):
    """Settings, rules and readings for one mod, campaign, stage or twist."""

    rule: list[dict[str, Any]] = attrs.Factory(list)
    hud: list[HudRow] = attrs.Factory(list)


@attrs.frozen(kw_only=True)
class StageRow(Scope):
    place: str = "rooftops"
    name: str = ""
    note: str = ""
    board: str = ""
    disable: list[str] = attrs.Factory(list)


@attrs.frozen(kw_only=True)
class CampaignFile(Scope):
    stage: list[StageRow]
    disable: list[str] = attrs.Factory(list)
    """Mechanics that are off on every stage."""
    endless: bool = False
    each_lap: Edits = attrs.Factory(Edits)


@attrs.frozen(kw_only=True)
class AddedStageRow(StageRow):
    campaign: str = "town"
    after: int | None = None
    replaces: int | None = None


@attrs.frozen(kw_only=True)
class OnStages(Scope):
    stages: list[int]
    assets: str = ""
    """A folder of the mod's, laid out like the mod's own."""


@attrs.frozen(kw_only=True)
class Named:
    id: str

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "id", checked_id(self.id))


@attrs.frozen(kw_only=True)
class TwistRow(Scope):
    id: str
    note: str
    disable: list[str] = attrs.Factory(list)
    needs: list[str] = attrs.Factory(list)
    stages: list[int] = attrs.Factory(list)


@attrs.frozen(kw_only=True)
class KindRow(Named):
    glyph: str = attrs.field(default="", validator=_one_letter)
    sprite: str = ""
    tags: list[str] = attrs.Factory(list)
    count: int = 0


@attrs.frozen(kw_only=True)
class EnemyRow(KindRow):
    behaviour: str = "chase"
    hp: int = 1
    speed: float = 3.0
    points: int = 400


@attrs.frozen(kw_only=True)
class ItemRow(KindRow):
    sound: str = ""
    points: int = 0
    drop_rate: float = 0.0


@attrs.frozen(kw_only=True)
class StatusRow(Named):
    icon: str = ""
    tags: list[str] = attrs.Factory(list)
    speed: float = 1.0
    music: str = ""
    glow: str = ""


@attrs.frozen(kw_only=True)
class CounterRow(Named):
    start: int = 0
    per_stage: bool = False


@attrs.frozen(kw_only=True)
class ControlRow(Named):
    """A button, which sets off the event `press`. Its label is the text `control.ID`."""

    keys: list[str] = attrs.Factory(list)
    buttons: list[str] = attrs.Factory(list)
    icon: str = ""
    mode: str = ""
    """The one campaign that it belongs to, if not all."""


@attrs.frozen(kw_only=True)
class SettingRow(Named):
    default: Any
    about: str = ""
    least: float = 0
    most: float = 3_600_000


@attrs.frozen(kw_only=True)
class Manifest(Scope):
    id: str
    version: str
    name: str = ""
    description: str = ""
    author: str = ""
    authors: list[str] = attrs.Factory(list)
    license: str = ""
    homepage: str = ""
    icon: str = ""
    cosmetic: bool = False
    """A code mod's promise that it changes no rule, so that replays do not need it."""
    requires: list[str] = attrs.Factory(list)
    optional: list[str] = attrs.Factory(list)
    conflicts: list[str] = attrs.Factory(list)
    on_stages: list[OnStages] = attrs.Factory(list)
    stage: list[AddedStageRow] = attrs.Factory(list)
    twist: list[TwistRow] = attrs.Factory(list)
    enemy: list[EnemyRow] = attrs.Factory(list)
    item: list[ItemRow] = attrs.Factory(list)
    tile: list[KindRow] = attrs.Factory(list)
    status: list[StatusRow] = attrs.Factory(list)
    counter: list[CounterRow] = attrs.Factory(list)
    control: list[ControlRow] = attrs.Factory(list)
    setting: list[SettingRow] = attrs.Factory(list)
    table: dict[str, list[dict[str, Any]]] = attrs.Factory(dict)
    """Rows for the tables that code mods declare."""


class Requirement(NamedTuple):
    """An id, and perhaps versions: `other>=1.2`."""

    id: str
    versions: str = ""

    @classmethod
    def parse(cls, written: str) -> "Requirement":
        match = re.fullmatch(r"\s*+([\w.-]{1,99})\s*+([<>=!~].{0,99})?", written.lower())
        try:
            requirement = cls(match[1], (match[2] or "").strip())  # type: ignore[index]
            requirement.accepts("0")
        except (TypeError, ValueError):
            raise ValueError(f'write {written[:60]!r} as "id" or "id>=1.2"') from None
        return requirement

    def accepts(self, version: str) -> bool:
        if not self.versions:
            return True
        from packaging.specifiers import SpecifierSet

        return SpecifierSet(self.versions).contains(version, prereleases=True)

    def __str__(self) -> str:
        return self.id + self.versions
