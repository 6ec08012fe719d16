"""The menus between a patrol's stages."""

from nyango import Run

from ..run.route import Route, district_of
from . import cats, events, offers, shop, streets
from .frame import Menu

__all__ = ["Menu", "open_next"]

CHOICES = {
    "cat": cats.choices,
    "streets": streets.choices,
    "offer": offers.new_charms,
    "swap": offers.room,
    "upgrade": offers.upgrades,
    "give_up": offers.losses,
    "shop": shop.choices,
    "event": events.choices,
}
CARDS = ("cat", "streets", "offer", "event")


def open_next(run: Run) -> Menu:
    """Returns the menu of the first stop that is due."""
    route = run.state(Route)
    kind = route.stops[0].kind
    scene = route.street.place or district_of(run.rules, run.stage).places[0]
    return Menu.of(
        run, f"patrol_{kind}", CHOICES[kind], cards=kind in CARDS, scene=scene, music="patrol"
    )
