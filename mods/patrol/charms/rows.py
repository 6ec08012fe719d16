"""The rows that charms are made of. A data mod adds any of them as `[[table.patrol_NAME]]`."""

from typing import Any, Literal, get_args

import attrs

from nyango import Declaration

Family = Literal["yarn", "dash", "sand", "tree", "line", "luck"]
FAMILIES: tuple[Family, ...] = get_args(Family)
BUILDS: tuple[Family, ...] = tuple(family for family in FAMILIES if family != "luck")
"""Luck goes with any of these."""

Event = Literal[
    "start", "second", "step", "still", "paw", "dash", "dash_end", "push", "turn", "stop", "pair",
    "line", "dig", "tree", "pickup", "hit", "stun", "defeat", "hurt", "charm",
]  # fmt: skip
Measure = Literal[
    "nothing", "enemies", "enemies_near", "lives", "koban", "seconds", "sand_beside", "from_rim",
    "link", "target_stunned", "target_heavy",
]  # fmt: skip
Verb = Literal[
    "blast", "strike", "wound", "ghost", "kick", "trap", "stun", "shove", "gather", "slow", "decoy",
    "crumble", "shake", "shield", "haste", "drop", "time", "koban", "heal",
]  # fmt: skip
Power = Literal[
    "", "rebound", "pull", "seek", "sweep", "web", "ram", "slash", "vault", "burrow", "pounce",
    "corner", "gap", "wire", "ward", "echo",
]  # fmt: skip

_POSITIVE = attrs.validators.ge(1)
_NOT_NEGATIVE = attrs.validators.ge(0)


@attrs.frozen(eq=False, repr=False)
class Trigger(Declaration):
    """What sets a charm off. Its text is `patrol.trigger.ID`."""

    event: Event
    family: Family = "luck"
    budget: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    """What a generated charm may spend on results. At 0 only designed charms have it."""
    every: int = attrs.field(default=1, validator=_POSITIVE)
    """It fires on every so many of its events."""
    least: int = 0
    """The least count: the cells of a roll that stops, or which defeat of one attack it is."""
    causes: tuple[str, ...] = ()
    """What must have dealt the hit or the defeat, or the ids of the items that count."""
    rest_ms: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    needs: tuple[str, ...] = ()
    """Mechanics without which it never happens, besides the one that its event needs."""


@attrs.frozen(eq=False, repr=False)
class Condition(Declaration):
    """What must hold as a trigger happens. Its text is `patrol.condition.ID`."""

    measure: Measure
    factor: float = attrs.field(default=1.0, validator=attrs.validators.ge(0.0))
    """Multiplies the trigger's budget. At 0 only designed charms have it."""
    least: int = 0
    most: int = 999
    never_with: tuple[Event, ...] = ()


@attrs.frozen(eq=False, repr=False)
class Result(Declaration):
    """What a charm does. Its texts are `patrol.result.ID` and `patrol.result_name.ID`."""

    verb: Verb
    cost: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    """For each unit, out of the budget. At 0 only designed charms have it."""
    most: int = attrs.field(default=3, validator=_POSITIVE)
    """The most units that a generated charm has. At 1 it cannot be upgraded either."""
    step: int = attrs.field(default=1, validator=[_POSITIVE, attrs.validators.le(99)])
    """What one unit adds to its number, which is `{n}` in its text."""
    reach: int = attrs.field(default=2, validator=_NOT_NEGATIVE)
    """How many cells it extends on every side, where its number does not say."""
    aim: Literal["ahead", "sides", "cross"] = "ahead"
    """Which ways ghost yarn flies."""
    bare: bool = False
    """Whether a crumble of bare ground sets off charms as that of sand does."""
    item: str = ""
    """What it drops."""
    sprite: str = "patrol_charm_fx.spark"
    """What a strike is drawn with."""
    per_stage: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    """How often one charm has it on a stage; 0 is without limit."""
    never_with: tuple[Event, ...] = ()


@attrs.frozen
class Edits:
    """Changes to settings, by key."""

    set: dict[str, Any] = attrs.Factory(dict)
    add: dict[str, Any] = attrs.Factory(dict)
    multiply: dict[str, Any] = attrs.Factory(dict)


@attrs.frozen
class Pact(Edits):
    """Changes and switches for the rest of the run, whether or not the charm is kept."""

    disable: tuple[str, ...] = ()


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Design(Declaration):
    """A designed charm. Its name is the text `patrol.charm.ID`.

    Its rule is put into words by its rows. A power, edits or a pact need `patrol.charm_about.ID`.
    """

    family: Family = "luck"
    rarity: int = attrs.field(default=1, validator=[_POSITIVE, attrs.validators.le(3)])
    worth: float = 4
    """What the bot expects of it alone, from 1 to 10."""
    icon: str = ""
    """Without one it is drawn as a generated charm is."""
    when: str = ""
    condition: str = "always"
    then: dict[str, int] = attrs.Factory(dict)
    """Results, with their units. An upgrade adds one to the first."""
    power: Power = ""
    levels: tuple[int, ...] = ()
    """The power's number at each level, which is `{n}` in its text."""
    held: Edits = attrs.Factory(Edits)
    """In force on each stage, once its board is made. `add` is multiplied by the level's number."""
    for_run: Pact = attrs.Factory(Pact)
    needs: tuple[str, ...] = ()
    """Mechanics without which it is not offered, besides those that its rule needs."""
    set_of: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    """Makes it a set bonus: never offered, but worn while so many of its family are held."""

    @property
    def is_pact(self) -> bool:
        return self.for_run != Pact()

    @property
    def has_text(self) -> bool:
        return bool(self.power) or self.is_pact or self.held != Edits()
