"""The rules of a run that somebody has played: a replay's, a save's or a share code's.

None of these switches on outside code.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from nyango.engine.kernel.errors import BadInput
from nyango.engine.kernel.plugin import Plugin
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.settings import Change
from nyango.engine.kernel.view import Words, words
from nyango.engine.modding.catalogue import Catalogue, Loadout, rules_of
from nyango.engine.modding.obstacles import in_words
from nyango.engine.storage.recording import RULES_VERSION, RuleSet
from nyango.engine.storage.share import Share


class Unplayable(Exception):
    """A recording cannot be played as it was made. `reason` is for the player."""

    def __init__(self, reason: Words) -> None:
        super().__init__(reason.key)
        self.reason = reason


class Reruns(NamedTuple):
    """The player's present choices, which decide what may run and how it looks."""

    catalogue: Catalogue
    switches: Mapping[str, bool]
    trusted: Collection[str]
    theme: str

    def rules(
        self, rule_set: RuleSet, exactly: bool, off: Sequence[str], assignments: Sequence[str]
    ) -> Rules:
        if exactly and rule_set.rules_version != RULES_VERSION:
            older = rule_set.rules_version < RULES_VERSION
            raise Unplayable(words("unplayable.older" if older else "unplayable.newer"))
        for stamp in rule_set.mods:
            if reason := self._unavailable(stamp.id, stamp.version):
                raise Unplayable(reason)
        needed = [stamp.id for stamp in rule_set.mods]
        switches = self._switches(needed, [*off, *rule_set.off])
        loadout = self.catalogue.load(switches, self.trusted, last=self.theme)
        _check_loaded(rule_set, loadout, exactly)
        # A cosmetic mod must not bring in one that the run lacked.
        kept = [p for p in loadout.plugins if not (exactly and p.digest) or p.id in switches]
        plugins = _in_recorded_order(kept, needed)
        changes = [Change(key, value, how) for key, how, value in rule_set.settings]
        try:
            return rules_of(Loadout(plugins, {}), switches, [*changes, *assignments])
        except BadInput as error:
            if assignments:
                raise
            raise Unplayable(words("unplayable.settings", problem=str(error))) from None

    def remains(self, rule_set: RuleSet) -> Rules:
        """The rules without the mods that cannot be had, and without their settings."""
        usable = [stamp.id for stamp in rule_set.mods if not self._unavailable(stamp.id)]
        switches = self._switches(usable, rule_set.off)
        loadout = self.catalogue.load(switches, self.trusted, last=self.theme)
        schema = Rules(loadout.plugins).schema
        changes = (Change(key, value, how) for key, how, value in rule_set.settings)
        return rules_of(loadout, switches, (each for each in changes if each.key in schema))

    def switches_for(self, share: Share) -> dict[str, bool]:
        for name in share.mods:
            if reason := self._unavailable(name):
                raise Unplayable(reason)
        others = [name for name in self.switches if not self._is_cosmetic(name)]
        parts = [part for name in share.mods for part in self.catalogue.mods[name].mechanics]
        on = [*self.catalogue.mechanics, *share.mods, *parts]
        return dict.fromkeys(others, False) | {name: name not in share.off for name in on}

    def _switches(self, needed: list[str], off: Sequence[str]) -> dict[str, bool]:
        looks = [name for name, on in self.switches.items() if on and self._is_cosmetic(name)]
        # A file could also name the core, which nothing can do without.
        mechanics = (name for name in off if name in self.catalogue.mechanics or "." in name)
        return dict.fromkeys(mechanics, False) | dict.fromkeys(needed + looks, True)

    def _unavailable(self, name: str, version: str = "") -> Words | None:
        if (mod := self.catalogue.mods.get(name)) is None:
            return words("unplayable.missing", mod=f"{name} {version}".strip())
        if mod.outside_code and not (self.switches.get(name) and name in self.trusted):
            return words("unplayable.consent", mod=name)
        return None

    def _is_cosmetic(self, name: str) -> bool:
        mod = None if name in self.catalogue.mechanics else self.catalogue.mods.get(name)
        return bool(mod and mod.cosmetic)


def _check_loaded(rule_set: RuleSet, loadout: Loadout, exactly: bool) -> None:
    plugins = {plugin.id: plugin for plugin in loadout.plugins}
    for stamp in rule_set.mods:
        if problem := loadout.problems.get(stamp.id):
            raise Unplayable(words("unplayable.broken", mod=stamp.id, problem=in_words(problem)))
        if exactly and (now := plugins[stamp.id]).digest != stamp.digest:
            versions = {"then": stamp.version, "now": now.version}
            key = "unplayable.edited" if now.version == stamp.version else "unplayable.changed"
            raise Unplayable(words(key, mod=stamp.id, **versions))


def _in_recorded_order(plugins: list[Plugin], recorded: list[str]) -> list[Plugin]:
    """Any other plugin stays ahead of the recorded ones that follow it, which may require it."""
    places = {name: place for place, name in enumerate(recorded)}
    earliest, keys = len(places), {}
    for plugin in reversed(plugins):
        keys[plugin.id] = places.get(plugin.id.partition(".")[0], earliest)
        earliest = min(earliest, keys[plugin.id])
    return sorted(plugins, key=lambda plugin: keys[plugin.id])
