"""The player's options, as the screens read and change them."""

from collections.abc import Callable, Collection

from nyango.engine.files.messages import set_language
from nyango.engine.storage.options import Options, StoredOptions
from nyango.launcher.system_language import system_language


class Preferences:
    """The stored options, with the command line's language over them.

    `on_change` is told the names of the options that have changed.
    """

    def __init__(
        self,
        stored: StoredOptions,
        language: str | None,
        on_change: Callable[[Collection[str]], None],
    ) -> None:
        self._stored, self._on_change = stored, on_change
        self._named_language, self._system_language = language, system_language()
        set_language(self.language)

    @property
    def options(self) -> Options:
        return self._stored.current

    @property
    def language(self) -> str:
        return self._named_language or self.options.language or self._system_language

    def change(self, **changes: object) -> None:
        self._stored.change(**changes)
        if "language" in changes:
            self._named_language = None
            set_language(self.language)
        self._on_change(changes)
