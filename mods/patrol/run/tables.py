"""Declares the tables of a patrol's rows, and checks what each row names."""

from collections.abc import Iterable, Iterator

from nyango import BadInput, Change, Declaration, Rules, Table, Twist, translated, unknown

from .. import charms
from .rows import (
    Boss,
    Cat,
    Deal,
    District,
    Drawn,
    Edits,
    Event,
    Gang,
    Goods,
    Level,
    Place,
    Reward,
    StreetTwist,
)

Problems = Iterator[tuple[str, str]]


def check(row: Edits, rules: Rules) -> Problems:
    """Yields each key of a row that names something unknown, with what is wrong."""
    for change in row.changes():
        yield from _setting(change.operation, change, rules)
    if isinstance(row, Drawn | Boss):
        yield from _named("needs", "mechanic", row.needs, [each.id for each in rules.known])
    match row:
        case Deal(charm=charm) if charm:
            yield from _named(
                "charm", translated("charm", ja="お守り"), [charm], charms.designs(rules)
            )
        case District():
            yield from _rows(
                "places", translated("place", ja="場所"), row.places or [""], Place, rules
            )
            for key, amount in row.growth.items():
                yield from _setting("growth", Change(key, amount, "add"), rules)
        case StreetTwist(twist=twist) if twist:
            yield from _rows("twist", "twist", [twist], Twist, rules)
        case Event():
            for deal in row.choice:
                yield from (("choice", problem) for _, problem in check(deal, rules))
        case Reward():
            yield from (("gives", problem) for _, problem in check(row.gives, rules))
            yield from _rows("event", "event", filter(None, [row.event]), Event, rules)


def _setting(key: str, change: Change, rules: Rules) -> Problems:
    try:
        rules.schema.checked(change)
    except BadInput as error:
        yield key, str(error)


def _rows(
    key: str, what: str, names: Iterable[str], kind: type[Declaration], rules: Rules
) -> Problems:
    return _named(key, what, names, rules.table(kind))


def _named(key: str, what: str, names: Iterable[str], known: Iterable[str]) -> Problems:
    return ((key, unknown(what, name, known)) for name in names if name not in known)


TABLES = (
    Table("patrol_level", Level, check=check),
    Table("patrol_place", Place, check=check),
    Table("patrol_district", District, check=check),
    Table("patrol_boss", Boss, check=check),
    Table("patrol_gang", Gang, check=check),
    Table("patrol_twist", StreetTwist, check=check),
    Table("patrol_reward", Reward, check=check),
    Table("patrol_event", Event, check=check),
    Table("patrol_goods", Goods, check=check),
    Table("patrol_cat", Cat, check=check),
)
