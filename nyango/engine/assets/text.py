"""Text catalogues, and turning `Words` into text in one language."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from nyango.engine.files.documents import Document, flatten, read_bytes
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.view.drawables import Words

LANGUAGES = ("en", "ja")
# Not str.format, which would let a mod's text read the attributes of its values.
PLACEHOLDER = re.compile(r"\{([\w.-]+)\}")


def read_catalogue(path: Path) -> Mapping[str, str]:
    return _parsed(read_bytes(path), path)


@lru_cache(maxsize=512)  # Each change of mods or of outfit makes a new library.
def _parsed(raw: bytes, path: Path) -> Mapping[str, str]:
    document = Document.decode(raw, path)
    entries = flatten(document.data)
    for key, text in entries.items():
        if not isinstance(text, str):
            raise BadInput(
                tr('{key} must be text in "quotes"', key=repr(key)), document.origin(key)
            )
    return entries


class Translator:
    """Turns `Words` into text in one language. Call it to translate."""

    def __init__(
        self, language: str, others: Iterable[str], read: Callable[[str], dict[str, str]]
    ) -> None:
        self.language = language
        self._order = list(dict.fromkeys([language, "en", *others]))
        self._read = read
        self._catalogues: dict[str, dict[str, str]] = {}
        self.common: dict[str, str] = {}
        """Values that any line may use, such as the name of the key for `{action}`."""
        self._plain: dict[str, str] = {}

    def name_keys(self, common: dict[str, str]) -> None:
        self.common, self._plain = common, {}

    def catalogues(self) -> Iterator[dict[str, str]]:
        """Yields the catalogues, the player's language first. Each is read when it is reached."""
        for language in self._order:
            if language not in self._catalogues:
                self._catalogues[language] = self._read(language)
            yield self._catalogues[language]

    def find(self, key: str) -> str | None:
        return next((entries[key] for entries in self.catalogues() if key in entries), None)

    def __call__(self, text: object) -> str:
        """Translates words. A key that no catalogue has is shown as it is."""
        if not isinstance(text, Words):
            return str(text)
        if text.values:
            return self._filled(text)
        # A line on screen is asked for on every frame.
        if text.key not in self._plain:
            self._plain[text.key] = self._filled(text)
        return self._plain[text.key]

    def _filled(self, text: Words) -> str:
        values = self.common | dict(text.values)
        return PLACEHOLDER.sub(
            lambda match: self(values.get(match[1], match[0])), self.find(text.key) or text.key
        )
