"""The profile that is open, and its score tables."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from nyango.engine.storage.data_folder import DataFolder
from nyango.engine.storage.profile import Profile, profile_names
from nyango.launcher.compatibility.ranking import Ranking

if TYPE_CHECKING:
    from nyango.launcher.compatibility.restorer import Restorer


class Profiles:
    def __init__(
        self, data_folder: DataFolder, restorer: Callable[[], "Restorer"], name: str
    ) -> None:
        self._data_folder, self._restorer = data_folder, restorer
        self._writes_storage = True
        self.open(name)

    def open(self, name: str) -> None:
        self.current = Profile(self._data_folder, name)
        self.current.storage.is_written = self._writes_storage
        self.ranking = Ranking(self.current, self._restorer)

    def keep_storage_in_memory(self) -> None:
        """From now on, what mods change in their storage lasts only while that profile is open."""
        self._writes_storage = self.current.storage.is_written = False

    def stored_names(self) -> list[str]:
        self._data_folder.flush()  # A new profile may still be waiting to be written.
        return list(profile_names(self._data_folder))
