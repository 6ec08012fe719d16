"""The plugins that come with the game."""

import importlib
import pkgutil
from functools import cache
from types import ModuleType

import attrs

from nyango.engine import grid
from nyango.engine.core.plugin import BUILT_IN_PACKAGE, GAME, HookHolder, Pack, Plugin, RuleData
from nyango.engine.files.documents import Document
from nyango.engine.files.folders import shipped
from nyango.engine.grid import hookspecs, plugins
from nyango.engine.modding.manifest.campaigns import read_campaign
from nyango.engine.modding.manifest.models import CampaignFile

DEFAULT_MODE = "town"
VERSION = "0.2.0"
EVERY_MECHANIC = "all"
NO_THEME = "none"
GAME_HOOKS = (
    *("nyango.engine.core.hookspecs", "nyango.engine.replay.records"),
    *("nyango.solver.hooks", "nyango.bot.hooks"),
)
"""The modules, besides the grid's, whose hooks are part of every run."""


@cache
def built_in_plugins() -> tuple[Plugin, ...]:
    """Returns the game, the grid's own plugins, and each mechanic after those that it requires."""
    game = game_plugin(Document.read(shipped("assets") / "campaigns" / f"{DEFAULT_MODE}.toml"))
    modules = _modules_in(BUILT_IN_PACKAGE)
    parts = [module for module in modules if hasattr(module, "PART_OF")]
    core = [_core_plugin(module, parts) for module in _modules_in(plugins.__name__)]
    whole = (Plugin.from_module(module, "mechanic") for module in modules if module not in parts)
    mechanics = {plugin.id: plugin for plugin in whole}

    def depth(plugin: Plugin) -> int:
        needed = (mechanics[name] for name in plugin.requires if name in mechanics)
        return 1 + max(map(depth, needed), default=0)

    return (game, *core, *sorted(mechanics.values(), key=depth))


def game_plugin(campaign: Document) -> Plugin:
    """Returns the plugin with the grid's hooks, the game's assets and this main campaign."""
    modules = hookspecs, *map(importlib.import_module, GAME_HOOKS)
    return Plugin(
        GAME,
        "core",
        hooks=tuple(HookHolder(vars(module)) for module in modules),
        packs=(Pack(shipped("assets")),),
        declarations=(
            read_campaign(campaign.as_model(CampaignFile), campaign, DEFAULT_MODE, GAME),
        ),
        data=RuleData(campaigns={DEFAULT_MODE: campaign.data}),
    )


@cache
def reserved_ids() -> frozenset[str]:
    """Returns the ids that no mod may have."""
    return frozenset([EVERY_MECHANIC, NO_THEME, *(plugin.id for plugin in built_in_plugins())])


def _core_plugin(module: ModuleType, parts: list[ModuleType]) -> Plugin:
    """Returns one of the grid's own plugins, with the rules that name it as their `PART_OF`.

    Such a rule is always on, and has its settings under that plugin's id.
    """
    plugin = Plugin.from_module(module, "core", grid.__name__)
    for part in (Plugin.from_module(each, "core") for each in parts if plugin.id == each.PART_OF):
        plugin = attrs.evolve(
            plugin,
            hooks=plugin.hooks + part.hooks,
            declarations=plugin.declarations + part.declarations,
            settings=plugin.settings + part.settings,
        )
    return plugin


def _modules_in(package: str) -> list[ModuleType]:
    folder = importlib.import_module(package).__path__
    names = sorted(found.name for found in pkgutil.iter_modules(folder))
    return [importlib.import_module(f"{package}.{name}") for name in names]
