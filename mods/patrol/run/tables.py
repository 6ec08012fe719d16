"""Declares the tables of a patrol's rows, and checks what each row names."""

from nyango import Change, Rules, Table, Twist, translated

from .. import charms
from ..problems import Problems, refused_change, unknown_names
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


def check(row: Edits, rules: Rules) -> Problems:
    """Yields each key of a row that names something unknown, with what is wrong."""
    for change in row.changes():
        yield from refused_change(change.operation, change, rules)
    if isinstance(row, Drawn | Boss):
        yield from unknown_names("needs", "mechanic", row.needs, rules.plugins)
    match row:
        case Deal(charm=charm) if charm:
            what = translated("charm", ja="お守り")
            yield from unknown_names("charm", what, [charm], charms.designs(rules))
        case District():
            what = translated("place", ja="場所")
            yield from unknown_names("places", what, row.places or [""], rules.table(Place))
            for key, amount in row.growth.items():
                yield from refused_change("growth", Change(key, amount, "add"), rules)
        case StreetTwist(twist=twist) if twist:
            yield from unknown_names("twist", "twist", [twist], rules.table(Twist))
        case Event():
            for deal in row.choice:
                yield from (("choice", problem) for _, problem in check(deal, rules))
        case Reward():
            yield from (("gives", problem) for _, problem in check(row.gives, rules))
            named = filter(None, [row.event])
            yield from unknown_names("event", "event", named, rules.table(Event))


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
