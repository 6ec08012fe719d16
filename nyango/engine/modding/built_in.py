"""The plugins that come with the game."""

import importlib
import pkgutil
from functools import cache

from nyango.engine.core.plugin import BUILT_IN_PACKAGE, GAME, Pack, Plugin, PluginKind, RuleData
from nyango.engine.files.documents import Document
from nyango.engine.files.folders import shipped
from nyango.engine.grid import hookspecs, plugins
from nyango.engine.modding.manifest.campaigns import read_campaign
from nyango.engine.modding.manifest.models import CampaignFile

DEFAULT_MODE = "town"
VERSION = "0.1.0"
EVERY_MECHANIC = "all"
NO_THEME = "none"
GAME_HOOKS = ("nyango.bot.hooks",)
"""Modules outside the engine whose hooks are part of every run."""


@cache
def built_in_plugins() -> tuple[Plugin, ...]:
    """The core, then each mechanic after those that it requires."""
    game = game_plugin(Document.read(shipped("assets") / "campaigns" / f"{DEFAULT_MODE}.toml"))
    mechanics = {plugin.id: plugin for plugin in _plugins_in(BUILT_IN_PACKAGE, "mechanic")}

    def depth(plugin: Plugin) -> int:
        needed = (mechanics[name] for name in plugin.requires if name in mechanics)
        return 1 + max(map(depth, needed), default=0)

    return (game, *_plugins_in(plugins.__name__, "core"), *sorted(mechanics.values(), key=depth))


def game_plugin(campaign: Document) -> Plugin:
    """The plugin with the grid's hooks, the game's assets and this main campaign."""
    return Plugin(
        GAME,
        "core",
        hooks=(hookspecs, *map(importlib.import_module, GAME_HOOKS)),
        packs=(Pack(shipped("assets")),),
        declarations=(
            read_campaign(campaign.as_model(CampaignFile), campaign, DEFAULT_MODE, GAME),
        ),
        data=RuleData(campaigns={DEFAULT_MODE: campaign.data}),
    )


@cache
def reserved_ids() -> frozenset[str]:
    """What no mod may be called."""
    return frozenset([EVERY_MECHANIC, NO_THEME, *(plugin.id for plugin in built_in_plugins())])


def _plugins_in(package: str, kind: PluginKind) -> list[Plugin]:
    folder = importlib.import_module(package).__path__
    names = sorted(found.name for found in pkgutil.iter_modules(folder))
    return [
        Plugin.from_module(importlib.import_module(f"{package}.{name}"), kind) for name in names
    ]
