"""Calls a hook's implementations directly, for the few hooks that come on every step."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

import pluggy


class DirectCalls(dict[str, Callable[..., Any]]):
    """For each hook, a function that answers as it does, given its spec's arguments in order.

    That is quicker, as pluggy looks at each name and option again on every call.
    """

    def __init__(self, hooks: pluggy.HookRelay) -> None:
        self._hooks = hooks

    def __missing__(self, name: str) -> Callable[..., Any]:
        self[name] = call = _direct_call(getattr(self._hooks, name))
        return call


def _direct_call(hook: pluggy.HookCaller) -> Callable[..., Any]:
    assert hook.spec
    names, listeners = hook.spec.argnames, hook.get_hookimpls()[::-1]
    if any(each.wrapper or each.hookwrapper for each in listeners):
        return lambda *args: hook(**dict(zip(names, args, strict=True)))
    calls = [(each.function, _picker(names, each.argnames)) for each in listeners]

    def first_answer(*args: object) -> object:
        for function, pick in calls:
            if (answer := function(*(pick(args) if pick else args))) is not None:
                return answer
        return None

    def all_answers(*args: object) -> list[object]:
        answers = []
        for function, pick in calls:
            if (answer := function(*(pick(args) if pick else args))) is not None:
                answers.append(answer)
        return answers

    return first_answer if hook.spec.opts["firstresult"] else all_answers


def _picker(given: Sequence[str], wanted: Sequence[str]) -> Callable[[Any], Any] | None:
    """Returns a function that takes the `wanted` arguments out of those `given`, if they differ."""
    if wanted == given:
        return None
    places = [given.index(name) for name in wanted]
    if len(places) > 1:
        return itemgetter(*places)
    # One index alone would give the argument itself, and not a tuple.
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))
