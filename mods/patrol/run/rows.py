"""The rows that a patrol is made from. Any mod can add one, or replace one by its id."""

from collections.abc import Iterator
from typing import Any, Literal

import attrs

from nyango import Change, Declaration, Words, translated, words

from ..edits import changes_of

Feat = Literal["stages", "koban", "cascade", "upgrades"]


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Edits(Declaration):
    """A row that changes settings."""

    set: dict[str, Any] = attrs.Factory(dict)
    add: dict[str, Any] = attrs.Factory(dict)
    multiply: dict[str, Any] = attrs.Factory(dict)

    def changes(self) -> Iterator[Change]:
        return changes_of(self)


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Level(Edits):
    """What a level of difficulty adds to those below it. The first holds for every patrol."""


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Place(Edits):
    """How the boards of one of the game's places are generated."""


@attrs.frozen(eq=False, repr=False, kw_only=True)
class District(Edits):
    """Three streets and a boss. Its changes are made to the streets."""

    places: tuple[str, ...]
    growth: dict[str, float] = attrs.Factory(dict)
    """Added to settings once more on each street after its first."""


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Boss(Edits):
    """The fight that ends a district. Of several for one district, a run draws one."""

    district: int
    place: str
    board: str
    name: str
    """A text key or plain words, as are all names and notes here."""
    note: str = ""
    icon: str = "icon.enemy"
    needs: tuple[str, ...] = ()
    """It is not drawn while one of these mechanics is off."""


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Drawn(Edits):
    """A part of a street, which is drawn by chance."""

    districts: tuple[int, ...] = ()
    """Where it is drawn; with none given, everywhere."""
    needs: tuple[str, ...] = ()
    weight: float = 1.0
    danger: float = 0.0
    """The further lives that the bot expects to lose to it."""


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Gang(Drawn):
    """The enemies of a street."""


@attrs.frozen(eq=False, repr=False, kw_only=True)
class StreetTwist(Drawn):
    """What is special about a street."""

    icon: str = "icon.dice"
    name: str = ""
    note: str = ""
    twist: str = ""
    """A `[[twist]]` whose rules, changes and note it has, as `MOD:ID`."""


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Deal(Edits):
    """What a choice costs and gives. Its changes last for the rest of the run."""

    name: str = ""
    note: str = ""
    """Words for its changes. The rest is put into words for it."""
    icon: str = ""
    koban: int = 0
    lives: int = 0
    charm: str = ""
    """The id of a designed charm."""
    offers: int = 0
    """How often the player then chooses among new charms."""
    rare: bool = False
    """Whether those are rarer than the district's usual ones."""
    starters: bool = False
    """Whether the player then chooses among one charm of each family."""
    upgrades: int = 0
    gives_up: int = 0
    """How many of their charms the player has to give up."""
    chance: float = 1.0
    """The chance that it gives anything. What it costs is paid anyway."""
    worth: float = 0.0
    """What the bot thinks of its changes, where an ordinary charm is worth 5."""


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Gift(Deal):
    """A deal within a reward, where it needs no id."""

    id: str = ""


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Reward(Drawn):
    """What waits at the end of a street. Its changes are made to that street."""

    icon: str = "icon.dice"
    name: str = ""
    note: str = ""
    gives: Gift = Gift()
    leads_to: Literal["", "shop", "event", "family"] = ""
    """`family` is an offer of charms from the one family that the street shows."""
    event: str = ""
    """The event that it leads to; with none given, one is drawn."""
    when: Literal["street", "before_boss", "boss"] = "street"


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Event(Drawn):
    """A few lines and a choice among deals. With a weight of 0, only a reward leads to it."""

    name: str = ""
    note: str = ""
    choice: tuple[Deal, ...] = attrs.field()

    @choice.validator
    def _have_own_ids(self, _: object, deals: tuple[Deal, ...]) -> None:
        if len({deal.id for deal in deals}) < len(deals):
            raise ValueError(
                translated(
                    "has two choices with one id; rename one",
                    ja="同じ id の選択肢が2つあります。片方の名前を変えてください。",
                )
            )


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Goods(Deal):
    """What every shop sells once, besides charms."""


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Cat(Deal):
    """A cat to go on patrol with, and what it starts with."""

    sprite: str = "cat"
    feat: Feat = "stages"
    goal: int = 0
    """It is locked until one run's `feat` has reached this."""


def text_of(written: str, usual_key: str) -> Words:
    """Returns a row's own key or plain words, or else the line that goes by its id."""
    return words(written or usual_key)
