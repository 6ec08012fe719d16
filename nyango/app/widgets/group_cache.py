"""Keeps drawables as groups, so that what has not changed is neither laid out nor packed again."""

from collections.abc import Callable, Iterable

from nyango.engine.view.drawables import Drawable, Group


class GroupCache:
    """Holds the latest group of each function that draws."""

    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, Group]] = {}

    def __call__(
        self, make: Callable[..., Iterable[Drawable]], *given: object, reads: object = None
    ) -> Group:
        """Returns what `make(*given)` draws. `reads` is whatever else that depends on."""
        kept = self._kept.get(make)
        if kept is None or kept[0] != (given, reads):
            kept = self._kept[make] = (given, reads), Group(list(make(*given)))
        return kept[1]
