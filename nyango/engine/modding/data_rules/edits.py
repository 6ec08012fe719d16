"""Reads what a written rule changes or switches in play."""

from collections.abc import Collection, Iterator

import attrs

from nyango.engine.core.adjustments import Adjustment
from nyango.engine.core.rules import Rules
from nyango.engine.files.documents import flatten
from nyango.engine.files.errors import Origin
from nyango.engine.files.structure import structure
from nyango.engine.grid.rule_language.amounts import Amount
from nyango.engine.grid.rule_language.edits import EditsRow, RuleEdits
from nyango.engine.modding.manifest.models import OPERATIONS


def read_edits(written: object, mod_id: str, rules: Rules, numbers: Collection[str]) -> RuleEdits:
    """Returns the edits, or raises StructureError or BadInput. Amounts may name `numbers`."""
    row = structure(written, EditsRow)
    switches = [
        (name, on) for names, on in ((row.enable, True), (row.disable, False)) for name in names
    ]
    return RuleEdits(
        (
            *_changes(row, mod_id, rules, numbers),
            *(Adjustment(name, "switch", on, mod_id).checked(rules) for name, on in switches),
        )
    )


def _changes(
    row: EditsRow, mod_id: str, rules: Rules, numbers: Collection[str]
) -> Iterator[Adjustment]:
    for operation in OPERATIONS:
        for key, value in flatten(getattr(row, operation)).items():
            found = rules.schema.find(key, Origin())
            change = Adjustment(found.key, operation, value, mod_id)
            if found.numeric and isinstance(value, str):
                yield attrs.evolve(change, value=Amount.parse(value, numbers))
            else:
                yield change.checked(rules)
