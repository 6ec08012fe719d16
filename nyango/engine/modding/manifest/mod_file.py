"""What `mod.toml` may hold. These models know nothing of how they are used."""

import re
from typing import Any

import attrs

from nyango.engine.files.documents import flatten
from nyango.engine.files.messages import tr
from nyango.engine.modding.manifest.models import Named, OnStages, Scope, StageRow


def _one_letter(_: object, field: object, glyph: str) -> None:
    if len(glyph) > 1 or glyph.isspace():
        raise ValueError(
            tr("has the glyph {glyph}; use a single letter or sign", glyph=repr(glyph[:20]))
        )


@attrs.frozen(kw_only=True)
class AddedStageRow(StageRow):
    """A stage for a campaign that exists already. With no `after` or `replaces`, it goes last."""

    campaign: str = "town"
    """The campaign that it joins."""
    after: int | None = None
    """It follows this stage; 0 puts it first. Numbers count the campaign's own stages."""
    replaces: int | None = None
    """It takes this stage's place."""


@attrs.frozen(kw_only=True)
class TwistRow(Scope):
    """A variation on a stage. Each generated stage draws one from all that are on."""

    id: str
    """Scenarios name it as `MOD:ID`."""
    note: str
    """A text key or plain words, announced as the stage opens."""
    disable: list[str] = attrs.Factory(list)
    """Mechanics that are off under it."""
    needs: list[str] = attrs.Factory(list)
    """It is not drawn while one of these mechanics or mods is off."""
    stages: list[int] = attrs.Factory(list)
    """It is drawn for these stages only; with none given, for any."""


@attrs.frozen(kw_only=True)
class KindRow(Named):
    """A kind of thing on the board. Its numbers become settings, such as `ID.count`."""

    glyph: str = attrs.field(default="", validator=_one_letter)
    """Its letter on a drawn board."""
    sprite: str = ""
    """By default, the sheet that is named after its id."""
    tags: list[str] = attrs.Factory(list)
    """What mechanics and rules may know of it."""
    count: int = 0
    """How many the generator places on each stage."""


@attrs.frozen(kw_only=True)
class EnemyRow(KindRow):
    """An enemy. Its numbers become settings, such as `ID.hp`."""

    behaviour: str = "chase"
    """How it moves."""
    hp: int = 1
    """Hit points."""
    speed: float = 3.0
    """Cells a second."""
    points: int = 400
    """For defeating one."""


@attrs.frozen(kw_only=True)
class ItemRow(KindRow):
    """Something to pick up. A rule on `pickup` gives it an effect. Its numbers become settings."""

    sound: str = ""
    """Played as it is taken; by default, `treasure`."""
    points: int = 0
    """For taking one."""
    drop_rate: float = 0.0
    """The chance, from 0 to 1, that a defeated enemy drops one."""


@attrs.frozen(kw_only=True)
class StatusRow(Named):
    """Something that the cat holds or is under. Rules `give` and `take` it."""

    icon: str = ""
    """A sprite, shown on the HUD with the time that is left."""
    tags: list[str] = attrs.Factory(list)
    """With `invincible`, nothing hurts the cat."""
    speed: float = 1.0
    """Multiplies the cat's speed."""
    music: str = ""
    """Replaces the stage's music."""
    glow: str = ""
    """A colour for the screen's edge."""


@attrs.frozen(kw_only=True)
class CounterRow(Named):
    """A whole number that amounts can name, and that the result `count` changes."""

    start: int = 0
    """Its first value."""
    per_stage: bool = False
    """It starts again on each stage, and not only on each run."""


@attrs.frozen(kw_only=True)
class ControlRow(Named):
    """A button, which sets off the event `press`. Its label is the text `control.ID`."""

    keys: list[str] = attrs.Factory(list)
    """Key names, such as `C`, `SPACE` or `LCTRL`."""
    buttons: list[str] = attrs.Factory(list)
    """Gamepad buttons, such as `x` or `leftshoulder`."""
    icon: str = ""
    """A sprite. With one, it gets an on-screen button too."""
    mode: str = ""
    """The one campaign that it belongs to, if not all."""


@attrs.frozen(kw_only=True)
class SettingRow(Named):
    """A setting, `MOD.ID`, that amounts can name and that players and other mods can change."""

    default: Any
    """A number, true or false, or text. It fixes the setting's type."""
    about: str = ""
    """What it does."""
    least: float = 0
    """The lowest value allowed."""
    most: float = 3_600_000
    """The highest value allowed."""


@attrs.frozen(kw_only=True)
class MigrationRow:
    """How to read what earlier versions of the mod stored. Each table maps old names to new."""

    version: str
    """The first version with the new names. It applies to what any earlier one stored."""
    ids: dict[str, Any] = attrs.Factory(dict)
    """Ids of things, controls, modes, rows, mechanics (as `MOD.NAME`), or of the mod itself."""
    settings: dict[str, Any] = attrs.Factory(dict)
    """Settings, by their whole keys: `"alarm.rings" = "alarm.uses"`."""
    states: dict[str, Any] = attrs.Factory(dict)
    """`@state` classes: `Tally = "Purse"`."""
    fields: dict[str, Any] = attrs.Factory(dict)
    """Their fields, under the class's new name: `"Purse.coins" = "gold"`."""
    function: str = ""
    """A function in `plugin.py`, called after the renames. It changes the dict that it is given,
    which holds each stored class's fields by the class's name.
    """

    def __attrs_post_init__(self) -> None:
        for name in ("ids", "settings", "states", "fields"):
            table = flatten(getattr(self, name))
            for old, new in table.items():
                if not isinstance(new, str) or not re.fullmatch(r"[\w.-]+", new) or not old:
                    raise ValueError(
                        tr('has no new name for {old}; write it as "old" = "new"', old=repr(old))
                    )
            object.__setattr__(self, name, table)


@attrs.frozen(kw_only=True)
class Manifest(Scope):
    """A mod's manifest."""

    id: str
    """Up to 48 of a-z, 0-9, _ and -, starting with a letter."""
    version: str
    """Such as `1.0.0`."""
    name: str = ""
    """Shown to players, unless there is a text `ID.name`."""
    description: str = ""
    """A line about it, for the mod screen, unless there is a text `ID.about`."""
    author: str = ""
    """Who made it."""
    authors: list[str] = attrs.Factory(list)
    """Or several people."""
    license: str = ""
    """The terms on which it is shared."""
    homepage: str = ""
    """Where it is published."""
    icon: str = ""
    """A sprite, for its entry in the how-to-play."""
    cosmetic: bool = False
    """A code mod's promise that it changes no rule, so that replays do not need it."""
    requires: list[str] = attrs.Factory(list)
    """Mechanics and mods that it needs, and loads after: `other` or `other>=1.2`."""
    optional: list[str] = attrs.Factory(list)
    """Mods that it loads after, if they are on."""
    conflicts: list[str] = attrs.Factory(list)
    """Mods that cannot be on with it."""
    on_stages: list[OnStages] = attrs.Factory(list)
    """What holds on some stages only."""
    stage: list[AddedStageRow] = attrs.Factory(list)
    """Stages for campaigns that exist already."""
    twist: list[TwistRow] = attrs.Factory(list)
    """Variations on generated stages."""
    enemy: list[EnemyRow] = attrs.Factory(list)
    """Enemies."""
    item: list[ItemRow] = attrs.Factory(list)
    """Items."""
    tile: list[KindRow] = attrs.Factory(list)
    """Kinds of ground."""
    status: list[StatusRow] = attrs.Factory(list)
    """Statuses."""
    counter: list[CounterRow] = attrs.Factory(list)
    """Counters."""
    control: list[ControlRow] = attrs.Factory(list)
    """Buttons."""
    setting: list[SettingRow] = attrs.Factory(list)
    """Settings of its own."""
    table: dict[str, list[dict[str, Any]]] = attrs.Factory(dict)
    """Rows for the tables that code mods declare."""
    medal: list[dict[str, Any]] = attrs.Factory(list)
    """Medals for the player to earn."""
    statistic: list[dict[str, Any]] = attrs.Factory(list)
    """Numbers for medals to go by, and for the page of statistics."""
    coat: list[dict[str, Any]] = attrs.Factory(list)
    """Coats for the cat, which medals unlock."""
    collar: list[dict[str, Any]] = attrs.Factory(list)
    """Collars, likewise."""
    migration: list[MigrationRow] = attrs.Factory(list)
    """How to read the saves, replays and settings of its earlier versions."""
