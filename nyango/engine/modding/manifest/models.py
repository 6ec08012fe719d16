"""What a campaign file may hold, and the parts that `mod.toml` has in common with one."""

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
