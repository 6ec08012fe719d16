"""Turns written stages and campaigns into plans."""

import attrs

from nyango.engine.core.settings import Change
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plan import StagePlan
from nyango.engine.modding.manifest.models import CampaignFile, Keys, StageRow
from nyango.engine.view.drawables import Words


def label(by: str, campaign_id: str, keys: Keys = ()) -> str:
    """Returns the name by which a scope's rules know their stages."""
    return "/".join(map(str, (by, campaign_id, *keys)))


def read_stage(
    row: StageRow,
    document: Document,
    keys: Keys,
    by: str,
    campaign_id: str = "",
    shared: tuple[Change, ...] = (),
) -> StagePlan:
    return StagePlan(
        place=row.place.lower(),
        name=row.name and Words(row.name),
        note=row.note and Words(row.note),
        changes=shared + row.changes(document, *keys, by=by),
        disable=tuple(name.lower() for name in row.disable),
        board=row.board,
        board_origin=board_origin(document, *keys) if row.board else document.origin(*keys),
        by=by,
        labels=frozenset({label(by, campaign_id), label(by, campaign_id, keys)}),
    )


def read_campaign(written: CampaignFile, document: Document, campaign_id: str, by: str) -> Campaign:
    if not written.stage:
        raise BadInput(tr("a campaign needs at least one [[stage]]"), Origin(document.path))
    shared = written.changes(document, by=by)
    rows = (attrs.evolve(row, disable=written.disable + row.disable) for row in written.stage)
    plans = tuple(
        read_stage(row, document, ("stage", index), by, campaign_id, shared)
        for index, row in enumerate(rows)
    )
    each_lap = written.each_lap.changes(document, "each_lap", by=by)
    return Campaign(campaign_id, plans, written.endless, each_lap)


def board_origin(document: Document, *keys: str | int) -> Origin:
    """Returns where a board's text begins. TOML drops the line break after opening quotes."""
    origin = document.origin(*keys, "board")
    opening = document.text.split("\n", origin.line)[origin.line - 1].rstrip()
    return origin._replace(line=origin.line + opening.endswith(('"""', "'''")))
