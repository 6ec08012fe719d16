"""Reads campaigns, and the tables of settings that they and mods hold."""

from typing import Any

import attrs

from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plan import StagePlan
from nyango.engine.kernel.documents import Document, flatten
from nyango.engine.kernel.errors import BadInput, Origin
from nyango.engine.kernel.settings import Change, Operation
from nyango.engine.kernel.view import Words

OPERATIONS: tuple[Operation, ...] = ("set", "add", "multiply")


@attrs.frozen(kw_only=True)
class Edits:
    set: dict[str, Any] = attrs.Factory(dict)
    add: dict[str, Any] = attrs.Factory(dict)
    multiply: dict[str, Any] = attrs.Factory(dict)

    def changes(
        self, document: Document, *keys: str | int, by: str = "", stages: tuple[int, ...] = ()
    ) -> tuple[Change, ...]:
        """Its changes, each with its line. It stands under `keys` in the document."""
        return tuple(
            Change(key, value, operation, stages, document.origin(*keys, operation, key), by)
            for operation in OPERATIONS
            for key, value in flatten(getattr(self, operation)).items()
        )


@attrs.frozen(kw_only=True)
class StageRow(Edits):
    place: str = "rooftops"
    name: str = ""
    note: str = ""
    board: str = ""
    disable: list[str] = attrs.Factory(list)

    def plan(self, document: Document, *keys: str | int, by: str) -> StagePlan:
        return StagePlan(
            place=self.place,
            name=self.name and Words(self.name),
            note=self.note and Words(self.note),
            changes=self.changes(document, *keys, by=by),
            disable=tuple(self.disable),
            board=self.board,
            board_origin=board_origin(document, *keys),
        )


@attrs.frozen(kw_only=True)
class CampaignFile:
    stage: list[StageRow]
    endless: bool = False


def read_campaign(document: Document, campaign_id: str, by: str) -> Campaign:
    written = document.as_model(CampaignFile)
    if not written.stage:
        raise BadInput("a campaign needs at least one [[stage]]", Origin(document.path))
    plans = (row.plan(document, "stage", index, by=by) for index, row in enumerate(written.stage))
    return Campaign(campaign_id, tuple(plans), written.endless)


def board_origin(document: Document, *keys: str | int) -> Origin:
    """Where a board's text begins: TOML drops the line break that follows opening quotes."""
    origin = document.origin(*keys, "board")
    opening = document.text.split("\n", origin.line)[origin.line - 1].rstrip()
    return origin._replace(line=origin.line + opening.endswith(('"""', "'''")))
