"""A screen that a plugin adds, with no code for input."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, Literal

import attrs

from nyango.engine.core.faults import ModFault
from nyango.engine.core.plugin import Declaration, mod_part
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.core.type_checks import MAX_RETURNED, conforms, wrong_return
from nyango.engine.files.messages import tr
from nyango.engine.view.drawables import Drawable
from nyango.engine.view.menu import Row

ROWS_OFFERED = ("storage", "records")
PICTURE_OFFERED = (*ROWS_OFFERED, "size", "now")


@attrs.frozen(eq=False, repr=False)
class Page(Declaration):
    """A screen that is reached from the title, the pause menu or a result. Its name is `page.ID`.

    Both functions are given `(rules, stage)`, where `stage` is None on the title screen. Each may
    also name the arguments `storage` and `records`. Neither may change the stage, as only commands
    are recorded.
    """

    rows: Callable[..., Iterable[Row]]
    """Asked again after each choice. What a choice changes in `storage` is kept."""
    where: Literal["title", "pause", "result"] = "title"
    """One for the `result` opens as a run ends, and takes the place of the report on points."""
    picture: Callable[..., Iterable[Drawable]] | None = None
    """Draws above the rows on each frame, from (0, 0). It may name `size`, and `now` in ticks."""
    height: int = 120
    """The picture's height in pixels, 160 at most. Its width is at least 220."""
    mode: str = ""
    """The one mode that it belongs to. That mode's front page then stands in for the title."""
    icon: str = "icon.mod"

    def __attrs_post_init__(self) -> None:
        for function, offered in ((self.rows, ROWS_OFFERED), (self.picture, PICTURE_OFFERED)):
            if callable(function) and not _can_take(function, offered):
                message = tr(
                    "a page's function takes (rules, stage), and then any of {names}",
                    names=", ".join(offered),
                )
                raise TypeError(message)

    def rows_for(self, rules: Rules, stage: Stage | None, **offered: object) -> list[Row]:
        rows = _call(self.rows, rules, stage, offered)
        expected = tr("a list of Row, whose `activate` takes nothing and `adjust` one number")
        rows = self._checked(rules, self.rows, rows, list[Row], expected)
        calls = [(row.activate, ()) for row in rows] + [(row.adjust, (1,)) for row in rows]
        if not all(_accepts(function, *given) for function, given in calls if function):
            raise self._wrong(rules, self.rows, rows, expected)
        return list(rows)

    def picture_for(self, rules: Rules, stage: Stage | None, **offered: object) -> list[Drawable]:
        picture = _call(self.picture, rules, stage, offered) if self.picture else []
        return self._checked(
            rules, self.picture, picture, list[Drawable], tr("a list of drawables")
        )

    @property
    def changes_storage(self) -> bool:
        return "storage" in _further_arguments(self.rows)

    def _checked(
        self, rules: Rules, function: object, result: Any, kind: object, expected: str
    ) -> list[Any]:
        if not conforms(result, kind):
            raise self._wrong(rules, function, result, expected)
        return list(result)

    def _wrong(self, rules: Rules, function: object, result: object, expected: str) -> ModFault:
        owner = next(each for each in rules.known if self in each.declarations)
        return wrong_return(mod_part(owner.id), function, result, expected)


def _can_take(function: Callable[..., object], offered: Sequence[str]) -> bool:
    named = {name: None for name in _further_arguments(function) if name in offered}
    return _accepts(function, None, None, **named)


def _accepts(function: Callable[..., object], *given: object, **named: object) -> bool:
    try:
        inspect.signature(function).bind(*given, **named)
    except (TypeError, ValueError) as error:
        return isinstance(error, ValueError)  # Some of Python's own functions have no signature.
    return True


def _call(
    function: Callable[..., Any], rules: Rules, stage: Stage | None, offered: dict[str, object]
) -> Any:
    named = {name: offered[name] for name in _further_arguments(function) if name in offered}
    result = function(rules, stage, **named)
    return list(islice(result, MAX_RETURNED + 1)) if isinstance(result, Iterator) else result


def _further_arguments(function: Callable[..., object]) -> list[str]:
    """Returns those after `rules` and `stage`, which may be called anything."""
    return list(inspect.signature(function).parameters)[2:]
