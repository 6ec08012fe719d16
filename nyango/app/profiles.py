"""The profile that is open, with its score tables and its medals."""

from collections.abc import Callable

from nyango.app.medals.profile_medals import ProfileMedals
from nyango.engine.core.rules import Rules
from nyango.launcher.launcher import Launcher
from nyango.launcher.profiles.profile import Profile, profile_names
from nyango.launcher.profiles.ranking import Ranking


class Profiles:
    """`rules` gives those that a new run would start from."""

    def __init__(self, launcher: Launcher, rules: Callable[[], Rules], name: str) -> None:
        self._launcher, self._data_folder, self._rules = launcher, launcher.data_folder, rules
        self._writes_storage = True
        self.open(name)

    def open(self, name: str) -> None:
        self.current = Profile(self._data_folder, name)
        self.current.storage.is_written = self._writes_storage
        self.ranking = Ranking(self.current, self._launcher.restorer)
        self.medals = ProfileMedals(self.current, self._launcher, self._rules)
        self.medals.ledger.is_written = self._writes_storage

    def keep_storage_in_memory(self) -> None:
        """From now on, changes to mods' storage and to medals last only while a profile is open."""
        self._writes_storage = self.current.storage.is_written = False
        self.medals.ledger.is_written = False

    def stored_names(self) -> list[str]:
        self._data_folder.flush()  # A new profile may still be waiting to be written.
        return list(profile_names(self._data_folder))
