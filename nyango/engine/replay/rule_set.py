"""A run's rules as data: all but the code, the seed and the input that decides how it plays."""

import json
from collections.abc import Sequence
from functools import cached_property
from hashlib import blake2b
from typing import Any

import attrs

from nyango.engine.core.mode import DIFFICULTY, USUAL_DIFFICULTY, Mode
from nyango.engine.core.plugin import Plugin, RuleData
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Operation
from nyango.engine.files.names import mode_folder
from nyango.engine.replay.influence import plugins_affecting
from nyango.engine.replay.session import Session


@attrs.frozen
class ModStamp:
    """The copy of a mod that a run was played with."""

    id: str
    version: str
    digest: str
    """A hash of its files, which tells this copy from any other."""
    has_code: bool = True


@attrs.frozen(slots=False)
class RuleSet:
    """A run's rules as data, for only the plugins that can change how its mode plays."""

    mode: str
    first_stage: int = 1
    carried_over: bool = False
    """Whether the run reached its first stage under other rules, and brought its score along."""
    mechanics: list[str] = attrs.Factory(list)
    """Those that were on. One that has been added since is off."""
    off: list[str] = attrs.Factory(list)
    mods: list[ModStamp] = attrs.Factory(list)
    """In load order."""
    settings: list[tuple[str, Operation, Any]] = attrs.Factory(list)
    """The player's own changes."""
    defaults: dict[str, Any] = attrs.Factory(dict)
    data: dict[str, RuleData] = attrs.Factory(dict)
    """By plugin. A mod with no entry is taken as it is installed."""

    @classmethod
    def of(cls, rules: Rules, mode: Mode, first_stage: int = 1) -> "RuleSet":
        whole = cls.of_plugins(rules, plugins_affecting(mode, rules))
        settings = [each for each in whole.settings if each[0] != DIFFICULTY]
        # A difficulty that the mode would have anyway, or lacks, makes no table of its own.
        if settings != whole.settings:
            chosen = mode.difficulty(rules)
            if chosen != mode.difficulty(Rules(rules.known, rules.off)):
                settings.append((DIFFICULTY, "set", chosen))
        data = data_for(mode.id, whole.data)
        return attrs.evolve(
            whole, mode=mode.id, first_stage=first_stage, settings=settings, data=data
        )

    @classmethod
    def of_plugins(cls, rules: Rules, plugins: Sequence[Plugin]) -> "RuleSet":
        """Returns the rule set of these plugins, for no mode in particular."""
        ids = {plugin.id for plugin in plugins}
        defaults = {key: found.default for key, found in rules.schema.items() if found.owner in ids}
        settings: list[tuple[str, Operation, Any]] = []
        for change in rules.overrides:
            if change.operation == "set":
                settings = [earlier for earlier in settings if earlier[0] != change.key]
            if change.key in defaults:
                settings.append((change.key, change.operation, change.value))
        return cls(
            "",
            mechanics=sorted(
                p.id for p in plugins if p.kind == "mechanic" and p.id in rules.plugins
            ),
            off=sorted(ids - rules.plugins.keys()),
            mods=[
                ModStamp(p.id, p.version, p.digest, p.kind == "code") for p in plugins if p.digest
            ],
            settings=settings,
            defaults=defaults,
            data={plugin.id: plugin.data for plugin in plugins if plugin.data},
        )

    @classmethod
    def played_in(cls, session: Session) -> "RuleSet":
        tape = session.tape
        rule_set = cls.of(session.rules, session.mode, tape.openings[tape.start].stage)
        return attrs.evolve(rule_set, carried_over=tape.start > 0)

    @property
    def difficulty(self) -> str:
        """The one that the player chose."""
        chosen = (value for key, _, value in self.settings if key == DIFFICULTY)
        return str(next(chosen, USUAL_DIFFICULTY))

    @cached_property
    def key(self) -> str:
        """The name of its score table. Rule sets with one key play alike."""
        mods = [(m.id, m.digest * (m.has_code or m.id not in self.data)) for m in self.mods]
        data = sorted(
            (name, attrs.astuple(each, recurse=False)) for name, each in self.data.items()
        )
        return self._named(self.mechanics, mods, sorted(self.defaults.items()), data)

    @cached_property
    def choices(self) -> str:
        """A key for what the player chose, which updates do not change."""
        return self._named([mod.id for mod in self.mods])

    def _named(self, *parts: object) -> str:
        settings = [
            (key, operation, int(value) if type(value) is float and value.is_integer() else value)
            for key, operation, value in sorted(self.settings, key=lambda change: change[0])
        ]
        text = json.dumps([self.first_stage, self.carried_over, self.off, settings, *parts])
        return f"{mode_folder(self.mode)}-{blake2b(text.encode(), digest_size=5).hexdigest()}"


def data_for(mode: str, data: dict[str, RuleData]) -> dict[str, RuleData]:
    """Leaves out the campaigns that a run of a campaign never reads.

    A mode that is written in code might read any.
    """
    if not any(mode in each.campaigns for each in data.values()):
        return data
    added = (row for each in data.values() for row in each.manifest.get("stage", ()))
    # A mod cannot load without the campaigns that it adds stages to.
    wanted = {mode, *(row.get("campaign", mode).lower() for row in added)}
    return {
        name: attrs.evolve(each, campaigns={k: v for k, v in each.campaigns.items() if k in wanted})
        for name, each in data.items()
    }
