"""An event or a nap: a few lines, and a choice among deals."""

from collections.abc import Iterator

from nyango import Choice, MenuStage

from ..run.rows import Event, text_of
from .frame import Menu, deal_choice, stop_of


def choices(menu: MenuStage) -> Iterator[Choice]:
    assert isinstance(menu, Menu)
    if not (event := menu.rules.table(Event).get(stop_of(menu).subject)):
        return
    key = f"patrol.event.{event.id}"
    menu.heading, menu.text = text_of(event.name, f"{key}.name"), text_of(event.note, f"{key}.note")
    for deal in event.choice:
        yield deal_choice(menu.run, deal, text_of(deal.name, f"{key}.{deal.id}"))
