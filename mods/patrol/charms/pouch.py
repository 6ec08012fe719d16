"""The charms of a run: those in its slots, and what each has done."""

from collections import Counter
from typing import Literal

import attrs

from nyango import Run, state

from ..edits import make_changes
from .charm import Charm, design_of, designed, family, is_known, set_bonuses, upgraded
from .rows import Family

Deed = Literal[
    "stages", "used", "felled", "hits", "stuns", "lives", "koban", "lines", "seconds", "sand"
]  # fmt: skip


@attrs.define
class Record:
    """A charm that the run has had."""

    charm: Charm
    held: bool = True
    deeds: dict[str, int] = attrs.Factory(dict)
    mending: int = 0
    """The defeats that it needs before it works again."""

    def add(self, deed: Deed, count: int = 1) -> None:
        self.deeds[deed] = self.deeds.get(deed, 0) + count


@state
class Pouch:
    records: list[Record] = attrs.Factory(list)
    longest_cascade: int = 0


@state
class Bonuses:
    """The set bonuses that the run has worn, by id."""

    records: dict[str, Record] = attrs.Factory(dict)


def records(run: Run) -> list[Record]:
    """Returns every charm of the run, the held ones first and in the order of their slots."""
    known = (each for each in run.state(Pouch).records if is_known(run.rules, each.charm))
    return sorted(known, key=lambda record: not record.held)


def held_records(run: Run) -> list[Record]:
    return [record for record in records(run) if record.held]


def held(run: Run) -> list[Charm]:
    return [record.charm for record in held_records(run)]


def family_counts(run: Run) -> Counter[Family]:
    return Counter(family(run.rules, charm) for charm in held(run))


def bonus_records(run: Run) -> list[Record]:
    """Returns the set bonuses that the held charms earn. They fill no slot."""
    counts = family_counts(run)
    earned = (row.id for row in set_bonuses(run.rules) if counts[row.family] >= row.set_of)
    return [run.state(Bonuses).records.get(name) or Record(designed(name)) for name in earned]


def wear(run: Run) -> list[Record]:
    """Returns the charms and set bonuses for a stage, and keeps the record of each bonus."""
    bonuses = bonus_records(run)
    for record in bonuses:
        run.state(Bonuses).records[record.charm.key] = record
    return held_records(run) + bonuses


def slots(run: Run) -> int:
    return int(run.setting("patrol.charms.slots"))


def is_full(run: Run) -> bool:
    return len(held(run)) >= slots(run)


def take(run: Run, charm: Charm) -> None:
    """Puts a charm in the next slot. A pact takes hold at once."""
    if is_full(run):
        raise ValueError("every slot is full; give up a charm first")
    run.state(Pouch).records.append(Record(charm))
    if design := design_of(run.rules, charm):
        make_changes(run, design.for_run)
        for name in design.for_run.disable:
            run.switch(name, False)


def give_up(run: Run, slot: int) -> None:
    """Empties a slot. What a pact has changed stays so."""
    held_records(run)[slot].held = False


def upgrade(run: Run, slot: int) -> None:
    record = held_records(run)[slot]
    record.charm = upgraded(run.rules, record.charm) or record.charm


def longest_cascade(run: Run) -> int:
    """Returns the most times that charms have gone off from one action."""
    return run.state(Pouch).longest_cascade


def build(run: Run) -> str:
    """Returns the family that most of the held charms have. Luck goes with any build."""
    counts = family_counts(run)
    return max(counts, key=lambda name: (name != "luck", counts[name]), default="")
