"""Finds the mod behind an error that has no mod in its traceback, by replaying without each."""

from bisect import bisect_left
from collections.abc import Callable, Iterable

from nyango.engine.core.faults import CONTAINED, Fault, blame, describe
from nyango.engine.core.plugin import Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr


def mods_of(rules: Rules) -> dict[str, Plugin]:
    return {p.id: p for p in rules.plugins.values() if p.is_mod}


def fault_of(mod: Plugin, error: BaseException) -> Fault:
    if isinstance(error, BadInput):
        return Fault(mod.id, Origin(mod.source), str(error))
    return Fault(
        mod.id,
        Origin(mod.source),
        tr("it left the game in an invalid state ({error})", error=describe(error)),
    )


def culprit(mods: Iterable[Plugin], play_without: Callable[[list[str]], object]) -> Plugin | None:
    """Returns the mod whose removal ends the error.

    It bisects over ever longer lists of mods to leave out, so it also finds one of several
    culprits, in a logarithmic number of replays.
    """
    # Code before data, and a mod before those that it may require, which would take it along.
    suspects = list(mods)[::-1]
    suspects.sort(key=lambda mod: mod.kind)

    def ends_error(place: int) -> bool:
        try:
            play_without([mod.id for mod in suspects[: place + 1]])
        except CONTAINED as error:
            return blame(error) is not None  # That is another fault, which has its own name.
        return True

    place = bisect_left(range(len(suspects)), True, key=ends_error)
    return suspects[place] if place < len(suspects) else None
