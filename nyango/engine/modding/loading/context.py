"""The loaded plugins, against which each mod is checked."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

import attrs

from nyango.engine.core.plugin import Plugin, Table, specs_in
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import Problem
from nyango.engine.grid.kinds import Kind
from nyango.engine.modding.containment.hook_checks import Hooks
from nyango.engine.modding.data_rules.reader import Vocabulary
from nyango.engine.modding.discovery.mod import Mod

Check = Callable[[Mod, Rules], Iterable[Problem]]
"""Yields what is wrong with a part of a mod that the engine does not read."""


class LoadContext:
    """Every plugin that is loaded, whether or not a run has it on."""

    def __init__(self, plugins: list[Plugin]) -> None:
        self.rules = Rules([attrs.evolve(plugin, requires=()) for plugin in plugins])
        self.vocabulary = Vocabulary(self.rules)
        self.switchable = {plugin.id for plugin in plugins if plugin.kind != "core"}

    @cached_property
    def specs(self) -> Hooks:
        """The hook specs by name. Of two with one name, the earlier counts."""
        holders = (each for plugin in reversed(self.rules.known) for each in plugin.hooks)
        return {name: spec for each in holders for name, spec in specs_in(each).items()}

    @cached_property
    def declarers(self) -> dict[str, set[str]]:
        """The plugins that go by each id or declare something under it."""
        found = defaultdict(set)
        for plugin in self.rules.known:
            for name in (plugin.id, *(declared.id for declared in plugin.declarations)):
                found[name].add(plugin.id)
        return dict(found)

    @cached_property
    def glyph_owners(self) -> dict[str, set[str]]:
        """The plugins that have a kind of thing with each glyph."""
        found = defaultdict(set)
        for plugin in self.rules.known:
            for declared in plugin.declarations:
                if isinstance(declared, Kind):
                    found[declared.glyph].add(plugin.id)
        return dict(found)

    def tables_of(self, plugin_ids: Iterable[str]) -> set[str]:
        """Returns the ids of the tables that these plugins declare."""
        plugins = (self.rules.plugins[name] for name in plugin_ids if name in self.rules.plugins)
        return {each.id for p in plugins for each in p.declarations if isinstance(each, Table)}
