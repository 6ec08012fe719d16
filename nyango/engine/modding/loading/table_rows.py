"""The table rows that code declares, to and from the data that a recording carries."""

import json
from collections.abc import Collection, Mapping
from typing import Any

import attrs

from nyango.engine.core.plugin import Declaration, Plugin, RuleData, Table
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.files.structure import StructureError, structure, unstructure

Rows = list[dict[str, Any]]


def with_rows(
    plugin: Plugin,
    tables: Mapping[str, Table],
    known: Collection[str],
    recorded: Mapping[str, Rows],
) -> Plugin:
    """Returns the plugin with its rows in its `data`, after `recorded` ones replace them.

    A `known` table gets an entry even with no rows, so that rows added later stay out of its runs.
    """
    declarations, written = list(plugin.declarations), {}
    for table in (table for table in tables.values() if not table.cosmetic):
        own = [row for row in declarations if isinstance(row, table.row)]
        if (rows := _as_data(own, table)) is None:
            continue
        if recorded.get(table.id, rows) != rows:
            # Code may know a row by its identity, so one that is unchanged stays the same object.
            declarations = [each for each in declarations if each not in own] + [
                _same_or_read(row, table, own, rows) for row in recorded[table.id]
            ]
            rows = recorded[table.id]
        if rows or table.id in known:
            written[table.id] = rows
    data = attrs.evolve(plugin.data or RuleData(), rows=dict(sorted(written.items())))
    return attrs.evolve(plugin, declarations=tuple(declarations), data=data)


def _as_data(rows: list[Declaration], table: Table) -> Rows | None:
    """Returns rows as JSON data, or None if any is more than data, such as a function."""
    if any(type(row) is not table.row for row in rows):
        return None
    try:
        data: Rows = json.loads(json.dumps([unstructure(row) for row in rows], allow_nan=False))
    except (TypeError, ValueError):
        return None
    return data


def _same_or_read(
    row: dict[str, Any], table: Table, own: list[Declaration], rows: Rows
) -> Declaration:
    """Returns the declared row that a recorded one equals, even if its type has gained a key."""
    read = _read(row, table)
    [whole] = _as_data([read], table) or [row]
    return own[rows.index(whole)] if whole in rows else read


def _read(row: dict[str, Any], table: Table) -> Declaration:
    try:
        return structure(row, table.row)
    except StructureError as invalid:
        raise BadInput(
            tr(
                "a recorded row of the table {table} does not fit: {invalid}",
                table=repr(table.id),
                invalid=invalid,
            )
        ) from None
