"""Boards on which the cat wears charms, and where nothing happens by chance."""

import sys
from functools import cache
from pathlib import Path

from nyango.testing import Scenario, as_document
from nyango.testing.mod_under_test import ModUnderTest

QUIET = {
    "crow.speed": 0,
    "dog.speed": 0,
    "dog.hp": 5,
    "crow.sight": 0,
    **{f"{name}.drop_rate": 0 for name in ("fishbone", "koban", "matatabi", "milk", "nail")},
    "koban.heavy_drop_rate": 0,
}


@cache
def loaded():
    """The mod and its modules. Other tests import it afresh, so these are kept."""
    mod = ModUnderTest.all_at(Path(__file__).parents[3] / "mods/patrol", [], [])[0]
    mod.rules()
    return mod, dict(sys.modules)


def walled(picture):
    rows = picture.split()
    edge = "#" * (len(rows[0]) + 2)
    return "\n".join([edge, *(f"#{row}#" for row in rows), edge])


def wearing(names, picture, changes=None, seed=1):
    """Defeating every enemy ends nothing, so that what follows can be seen."""
    values = {**QUIET, "patrol.charms.given": names, **(changes or {})}
    document = as_document(walled(picture), values, disable=["wipeout"], seed=seed)
    return Scenario(document, loaded()[0])


def picture_of(world):
    return " ".join(row[1:-1] for row in world.rows()[1:-1])


def code(module="charms"):
    return loaded()[1][f"nyango_mods.patrol.{module}"]
