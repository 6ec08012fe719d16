"""All that is loaded, against which each mod is checked."""

from functools import cached_property

import attrs

from nyango.engine.kernel.plugin import Plugin
from nyango.engine.kernel.rules import Rules
from nyango.engine.modding.clauses import Vocabulary
from nyango.engine.modding.hooks import Hooks


class Universe:
    """Every plugin that is loaded, whether or not a run has it on."""

    def __init__(self, plugins: list[Plugin]) -> None:
        self.rules = Rules([attrs.evolve(plugin, requires=()) for plugin in plugins])
        self.vocabulary = Vocabulary(self.rules)
        self.switchable = {plugin.id for plugin in plugins if plugin.kind != "core"}

    @cached_property
    def specs(self) -> Hooks:
        """By name. Of two with one name, the earlier."""
        holders = (each for plugin in reversed(self.rules.known) for each in plugin.hooks)
        members = (member for each in holders for member in vars(each).items())
        return {name: member for name, member in members if hasattr(member, "nyango_spec")}
