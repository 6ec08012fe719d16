"""The words and the icon of a medal, a statistic, a coat or a collar."""

from typing import TYPE_CHECKING, Any

from nyango.engine.view.drawables import Words, words

if TYPE_CHECKING:
    from nyango.medals.book import Entry

PLAIN_ICON = "menu_icon.star"


def name_of(entry: "Entry[Any]") -> Words:
    return Words(entry.row.name or f"{entry.kind}.{entry.row.id}")


def about_of(medal: "Entry[Any]") -> Words:
    return words(medal.row.about or f"medal_about.{medal.row.id}", goal=medal.row.goal)


def icon_of(entry: "Entry[Any]") -> str:
    return str(entry.row.icon or PLAIN_ICON)
