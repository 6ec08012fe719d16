"""The state of a patrol: its street, the menus that are due, and its settings."""

from collections.abc import Iterator
from typing import Literal

import attrs

from nyango import Change, Lives, Random, Rules, Run, Values, derive_seed, state

from ..charms import Charm
from ..config import Settings
from .rows import District, Level

MODE = "patrol"
DISTRICT_STAGES = 4
"""Three streets and a boss."""
LEVELS = ("cat", "level_2", "level_3", "level_4", "level_5")
"""The first has the id of every mode's usual difficulty."""


@attrs.frozen
class Street:
    """A way on, as the ids of its rows."""

    place: str = ""
    gang: str = ""
    twist: str = ""
    reward: str = ""
    family: str = ""


@attrs.frozen
class Stop:
    """A menu that is due."""

    kind: Literal["cat", "streets", "offer", "swap", "upgrade", "give_up", "shop", "event"]
    subject: str = ""
    """An offer's family, or an event's id."""
    rare: bool = False
    charm: Charm | None = None
    """What a swap makes room for."""
    price: int = 0
    """What that charm costs, if the player goes through with it."""


@state
class Route:
    cat: str = ""
    street: Street = Street()
    """The one that was chosen last."""
    stops: list[Stop] = attrs.Factory(list)
    """The menus that are due, the next one first."""
    stops_made: int = 0
    """How many menus there have been since the last stage."""
    cleared: int = 0
    met: list[str] = attrs.Factory(list)
    """The twists and events that it has been through, which do not come again while others can."""
    seen: list[str] = attrs.Factory(list)
    """The keys of the charms that it has been shown."""
    most_koban: int = 0
    upgrades: int = 0
    locked: list[str] = attrs.Factory(list)
    """The cats that were locked as it began."""


def district_number(stage: int) -> int:
    return (stage - 1) // DISTRICT_STAGES + 1


def district_of(rules: Rules, stage: int) -> District:
    districts = list(rules.table(District).values())
    return districts[min(district_number(stage), len(districts)) - 1]


def is_boss(stage: int) -> bool:
    return stage % DISTRICT_STAGES == 0


def last_stage(rules: Rules) -> int:
    return DISTRICT_STAGES * len(rules.table(District))


def level_changes(rules: Rules) -> Iterator[Change]:
    """Yields the changes of the chosen level, and of those below it."""
    chosen = str(rules.values(0).value("cat.difficulty")).strip().lower()
    for name in LEVELS[: LEVELS.index(chosen) + 1 if chosen in LEVELS else 1]:
        yield from rules.table(Level)[name].changes()


def values_of(run: Run) -> Values:
    """Returns the settings that hold between stages."""
    return run.rules.values(run.stage, level_changes(run.rules))


def settings_of(run: Run) -> Settings:
    config: Settings = values_of(run)[Settings]
    return config


def lives_of(run: Run) -> int:
    return run.state(Lives).left or int(values_of(run).value("cat.lives"))


def most_lives(run: Run) -> int:
    return int(values_of(run).value("cat.most_lives"))


def menu_random(run: Run, *names: object) -> Random:
    """Returns a random stream for this menu. One seed thus deals alike whatever went before."""
    return Random(derive_seed(run.seed, run.stage, run.state(Route).stops_made, *names))


def stop_next(run: Run, *stops: Stop) -> None:
    """Puts menus straight after the one that is open."""
    run.state(Route).stops[1:1] = stops


def note_seen(run: Run, *shown: Charm) -> None:
    seen = run.state(Route).seen
    seen += [key for key in dict.fromkeys(charm.key for charm in shown) if key not in seen]
