"""Finds the plugins that can change how a mode plays. A recording names only those."""

from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import EVERY_MODE, GAME, Plugin, mod_part
from nyango.engine.core.rules import Rules


def plugins_affecting(mode: Mode, rules: Rules) -> list[Plugin]:
    """Returns the plugins that can change how a mode plays, in load order.

    They include the mechanics that are off, and the mods that the others need in order to load.
    """
    known = {plugin.id: plugin for plugin in rules.known}
    mods = [p for p in rules.known if p.is_mod and p.id not in rules.cosmetic]
    mod_ids = {mod.id for mod in mods}
    found: set[str] = set()
    if not mode.standalone:
        found = {name for name in known if known[mod_part(name)].kind in ("core", "mechanic")}
        changed = {rules.schema[change.key].owner for change in rules.overrides}
        found |= {mod.id for mod in mods if mod.influence.has_things and mod.id in changed}
    while True:
        targets = {EVERY_MODE, mode.id, *(found & mod_ids), *([] if mode.standalone else [GAME])}
        # Code can look through every kind of thing, and so bring out one that nothing else does.
        is_searched = GAME in targets and any(known[name].kind == "code" for name in found)
        more = {
            mod.id
            for mod in mods
            if mod.id in rules.plugins
            and (mod.influence.targets & targets or (is_searched and mod.influence.has_things))
        }
        more |= {used for name in found for used in _used_by(known[name])}
        more |= {name for name in known if mod_part(name) in found}
        more = {name for name in more & known.keys() if mod_part(name) not in rules.cosmetic}
        if more <= found:
            return [plugin for plugin in rules.known if plugin.id in found]
        found |= more


def _used_by(plugin: Plugin) -> set[str]:
    return {*plugin.requires, *plugin.influence.uses, mod_part(plugin.id)}
