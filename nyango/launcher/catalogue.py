"""The catalogue that the game loads mods from: the engine's, which also checks their medals."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import Problem
from nyango.engine.modding.loading.catalogue import Catalogue

if TYPE_CHECKING:
    from nyango.engine.modding.discovery.mod import Mod


def game_catalogue(folders: Sequence[Path], home: Path | None = None) -> Catalogue:
    return Catalogue(folders, home, checks=[_medal_problems])


def _medal_problems(mod: "Mod", rules: Rules) -> Iterator[Problem]:
    if mod.document and mod.has_medals:
        from nyango.medals.checks import problems_of  # It is slow to import, and few mods need it.

        yield from problems_of(mod.document, mod.id, rules)
