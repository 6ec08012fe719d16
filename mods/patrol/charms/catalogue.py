"""The designed charms, by family."""

from typing import Any

from .rows import Design, Edits, Family, Pact


def _of(family: Family, name: str, rarity: int, worth: float, **keys: Any) -> Design:
    icon = f"patrol_charm.{name}"
    return Design(id=name, family=family, rarity=rarity, worth=worth, icon=icon, **keys)


def _set(family: Family, **keys: Any) -> Design:
    icon = f"patrol_pouch.{family}"
    return Design(id=f"{family}_set", family=family, worth=6, icon=icon, set_of=3, **keys)


YARN, DASH, TREE, LINE = ("yarn",), ("dash",), ("tree",), ("align",)

DESIGNS = (
    _of("yarn", "boomerang", 1, 5, power="rebound", levels=(2, 3, 5), needs=YARN),
    _of("yarn", "scissors", 3, 6.5, when="yarn_hit", then={"ghost_sides": 1}),
    _of("yarn", "fishing_rod", 1, 5, power="pull", levels=(6, 9, 14), needs=YARN),
    _of("yarn", "compass", 3, 6, power="seek", levels=(2, 4, 7), needs=YARN),
    _of("yarn", "broom", 1, 5.5, power="sweep", levels=(1, 2, 3), needs=YARN),
    _of("yarn", "pinwheel", 2, 5.5, when="stop", then={"ghost_cross": 1}),
    _of("yarn", "spider", 1, 4.5, power="web", levels=(2, 3, 5), needs=YARN),
    _of("yarn", "handball", 2, 5.5, when="quick_paw", then={"ghost": 1}),
    _of("yarn", "comet", 1, 5, when="long_roll", then={"blast": 3}),
    _of("yarn", "drum", 2, 5.5, when="push", then={"kick": 1}),
    _of(
        "yarn", "iron_ball", 1, 5, levels=(2, 3, 4), when="yarn_hit", then={"shove": 1},
        held=Edits(add={"yarn.damage": 1}, multiply={"yarn.speed": 0.6}),
    ),
    _of(
        "yarn", "toy_train", 2, 5, when="turn", then={"ghost_cross": 2}, needs=("tracks",),
        for_run=Pact(add={"tracks.conveyors": 9}),
    ),
    _of(
        "dash", "ram", 1, 4.5, power="ram", levels=(1, 2, 3), needs=DASH,
        held=Edits(add={"dash.cells": 1}),
    ),
    _of("dash", "sickle", 3, 6.5, power="slash", levels=(1, 2, 3), needs=DASH),
    _of("dash", "caltrops", 2, 5.5, when="dash", then={"trap": 3}),
    _of("dash", "scarecrow", 1, 4, when="dash", then={"decoy": 2, "trap": 1}),
    _of("dash", "clogs", 2, 6, when="dash_end", then={"blast": 2, "shove": 1}),
    _of("dash", "fan", 2, 4.5, when="defeat", then={"haste": 2}),
    _of(
        "dash", "feather", 1, 5, power="vault", levels=(2, 4, 8), when="dash_end",
        then={"ghost_cross": 1},
    ),
    _of("dash", "sweater", 2, 5.5, when="walk", then={"lightning": 2}),
    _of(
        "dash", "skates", 1, 4.5, when="dash", then={"ghost": 3},
        held=Edits(add={"dash.cells": 11}, multiply={"dash.rest_ms": 0.5}),
    ),
    _of("sand", "firesand", 2, 6, when="dig", then={"blast": 1}),
    _of(
        "sand", "rake", 1, 4.5, when="dig", condition="by_paw",
        then={"landslide": 1, "stun_near": 1},
    ),
    _of("sand", "goggles", 1, 5, power="burrow", when="third_dig", then={"blast": 2}),
    _of("sand", "mallet", 1, 4.5, when="stop", then={"crumble": 2, "shove": 1}),
    _of("sand", "shovel", 2, 6, when="dig", then={"ghost_cross": 1}),
    _of("sand", "antlion", 1, 5.5, when="third_dig", then={"trap": 3}),
    _of("sand", "sieve", 1, 4, when="third_dig", then={"nails": 1}),
    _of(
        "sand", "powder_keg", 2, 4.5, when="third_defeat", then={"blast": 2}, needs=("bomb_yarn",),
        for_run=Pact(add={"bomb_yarn.count": 3}, set={"bomb_yarn.hurts_cat": True}),
    ),
    _of("tree", "acorn", 1, 6, when="tree", then={"acorn": 3}),
    _of("tree", "temple_bell", 1, 4.5, when="tree", then={"stun_all": 3}),
    _of("tree", "woodpecker", 1, 5, when="stop", then={"shake": 2}),
    _of("tree", "tapir", 1, 5.5, when="stun", then={"wound": 1}),
    _of(
        "tree", "cat_paw", 1, 4.5, power="pounce", levels=(3, 4, 6), needs=TREE,
        held=Edits(add={"tree.stun_ms": 500}),
    ),
    _of(
        "tree", "icicle", 2, 5, when="defeat", condition="stunned",
        then={"stun_near": 2, "blast": 1},
    ),
    _of("tree", "conch", 2, 4.5, when="paw", then={"stun_wide": 3}),
    _of("tree", "whirlpool", 1, 4.5, when="stop", then={"gather": 1, "blast": 1}),
    _of("line", "corner", 3, 6, power="corner", when="line", then={"koban": 2}),
    _of("line", "bridge", 2, 5.5, power="gap", when="pair", then={"ghost_cross": 1}),
    _of("line", "clappers", 1, 4.5, when="pair", then={"stun_all": 3}),
    _of("line", "sacred_rope", 2, 5, power="wire", levels=(6, 9, 14), needs=YARN),
    _of("line", "rice_cake", 3, 5, when="line", then={"heal": 1, "koban": 2}),
    _of("line", "skyrocket", 2, 6, when="pair", then={"rocket": 2}),
    _of("line", "knot", 2, 5, when="pair", then={"churu": 1}),
    _of(
        "line", "basket", 1, 5, when="pair", then={"kick": 2}, needs=LINE,
        for_run=Pact(add={"yarn.fewest": 3, "yarn.most": 3}),
    ),
    _of("luck", "umbrella", 3, 5.5, power="ward", levels=(20, 14, 9)),
    _of("luck", "chestnut", 1, 5, when="bristle", condition="crowded", then={"blast": 2}),
    _of("luck", "beckoning_cat", 1, 5, when="pickup", then={"lightning": 2, "koban": 1}),
    _of("luck", "thunder", 3, 6.5, when="defeat", then={"lightning": 1}),
    _of("luck", "wind_chime", 2, 5, when="charm", then={"ghost_cross": 1}),
    _of("luck", "mirror", 2, 4.5, power="echo", levels=(3, 2, 1)),
    _of(
        "luck", "full_moon", 2, 5, when="third_defeat", then={"slow": 1},
        for_run=Pact(disable=("clock",), multiply={"crow.speed": 1.1, "dog.speed": 1.1}),
    ),
    _of(
        "luck", "axe", 2, 5.5, when="stop", condition="by_wall", then={"blast": 2}, needs=YARN,
        for_run=Pact(disable=TREE, add={"yarn.damage": 1}),
    ),
    _of(
        "luck", "stone_statue", 2, 5, when="still", condition="close",
        then={"lightning": 3, "shove": 1}, for_run=Pact(disable=DASH),
    ),
    _set("yarn", when="fourth_push", then={"kick": 1}),
    _set(
        "dash", when="dash_end", then={"lightning": 2}, held=Edits(multiply={"dash.rest_ms": 0.5})
    ),
    _set("sand", when="scrape", then={"lightning": 1, "scrape": 1}),
    _set("tree", when="stun", then={"wound": 1}, held=Edits(multiply={"tree.rest_ms": 0.6})),
    _set("line", when="pair", then={"rocket": 3}),
)  # fmt: skip
