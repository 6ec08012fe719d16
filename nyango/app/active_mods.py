"""The mods that are loaded, and the rules that they make."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from nyango.engine.assets.library import packs_of
from nyango.engine.core.faults import Fault
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.core.steps import Steps
from nyango.engine.files.errors import BadInput
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.view.drawables import words
from nyango.launcher.bundled_modes import bundled_modes, extras_of, needs_of
from nyango.launcher.launcher import Launcher


class ActiveMods:
    """Holds the rules that a new run starts from. `on_load` is told when other mods are loaded."""

    def __init__(self, launcher: Launcher, rules: Rules, on_load: Callable[[Rules], None]) -> None:
        self._launcher, self._on_load = launcher, on_load
        self.rules, self._catalogue = rules, launcher.catalogue
        self.needs_reload = False
        """Whether a mod has been installed since the last reload."""

    @property
    def main_mode(self) -> Mode:
        return self.rules.find(Mode, DEFAULT_MODE)

    def use(self, rules: Rules) -> None:
        self.rules, self._catalogue = rules, self._launcher.catalogue
        self._on_load(rules)

    def reload(self) -> None:
        """Loads the mods that are switched on now."""
        launcher, self.needs_reload = self._launcher, False
        try:
            rules = launcher.rules()
        except BadInput:
            # What the command line asked for may no longer fit, and the player's latest wish wins.
            launcher.named, launcher.assignments, launcher.share = {}, [], None
            rules = launcher.rules()
        if launcher.catalogue is self._catalogue and packs_of(rules) == packs_of(self.rules):
            self.rules = rules  # The assets that have been read are still right.
        else:
            self.use(rules)

    def mode_ids(self) -> list[str]:
        """Returns the modes to choose among: the town, the bundled ones, and the mods' own."""
        bundled = (name for name in bundled_modes() if self._launcher.named.get(name, True))
        return list(dict.fromkeys([DEFAULT_MODE, *bundled, *self.rules.table(Mode)]))

    def mods_of(self, mode_id: str) -> set[str]:
        """Returns the mods that a bundled mode comes with. Any other mode has none."""
        if mode_id not in bundled_modes():
            return set()
        catalogue = self._launcher.catalogue
        return (
            needs_of(mode_id, catalogue) | extras_of(mode_id, catalogue)
        ) & catalogue.mods.keys()

    def load_mode(self, mode_id: str) -> Steps[Rules]:
        """Loads a mode's mods in steps, and returns the rules that a new run of it would get."""
        if self._has_all_of(mode_id):
            return self.rules
        with self._borrowing_for(mode_id):
            steps = self._launcher.loading()
        yield from steps
        yield None
        with self._borrowing_for(mode_id):
            return self._launcher.rules()

    @contextmanager
    def _borrowing_for(self, mode_id: str) -> Iterator[None]:
        before = self._launcher.borrowed
        try:
            self._launcher.borrow_for(mode_id)
            yield
        finally:
            self._launcher.borrowed = before

    def enter_mode(self, mode_id: str) -> None:
        """Brings on what a bundled mode needs, until `leave_mode`."""
        if not self._has_all_of(mode_id):
            self._launcher.borrow_for(mode_id)
            self.use(self._launcher.rules())

    def _has_all_of(self, mode_id: str) -> bool:
        if mode_id not in self.rules.table(Mode):
            return False
        is_bundled = mode_id in bundled_modes()
        extras = extras_of(mode_id, self._launcher.catalogue) if is_bundled else set()
        return extras <= self.rules.plugins.keys()

    def leave_mode(self) -> None:
        if self._launcher.borrowed:
            self._launcher.borrowed = set()
            self.reload()

    def latest_rules(self, rule_set: RuleSet) -> Rules:
        """Returns today's rules for the choices that an earlier run was played with."""
        return self._launcher.restorer().today(rule_set)

    def install(self, path: Path) -> None:
        """Installs the mods in a file or a folder, and tells the player how that went."""
        notices = self._launcher.notices
        try:
            for mod in self._launcher.install(path):
                key = "notice.updated" if mod.id in self.rules.plugins else "notice.installed"
                notices.append(words(key, mod=mod.name))
        except BadInput as error:
            problem = str(error).replace(str(path.absolute()), path.name)
            notices.append(words("notice.not_installed", problem=problem))
        self.needs_reload = True

    def record_fault(self, fault: Fault) -> None:
        """Keeps a mod's fault for the mod screen to show."""
        self._launcher.problems[fault.mod] = str(fault)

    def switch_off(self, fault: Fault) -> None:
        """Switches the mod that failed off until the next start."""
        self._launcher.named[fault.mod] = False
        self.record_fault(fault)
        self.use(self.rules.without([fault.mod]))
