"""What plugins and modes are called on screen, where the text catalogues may have no line."""

from collections.abc import Sequence

from nyango.app.game import Game
from nyango.engine.core.plugin import Plugin
from nyango.engine.view.drawables import Words, words


def text_or(game: Game, key: str, fallback: str | Words) -> str | Words:
    return words(key) if game.say.find(key) else fallback


def plugin_name(game: Game, plugin_id: str) -> str | Words:
    if game.say.find(key := f"{plugin_id}.name"):
        return words(key)
    mod = game.launcher.catalogue.mods.get(plugin_id)
    return mod.name if mod else plugin_id


def mode_name(game: Game, mode_id: str) -> str | Words:
    return text_or(game, f"mode.{mode_id}", mode_id)


def in_teaching_order(game: Game, plugins: Sequence[Plugin]) -> list[Plugin]:
    """The order in which the text catalogue names them."""
    keys = {key: place for place, key in enumerate(next(game.say.catalogues()))}
    return sorted(plugins, key=lambda plugin: keys.get(f"{plugin.id}.name", len(keys)))
