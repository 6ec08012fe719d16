"""The menu that opens a patrol: which cat goes."""

from collections.abc import Iterator

from nyango import Choice, MenuStage, words

from ..run import cats, deals
from ..run.logbook import Feats
from ..run.route import Route, stop_next
from ..run.rows import Cat


def choices(menu: MenuStage) -> Iterator[Choice]:
    run, best = menu.run, menu.run.stored(Feats).best
    rows = run.rules.table(Cat).values()
    run.state(Route).locked = locked = [cat.id for cat in rows if not cats.is_open(cat, best)]
    for cat in rows:
        is_open = cat.id not in locked
        yield Choice(
            cat.id,
            cats.name(cat),
            lambda _, cat=cat: stop_next(run, *cats.start_with(run, cat)),  # type: ignore[misc]
            "" if is_open else f"{best.get(cat.feat, 0)}/{cat.goal}",
            deals.about(run, cat) if is_open else words("patrol.locked", feat=cats.feat(cat)),
            cat.icon or "icon.cat",
            enabled=is_open,
            badges=cats.badges(run.rules, cat) if is_open else ("score_icon.lock",),
        )
