"""One run's choice of plugins and settings."""

import copy
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any, Self, TypeVar

import pluggy

from nyango.engine.core.graph import reachable
from nyango.engine.core.hook_calls import DirectCalls
from nyango.engine.core.plugin import STATE_TYPES, Declaration, Plugin, specs_in
from nyango.engine.core.settings import Change, Schema, Values
from nyango.engine.files.errors import BadInput, unknown

D = TypeVar("D", bound=Declaration)


class Rules:
    """The plugins that are on, in load order, and the player's changes to their settings.

    `known` also holds the mechanics that are off, so that their settings and glyphs still parse.
    """

    def __init__(
        self,
        known: Sequence[Plugin],
        off: Collection[str] = (),
        overrides: Iterable[Change] = (),
        keeping: frozenset[str] = frozenset(),
    ) -> None:
        self.known = tuple(known)
        self.off = frozenset(off)
        self.overrides = tuple(overrides)
        self._keeping = keeping
        self.plugins: dict[str, Plugin] = {}
        self.dropouts: dict[str, str] = {}
        """Plugins that were wanted but are off, each with the requirement that it lacks."""
        self._variants: dict[tuple[frozenset[str], frozenset[str]], Rules] = {}
        self._tables: dict[type, dict[str, Any]] = {}
        for plugin in self.known:
            if plugin.id in self.off:
                continue
            lacking = [needed for needed in plugin.requires if needed not in self.plugins]
            if lacking and plugin.id not in keeping:
                self.dropouts[plugin.id] = lacking[0]
            else:
                self.plugins[plugin.id] = plugin

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def without(self, plugin_ids: Iterable[str], keeping: Iterable[str] = ()) -> "Rules":
        """Returns these rules with more plugins off, and those that require them but `keeping`."""
        extra = frozenset(plugin_ids).intersection(self.plugins)
        if not extra:
            return self
        kept = self._keeping.union(name for name in keeping if name in self.plugins)
        if (extra, kept) not in self._variants:
            self._variants[extra, kept] = Rules(self.known, self.off | extra, self.overrides, kept)
        return self._variants[extra, kept]

    def with_changes(self, changes: Iterable[Change]) -> "Rules":
        """Returns these rules with more changes to their settings, after the player's."""
        if not (added := tuple(changes)):
            return self
        changed = copy.copy(self)
        changed.overrides, changed._variants = self.overrides + added, {}
        changed.manager = self.manager  # It is slow to build.
        return changed

    def with_requirements(self, plugin_ids: Iterable[str]) -> set[str]:
        """Returns these ids, and those of all that they require, however indirectly."""
        requires = {plugin.id: plugin.requires for plugin in self.known}
        return reachable(plugin_ids, lambda name: requires.get(name, ()))

    def exports(self, mod_id: str) -> Any:
        """Returns what a mod lists in `__all__`, as attributes, or None while that mod is off."""
        return self.plugins[mod_id].exports if mod_id in self.plugins else None

    @cached_property
    def schema(self) -> Schema:
        """Every setting."""
        schema = Schema()
        for plugin in self.known:
            for holder in plugin.settings:
                schema.add(plugin.id, holder)
        for plugin in self.known:
            for key in plugin.defaults.keys() & schema.keys():
                schema.move_default(key, plugin.defaults[key])
        return schema

    def state_types(self, owner: str) -> Sequence[type]:
        """Returns the `@state` classes of a plugin or, for "", of the engine."""
        return self.plugins[owner].states if owner in self.plugins else STATE_TYPES[owner]

    @cached_property
    def renamed(self) -> dict[str, str]:
        """Each id or setting that a mod has renamed, with its present name."""
        return {old: new for plugin in self.known for old, new in plugin.renamed.items()}

    def present_name(self, name: str) -> str:
        """Returns what an id, or a setting's key, is called after its mod's migrations."""
        prefix, dot, rest = name.partition(".")
        return self.renamed.get(name) or self.renamed.get(prefix, prefix) + dot + rest

    def names_of(self, name: str) -> list[str]:
        """Returns an id and its former names."""
        return [name, *(old for old, new in self.renamed.items() if new == name)]

    def first_name(self, name: str) -> str:
        """Returns an id's oldest name, which seeds its random stream even after a rename."""
        return self._first_names.get(name, name)

    @cached_property
    def _first_names(self) -> dict[str, str]:
        return {new: old for old, new in reversed(self.renamed.items())}

    def changes(
        self, stage: int, row: Iterable[Change] = (), twist: Iterable[Change] = ()
    ) -> list[Change]:
        """Returns a stage's changes in order: its row's, the mods', its twist's, the player's."""
        modded = (change for plugin in self.plugins.values() for change in plugin.changes)
        return [
            change
            for change in (*row, *modded, *twist, *self.overrides)
            if not change.stages or stage in change.stages
        ]

    def values(
        self, stage: int, row: Iterable[Change] = (), twist: Iterable[Change] = ()
    ) -> Values:
        """Returns a stage's settings, with the changes of its `row` and its `twist`."""
        return self.schema.resolve(self.changes(stage, row, twist))

    def table(self, kind: type[D]) -> dict[str, D]:
        """Returns this type's declarations that are on, by id. Later ones replace earlier."""
        if kind not in self._tables:
            self._tables[kind] = {
                declared.id: declared
                for plugin in self.plugins.values()
                for declared in plugin.declarations
                if isinstance(declared, kind)
            }
        return self._tables[kind]

    @cached_property
    def declared(self) -> frozenset[Declaration]:
        return frozenset(each for plugin in self.plugins.values() for each in plugin.declarations)

    @cached_property
    def cosmetic(self) -> frozenset[str]:
        """The mods that affect no rule. Recordings leave out their settings and state."""
        return frozenset(p.id for p in self.known if p.is_mod and not p.digest)

    @cached_property
    def has_code(self) -> bool:
        """Whether any mod with code is on."""
        return any(plugin.kind == "code" for plugin in self.plugins.values())

    def find(self, kind: type[D], name: str) -> D:
        table = self.table(kind)
        if found := table.get(name) or table.get(name.strip().lower()):
            return found
        if found := table.get(self.present_name(name)):
            return found
        raise BadInput(unknown(kind.__name__.lower(), name, table))

    @cached_property
    def manager(self) -> pluggy.PluginManager:
        manager = pluggy.PluginManager("nyango")
        for plugin in self.known:
            for holder in plugin.hooks:
                if specs_in(holder):
                    manager.add_hookspecs(holder)  # type: ignore[arg-type]
        for plugin in self.plugins.values():
            for number, holder in enumerate(plugin.hooks):
                manager.register(holder, f"{plugin.id}:{number}")
        return manager

    @cached_property
    def hooks(self) -> Any:
        """The hooks, to call at once: `rules.hooks.NAME(argument=...)`."""
        return self.manager.hook

    @cached_property
    def heard(self) -> dict[str, pluggy.HookCaller]:
        """The hooks that something implements. The rest need not be called."""
        return {name: hook for name, hook in vars(self.hooks).items() if hook.get_hookimpls()}

    def is_heard(self, hook: str) -> bool:
        """Returns whether any plugin that is on implements a hook."""
        return hook in self.heard

    def check_change(self, change: Change) -> None:
        """Checks a change. An unknown setting, or a value that it refuses, raises `BadInput`."""
        self.schema.checked(change)

    @cached_property
    def direct(self) -> DirectCalls:
        """The hooks again, for the busiest callers: `rules.direct[NAME](argument, ...)`."""
        return DirectCalls(self.hooks)
