"""Works out a run's rules from the player's options, one command's choices, or a recording."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from nyango.engine.kernel.errors import BadInput, Origin, unknown
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.settings import Change
from nyango.engine.kernel.view import Words, words
from nyango.engine.modding import last_words
from nyango.engine.modding.built_in import DEFAULT_MODE, built_in_plugins
from nyango.engine.modding.catalogue import Catalogue, Loadout, cannot_load, rules_of
from nyango.engine.storage.options import StoredOptions
from nyango.engine.storage.recording import RULES_VERSION, ModStamp, RuleSet
from nyango.engine.storage.share import Share
from nyango.engine.storage.vault import Vault

if TYPE_CHECKING:
    from nyango.engine.modding.mod import Mod


class Unplayable(Exception):
    """A recording cannot be played as it was made. `reason` is for the player."""

    def __init__(self, reason: Words) -> None:
        super().__init__(reason.key)
        self.reason = reason


class Launcher:
    """What the player should be told is put in `notices`."""

    def __init__(self, home: Path, folders: Sequence[Path] = ()) -> None:
        self.vault = Vault(home)
        self.notices = self.vault.notices
        self.options = StoredOptions(self.vault)
        self.mods_folder = home / "mods"
        self.catalogue = Catalogue([self.mods_folder, *folders], home)
        self.named: dict[str, bool] = {}
        """This command's switches. Naming a mod is the player's consent to run its code."""
        self.assignments: list[str] = []
        self.named_theme = ""
        self.problems: dict[str, str] = {}
        """Why each mod that was wanted, or that failed in play, is off."""
        for fault in last_words.read(home):
            self.options.change(switches={fault.mod: False})
            self.problems[fault.mod] = str(fault)
            self.notices.append(words("notice.crashed", mod=fault.mod, place=str(fault.origin)))

    def choose(
        self, enable: Iterable[str], disable: Iterable[str], assignments: list[str], theme: str
    ) -> None:
        """Takes one command's choices, which are never stored."""
        self.named = self.catalogue.switches(enable, disable, Origin())
        self.assignments = assignments
        self.named_theme = theme = theme.strip().lower()
        if theme and theme != "none":
            mods = self.catalogue.mods
            if theme not in mods:
                themes = [name for name, mod in mods.items() if mod.is_theme]
                raise BadInput(unknown("theme", theme, ["none", *themes]), Origin("--theme"))
            self.named[theme] = True

    def rescan(self) -> None:
        self.catalogue = Catalogue(self.catalogue.folders, self.vault.folder)

    @property
    def theme(self) -> str:
        name = self.named_theme or self.options.current.theme
        return "" if name == "none" else name

    def switches(self) -> dict[str, bool]:
        """What is on or off before a run's own set-up."""
        stored = dict(self.options.current.switches)
        theme = self.theme
        if theme and not self.named_theme:
            if (mod := self.catalogue.mods.get(theme)) and mod.kind == "data":
                stored[theme] = True
            else:
                self.vault.notice(words("notice.theme_gone", theme=theme))
        return stored | self.named

    def trusted(self) -> set[str]:
        return {*self.options.current.trusted, *(name for name, on in self.named.items() if on)}

    def switch(self, plugin_id: str, on: bool) -> None:
        """Stores a switch. Switching on a mod that has code is consent to run it."""
        mod = self.catalogue.mods.get(plugin_id)
        is_mechanic = plugin_id in self.catalogue.mechanics or "." in plugin_id
        self.named.pop(plugin_id, None)
        self.problems.pop(plugin_id, None)
        self.options.change(
            # Only what differs from a new install is kept.
            switches={plugin_id: None if on == is_mechanic else on},
            trusted={plugin_id: True if on and mod and mod.outside_code else None},
        )

    def rules(
        self, for_run: Mapping[str, bool] | None = None, changes: Iterable[Change] = ()
    ) -> Rules:
        """A mod that this command names must load. Any other that cannot is left out."""
        switches = self.switches() | dict(for_run or {})
        loadout = self.catalogue.load(switches, self.trusted(), last=self.theme)
        if any(self.named.get(name) for name in loadout.problems):
            raise cannot_load(loadout.problems)
        self._report(loadout, switches)
        return rules_of(
            loadout, switches, [*self._stored_settings(loadout), *changes, *self.assignments]
        )

    def rules_for(self, rule_set: RuleSet, exactly: bool = True) -> Rules:
        """The rules that a recording was made under, with the player's cosmetic mods on top.

        Unless `exactly`, the game and the mods may have changed since. Raises Unplayable.
        """
        if exactly and rule_set.rules_version != RULES_VERSION:
            older = rule_set.rules_version < RULES_VERSION
            raise Unplayable(words("unplayable.older" if older else "unplayable.newer"))
        current = self.switches()
        for stamp in rule_set.mods:
            self._check_available(stamp, current)
        looks = [name for name, on in current.items() if on and self._is_cosmetic(name)]
        needed = [stamp.id for stamp in rule_set.mods]
        off = [*rule_set.off, *(n for n in self.catalogue.mechanics if self.named.get(n) is False)]
        switches = dict.fromkeys(off, False) | dict.fromkeys([*needed, *looks], True)
        loadout = self.catalogue.load(switches, self.trusted(), last=self.theme)
        digests = {plugin.id: plugin.digest for plugin in loadout.plugins}
        for stamp in rule_set.mods:
            if problem := loadout.problems.get(stamp.id):
                raise Unplayable(words("unplayable.broken", mod=stamp.id, problem=problem))
            if exactly and digests[stamp.id] != stamp.digest:
                now = self.catalogue.mods[stamp.id].version
                raise Unplayable(
                    words("unplayable.changed", mod=stamp.id, then=stamp.version, now=now)
                )
        # A cosmetic mod must neither reorder the others nor bring in one that the run lacked.
        places = {name: place for place, name in enumerate(needed, 1)}
        plugins = sorted(
            (p for p in loadout.plugins if not exactly or not p.digest or p.id in places),
            key=lambda p: places.get(
                p.id.partition(".")[0], 0 if p in built_in_plugins() else len(places) + 1
            ),
        )
        changes = [Change(key, value, how) for key, how, value in rule_set.settings]
        try:
            return rules_of(Loadout(plugins, {}), switches, [*changes, *self.assignments])
        except BadInput as error:
            if self.assignments:
                raise
            raise Unplayable(words("unplayable.settings", problem=str(error))) from None

    def switches_for(self, share: Share) -> dict[str, bool]:
        """What makes a run the one that a share code names. Raises Unplayable."""
        current = self.switches()
        for name in share.mods:
            self._check_available(ModStamp(name, "", ""), current)
        others = [name for name in current if not self._is_cosmetic(name)]
        parts = [part for name in share.mods for part in self.catalogue.mods[name].mechanics]
        on = [*self.catalogue.mechanics, *share.mods, *parts]
        return dict.fromkeys(others, False) | {name: name not in share.off for name in on}

    def share_code(self, rule_set: RuleSet, seed: int) -> str:
        mode = "" if rule_set.mode == DEFAULT_MODE else rule_set.mode
        mods = tuple(stamp.id for stamp in rule_set.mods)
        return Share(seed, tuple(rule_set.off), mode, mods).code(self.catalogue.mechanics)

    def install(self, source: Path) -> list["Mod"]:
        """A mod that was not there before is off, whatever an earlier one of its id was."""
        from nyango.engine.modding.installing import install

        known = set(self.catalogue.mods)
        mods = install(source, self.mods_folder)
        self.rescan()
        for mod in mods:
            if mod.id not in known:
                self.switch(mod.id, False)
        return mods

    def _check_available(self, stamp: ModStamp, switches: Mapping[str, bool]) -> None:
        mod = self.catalogue.mods.get(stamp.id)
        if mod is None:
            raise Unplayable(words("unplayable.missing", mod=f"{stamp.id} {stamp.version}".strip()))
        if mod.outside_code and not (switches.get(mod.id) and mod.id in self.trusted()):
            raise Unplayable(words("unplayable.consent", mod=stamp.id))

    def _is_cosmetic(self, name: str) -> bool:
        mod = None if name in self.catalogue.mechanics else self.catalogue.mods.get(name)
        return bool(mod and mod.cosmetic)

    def _stored_settings(self, loadout: Loadout) -> list[Change]:
        """Those that the mods now loaded still accept. The rest wait for their mod's return."""
        if not (stored := self.options.current.settings):
            return []
        schema = Rules(loadout.plugins).schema
        return [
            Change(key, value, origin=Origin("options.json"))
            for key, value in sorted(stored.items())
            if key in schema and schema[key].accepts(value)
        ]

    def _report(self, loadout: Loadout, switches: Mapping[str, bool]) -> None:
        self.problems |= loadout.problems
        for name, problem in loadout.problems.items():
            self.vault.notice(words("notice.cannot_load", mod=name, problem=problem))
        loaded = {plugin.id for plugin in loadout.plugins}
        for name, on in switches.items():
            if on and "." not in name and name not in loaded and name not in loadout.problems:
                self.vault.notice(words("notice.mod_gone", mod=name))


def dropout_notices(rules: Rules) -> list[Words]:
    return [
        words("notice.dropout", plugin=name, needs=needs) for name, needs in rules.dropouts.items()
    ]
