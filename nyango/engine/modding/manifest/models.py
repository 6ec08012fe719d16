"""What `mod.toml` and a campaign file may hold. These models know nothing of how they are used."""

import re
from typing import Any

import attrs

from nyango.engine.core.settings import Change, Operation
from nyango.engine.files.documents import Document, flatten
from nyango.engine.files.messages import tr

MANIFEST = "mod.toml"
OPERATIONS: tuple[Operation, ...] = ("set", "add", "multiply")
ID = re.compile(r"[a-z][a-z0-9_-]{0,47}")
MOST_RANK_POINTS = 10**15
Keys = tuple[str | int, ...]


def checked_id(written: str) -> str:
    if not ID.fullmatch(name := written.strip().lower()):
        raise ValueError(
            tr(
                "has the id {written}; use up to 48 of a-z, 0-9, _ and -, starting with a letter",
                written=repr(written[:60]),
            )
        )
    return name


def _one_letter(_: object, field: object, glyph: str) -> None:
    if len(glyph) > 1 or glyph.isspace():
        raise ValueError(
            tr("has the glyph {glyph}; use a single letter or sign", glyph=repr(glyph[:20]))
        )


def _short_names(_: object, field: object, ranks: dict[str, int]) -> None:
    for name, points in ranks.items():
        if not 1 <= len(name.strip()) <= 2 or not 0 <= points <= MOST_RANK_POINTS:
            raise ValueError(
                tr(
                    "has the rank {name}; give it one or two letters and points from 0 to {most}",
                    name=repr(name[:20]),
                    most=f"{MOST_RANK_POINTS:,}",
                )
            )


def _within_reason(_: object, field: object, scale: float) -> None:
    if not 0.01 <= scale <= 100:
        raise ValueError(tr("needs a rank_scale from 0.01 to 100"))


@attrs.frozen(kw_only=True)
class Edits:
    set: dict[str, Any] = attrs.Factory(dict)
    """Gives settings new values: `"cat.lives" = 5`."""
    add: dict[str, Any] = attrs.Factory(dict)
    """Adds to settings. The sum stays within each one's range."""
    multiply: dict[str, Any] = attrs.Factory(dict)
    """Multiplies settings, after `set` and `add`. The product stays within range."""

    def changes(
        self, document: Document, *keys: str | int, by: str = "", stages: tuple[int, ...] = ()
    ) -> tuple[Change, ...]:
        """Returns its changes, each with its line. It stands under `keys` in the document."""
        return tuple(
            Change(
                key.lower(), value, operation, stages, document.origin(*keys, operation, key), by
            )
            for operation in OPERATIONS
            for key, value in flatten(getattr(self, operation)).items()
        )


@attrs.frozen(kw_only=True)
class HudRow:
    """A reading on the HUD."""

    amount: Any
    """The amount to show."""
    icon: str = ""
    """A sprite."""
    text: str = ""
    """A text key whose line has `{value}` in it."""
    out_of: Any = None
    """An amount that it is heading for, shown as a bar and as `{out_of}` in the text."""


@attrs.frozen(kw_only=True)
class Scope(Edits):
    """Settings, rules and readings for one mod, campaign, stage or twist."""

    rule: list[dict[str, Any]] = attrs.Factory(list)
    """Rules: when an event happens and the conditions hold, the results follow."""
    hud: list[HudRow] = attrs.Factory(list)
    """Readings on the HUD."""


@attrs.frozen(kw_only=True)
class StageRow(Scope):
    """One stage of a campaign."""

    place: str = "rooftops"
    """Names its scene, its music and its `PLACE_tiles` sheet."""
    name: str = ""
    """A text key or plain words, shown in place of the text `place.PLACE`."""
    note: str = ""
    """A text key or plain words, announced as the stage opens."""
    board: str = ""
    """A drawn board, in place of a generated one."""
    disable: list[str] = attrs.Factory(list)
    """Mechanics that are off on this stage."""
    needs: list[str] = attrs.Factory(list)
    """Mechanics and `optional` mods. The stage is left out while one of them is off."""
    ranks: dict[str, int] = attrs.field(factory=dict, validator=_short_names)
    """The points on this stage that each rank takes: `{ S = 20000, A = 12000, B = 0 }`."""


@attrs.frozen(kw_only=True)
class StageEdits(Edits):
    """Changes to some stages only."""

    stages: list[int]
    """Their numbers, from 1."""


@attrs.frozen(kw_only=True)
class DifficultyRow(Edits):
    """A difficulty that the player can choose. Its changes are laid over each stage's row."""

    id: str
    """Its name is the text `difficulty.ID`. `cat` is the default, with or without a row."""
    disable: list[str] = attrs.Factory(list)
    """Mechanics that are off under it."""
    on_stages: list[StageEdits] = attrs.Factory(list)
    """Further changes to some stages."""
    rank_scale: float = attrs.field(default=1.0, validator=_within_reason)
    """Multiplies the points that each rank takes."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "id", checked_id(self.id))


@attrs.frozen(kw_only=True)
class CampaignFile(Scope):
    """A mode made of grid stages. Its id is the file's name, and its name the text `mode.ID`."""

    stage: list[StageRow]
    """Its stages, in order."""
    disable: list[str] = attrs.Factory(list)
    """Mechanics that are off on every stage."""
    endless: bool = False
    """After the last stage it starts on the first again, and the numbers go on rising."""
    each_lap: Edits = attrs.Factory(Edits)
    """Changes that are made once more each time that an endless campaign starts again."""
    difficulty: list[DifficultyRow] = attrs.Factory(list)
    """Its difficulties, the easiest first. Each has a score table of its own."""
    ranks: dict[str, int] = attrs.field(factory=dict, validator=_short_names)
    """The score that each rank of a whole run takes."""
    ranks_ignore: list[str] = attrs.Factory(list)
    """Reasons for points, such as `lives`, that do not count toward a stage's rank."""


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
class OnStages(Scope):
    """What holds on some stages only."""

    stages: list[int]
    """Their numbers, from 1."""
    assets: str = ""
    """A folder of the mod's, laid out like the mod's own."""


@attrs.frozen(kw_only=True)
class Named:
    id: str
    """Up to 48 of a-z, 0-9, _ and -, starting with a letter."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "id", checked_id(self.id))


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
