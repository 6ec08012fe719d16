"""The medals, statistics, coats and collars of the game and of some mods."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

import attrs

from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Problem, unknown
from nyango.engine.files.folders import shipped
from nyango.engine.files.messages import tr
from nyango.engine.modding.manifest.models import Keys, Named
from nyango.medals.rows import GarmentRow, MedalRow, StatisticRow

R = TypeVar("R", bound=Named, covariant=True)
CONDITION_KEYS = ("if", "unless")


@attrs.frozen(eq=False)
class Entry(Generic[R]):
    """A row, with whose it is and where it was written."""

    row: R
    mod: str
    """Empty for the game's own."""
    document: Document
    keys: Keys
    written: dict[str, Any]

    @property
    def key(self) -> str:
        """What a profile knows it by. No mod can take another's."""
        return f"{self.mod}:{self.row.id}" if self.mod else self.row.id

    @property
    def kind(self) -> str:
        """`medal`, `statistic`, `coat` or `collar`."""
        return str(self.keys[0])

    def resolve(self, name: str, known: Collection[str]) -> str:
        """Returns the key of what it names: its own mod's if there is one, or else the game's."""
        return own if (own := f"{self.mod}:{name}") in known else name


class Book(NamedTuple):
    """Entries by their keys, in the order in which they are shown."""

    medals: dict[str, Entry[MedalRow]]
    statistics: dict[str, Entry[StatisticRow]]
    coats: dict[str, Entry[GarmentRow]]
    collars: dict[str, Entry[GarmentRow]]

    @classmethod
    def read(cls, document: Document, mod: str) -> "Book":
        """Returns what one file holds, or raises BadInput."""
        return cls(
            _entries(document, mod, "medal", MedalRow, CONDITION_KEYS),
            _entries(document, mod, "statistic", StatisticRow, CONDITION_KEYS),
            _entries(document, mod, "coat", GarmentRow),
            _entries(document, mod, "collar", GarmentRow),
        )

    def joined(self, others: Iterable["Book"]) -> "Book":
        medals, statistics, coats, collars = (
            {key: entry for part in parts for key, entry in part.items()}
            for parts in zip(self, *others, strict=True)
        )
        return Book(medals, statistics, coats, collars)

    def medal_for(self, garment: Entry[GarmentRow]) -> str:
        """Returns the key of the medal that unlocks a coat or a collar, or ""."""
        name = garment.row.medal.strip().lower()
        return name and garment.resolve(name, self.medals)

    def is_unlocked(self, garment: Entry[GarmentRow], earned: Collection[str]) -> bool:
        medal = self.medal_for(garment)
        return len(earned) >= garment.row.medals and (not medal or medal in earned)

    def unknown_medals(self) -> Iterator[Problem]:
        """Yields a problem for each coat or collar that no medal could unlock."""
        for garment in (*self.coats.values(), *self.collars.values()):
            if (medal := self.medal_for(garment)) and medal not in self.medals:
                known = (each.row.id for each in self.medals.values())
                origin = garment.document.origin(*garment.keys, "medal")
                yield Problem(unknown("medal", medal, known), origin)


@cache
def game_book() -> Book:
    return Book.read(Document.read(shipped("assets") / "medals.toml"), "")


def _entries(
    document: Document, mod: str, name: str, model: type[R], apart: Collection[str] = ()
) -> dict[str, Entry[R]]:
    """Reads the rows of one kind. The keys `apart` are no part of their model."""
    entries: dict[str, Entry[R]] = {}
    for index, written in enumerate(document.data.get(name, ())):
        fields = {key: value for key, value in written.items() if key not in apart}
        row = document.part_as(fields, model, name, index)
        entry = Entry(row, mod, document, (name, index), written)
        if entries.setdefault(entry.key, entry) is not entry:
            message = tr("the id {name} is used twice; rename one", name=repr(row.id))
            raise BadInput(message, document.origin(name, index, "id"))
    return entries
