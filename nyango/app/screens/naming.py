"""Names plugins, modes and profiles on screen, with fallbacks for missing text."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from nyango.engine.assets.text import Translator
from nyango.engine.core.plugin import Plugin
from nyango.engine.view.drawables import Words, words

if TYPE_CHECKING:
    from nyango.engine.modding.discovery.mod import Mod

PluginNamer = Callable[[str], str | Words]
"""Returns the name on screen for a plugin's id."""


def text_or(say: Translator, key: str, fallback: str | Words) -> str | Words:
    return words(key) if say.find(key) else fallback


def plugin_name(say: Translator, mods: Mapping[str, "Mod"], plugin_id: str) -> str | Words:
    if say.find(key := f"{plugin_id}.name"):
        return words(key)
    mod = mods.get(plugin_id)
    return mod.name if mod else plugin_id


def mode_name(say: Translator, mode_id: str) -> str | Words:
    return text_or(say, f"mode.{mode_id}", mode_id)


def profile_name(name: str) -> str | Words:
    return name or words("profile.first")


def in_teaching_order(say: Translator, plugins: Sequence[Plugin]) -> list[Plugin]:
    """Returns the plugins in the order in which the text catalogue names them."""
    keys = {key: place for place, key in enumerate(next(say.catalogues()))}
    return sorted(plugins, key=lambda plugin: keys.get(f"{plugin.id}.name", len(keys)))
