"""What a `[[medal]]`, a `[[statistic]]`, a `[[coat]]` and a `[[collar]]` may hold."""

from typing import Any, Literal

import attrs

from nyango.engine.assets.library import parse_colour
from nyango.engine.files.messages import tr
from nyango.engine.files.structure import at_least_one
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.engine.modding.manifest.models import Named

ANY_MODE = "*"
Tier = Literal["bronze", "silver", "gold"]
Keeping = Literal["sum", "most", "least"]


def _colours(_: object, field: object, written: list[str]) -> None:
    for colour in written or [""]:
        if not parse_colour(colour):
            raise ValueError(tr('write the colour {name} as "#rrggbb"', name=repr(colour[:20])))


@attrs.frozen(kw_only=True)
class FeatRow(Named):
    """Something to watch a run for. `if` and `unless` are written as in a rule."""

    when: str
    """The event."""
    amount: Any = 1
    """An amount, worked out each time that the event comes and the conditions hold."""
    name: str = ""
    """A text key or plain words. By default, the text `medal.ID` or `statistic.ID`."""
    icon: str = ""
    """A sprite of 16×16 pixels."""
    mode: str = DEFAULT_MODE
    """The mode whose runs count, or `*` for all."""
    difficulties: list[str] = attrs.Factory(list)
    """Those on which a run counts; with none given, all."""
    needs: list[str] = attrs.Factory(list)
    """Mechanics and mods that must be on."""
    allows: list[str] = attrs.Factory(list)
    """Further mods that may be on."""
    any_rules: bool = False
    """Whether a run counts whatever its settings, mechanics, mods and first stage."""


@attrs.frozen(kw_only=True)
class MedalRow(FeatRow):
    """A medal. It is earned when its `amount` reaches its `goal`."""

    goal: int = attrs.field(default=1, validator=at_least_one)
    """Above 1, the best amount so far is shown as progress."""
    tier: Tier = "bronze"
    """Its metal."""
    about: str = ""
    """What it takes: a text key or plain words. By default, the text `medal_about.ID`."""


@attrs.frozen(kw_only=True)
class StatisticRow(FeatRow):
    """A number that is kept for the stage, the run and the profile. With a `group`, it is shown."""

    mode: str = ANY_MODE
    """The mode whose runs count, or `*` for all."""
    any_rules: bool = True
    """Whether a run counts whatever its settings, mechanics, mods and first stage."""
    keep: Keeping = "sum"
    """What is kept of its amounts."""
    reset: dict[str, Any] = attrs.Factory(dict)
    """A `when`, with any `if` and `unless`, at which `stage.ID` starts again."""
    group: str = ""
    """Its heading on the page of statistics: a text key or plain words."""
    unit: Literal["", "seconds"] = ""
    """With `seconds`, it is shown as a time."""


@attrs.frozen(kw_only=True)
class GarmentRow(Named):
    """A coat or a collar."""

    colours: list[str] = attrs.field(validator=_colours)
    """Each as `#rrggbb`. A coat's are its fur, highlights, stripes, bib and the bib's shade, and
    those that it leaves out stay. A collar's repeat along it.
    """
    name: str = ""
    """A text key or plain words. By default, the text `coat.ID` or `collar.ID`."""
    medal: str = ""
    """The medal that unlocks it."""
    medals: int = 0
    """How many medals of any kind it takes."""
