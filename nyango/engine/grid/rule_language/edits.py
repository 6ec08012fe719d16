"""The changes to settings, and the switches, that a written rule makes in play."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import attrs

from nyango.engine.core.adjustments import Adjustment
from nyango.engine.grid.rule_language.amounts import Amount
from nyango.engine.grid.rule_language.vocabulary import Moment


@attrs.frozen(kw_only=True)
class EditsRow:
    """`for_run` and `for_stage` take these keys. A rule is switched by its `id`."""

    set: dict[str, Any] = attrs.Factory(dict)
    """Gives settings new values. A number may be an amount."""
    add: dict[str, Any] = attrs.Factory(dict)
    """Adds amounts to settings."""
    multiply: dict[str, Any] = attrs.Factory(dict)
    """Multiplies settings by amounts."""
    enable: list[str] = attrs.Factory(list)
    """Mechanics, mods and rules to switch on."""
    disable: list[str] = attrs.Factory(list)
    """Mechanics, mods and rules to switch off."""


class RuleEdits(NamedTuple):
    """An `EditsRow` that has been read. Each value for a number is still an `Amount`."""

    adjustments: tuple[Adjustment, ...]

    def worked_out(self, moment: Moment) -> Iterator[Adjustment]:
        """Yields the adjustments, with their amounts as they come to now."""
        for each in self.adjustments:
            value = each.value
            if isinstance(value, Amount):
                value = moment.value(value)
                if each.operation == "set":
                    value = moment.world.rules.schema[each.key].nearest(value)
            yield attrs.evolve(each, value=value)
