"""The modes that come with the game, and what each needs switched on."""

from functools import cache

from nyango.engine.core.graph import reachable
from nyango.engine.files.documents import Document
from nyango.engine.files.folders import shipped
from nyango.engine.modding.loading.catalogue import Catalogue


@cache
def bundled_modes() -> tuple[str, ...]:
    """Returns their ids, which are also their mods'. It looks for no mod."""
    return tuple(Document.read(shipped("assets") / "shipped-mods.toml").data.get("modes", ()))


def needs_of(mode_id: str, catalogue: Catalogue) -> set[str]:
    """Returns a bundled mode's mod, with every mod and mechanic that it requires."""
    requires = {plugin.id: list(plugin.requires) for plugin in catalogue.built_in}
    requires |= {name: [each.id for each in mod.requires] for name, mod in catalogue.mods.items()}
    needed = reachable({mode_id}, lambda name: requires.get(name, ()))
    return needed & {*catalogue.mechanics, *catalogue.mods}


def extras_of(mode_id: str, catalogue: Catalogue) -> set[str]:
    """Returns the bundled mods that a bundled mode's mod has as `optional`."""
    mods = catalogue.mods
    named = (each.id for each in mods[mode_id].optional) if mode_id in mods else ()
    return {name for name in named if name in mods and mods[name].shipped}
