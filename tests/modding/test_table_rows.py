"""The rows that a recording carries, read by later code."""

import attrs

from nyango import Declaration, Table
from nyango.engine.core.plugin import Plugin
from nyango.engine.modding.loading.table_rows import with_rows


@attrs.frozen(eq=False, repr=False)
class Prize(Declaration):
    points: int = 1
    added_since: int = 0


def test_a_row_stays_the_same_object_when_its_type_has_gained_a_key():
    same, changed = Prize("same"), Prize("changed", points=5)
    recorded = {"prize": [{"id": "same", "points": 1}, {"id": "changed", "points": 2}]}
    plugin = Plugin("mod", "code", declarations=(same, changed))
    first, second = with_rows(plugin, {"prize": Table("prize", Prize)}, [], recorded).declarations
    assert first is same and (second.id, second.points) == ("changed", 2)
