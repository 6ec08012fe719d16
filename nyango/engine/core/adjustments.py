"""Changes to settings, and switches, that are made in play."""

import inspect
from collections.abc import Collection
from typing import Any, Literal

import attrs

from nyango.engine.core.faults import mod_of
from nyango.engine.core.plugin import Declaration
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change
from nyango.engine.core.state import state
from nyango.engine.files.errors import BadInput, Origin, unknown
from nyango.engine.files.messages import tr

MOST_ADJUSTMENTS = 10_000


@attrs.frozen(eq=False, repr=False)
class RuleSwitch(Declaration):
    """The id of a written rule that can be switched, and whether it starts on."""

    on: bool = True


@attrs.frozen
class Adjustment:
    """One change to a setting, or one switch of a mechanic, a mod or a written rule."""

    key: str
    operation: Literal["set", "add", "multiply", "switch"]
    value: Any
    by: str = ""
    """The mod that made it."""

    def __str__(self) -> str:
        if self.operation == "switch":
            return f"{self.key} {'on' if self.value else 'off'}"
        sign = {"set": "=", "add": "+", "multiply": "*"}[self.operation]
        return f"{self.key} {sign}{self.value}".replace("+-", "-")

    def checked(self, rules: Rules) -> "Adjustment":
        """Returns it with its key normalised, or raises BadInput if it is invalid."""
        if self.operation != "switch":
            return attrs.evolve(self, key=self.as_change(rules).key)
        if (name := self.key.strip().lower()) not in (known := switchable(rules)):
            raise BadInput(unknown("mechanic, mod or rule", self.key, known))
        return attrs.evolve(self, key=name, value=bool(self.value))

    def as_change(self, rules: Rules) -> Change:
        assert self.operation != "switch"
        return rules.schema.checked(
            Change(self.key, self.value, self.operation, (), Origin(), self.by)
        )


@state
class Adjustments:
    """Those that are in force on a run or on a stage, the oldest first."""

    made: list[Adjustment] = attrs.Factory(list)

    def add(self, adjustment: Adjustment) -> None:
        if adjustment.operation in ("set", "switch"):  # Nothing earlier matters any more.
            self.made = [each for each in self.made if each.key != adjustment.key]
        if len(self.made) == MOST_ADJUSTMENTS:
            raise OverflowError(
                tr(
                    "more than {most} changes to settings are in force; use `set`",
                    most=f"{MOST_ADJUSTMENTS:,}",
                )
            )
        self.made.append(adjustment)

    def switches(self) -> dict[str, bool]:
        return {each.key: each.value for each in self.made if each.operation == "switch"}

    def switchers(self) -> set[str]:
        """Returns the mods that have switched something off, and stay on even if they need it."""
        return {each.by for each in self.made if each.operation == "switch" and not each.value}

    def applied_to(self, rules: Rules) -> Rules:
        """Returns the rules with these switches and changes."""
        if not self.made:
            return rules
        # A file may name anything, and a mod may have lost a setting since.
        off = switchable(rules).intersection(n for n, on in self.switches().items() if not on)
        changes = (e for e in self.made if e.operation != "switch" and e.key in rules.schema)
        return rules.without(off, self.switchers()).with_changes(
            each.as_change(rules) for each in changes
        )

    def forget(self, mods: Collection[str]) -> None:
        self.made = [each for each in self.made if each.by not in mods]


def switchable(rules: Rules) -> set[str]:
    return {*(each.id for each in rules.known if each.kind != "core"), *rules.table(RuleSwitch)}


def calling_mod() -> str:
    """Returns the mod whose code is running, if any."""
    frame = inspect.currentframe()
    while frame and not mod_of(frame.f_globals.get("__name__")):
        frame = frame.f_back
    return mod_of(frame.f_globals["__name__"]) if frame else ""
