"""Turns written stages and campaigns into plans."""

from collections.abc import Iterator

import attrs

from nyango.engine.core.settings import Change
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plan import Difficulty, StagePlan
from nyango.engine.modding.manifest.models import CampaignFile, Keys, OnStages, StageEdits, StageRow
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
        ranks=tuple(row.ranks.items()),
        needs=tuple(name.lower() for name in row.needs),
        by=by,
        labels=frozenset({label(by, campaign_id), label(by, campaign_id, keys)}),
    )


def read_campaign(written: CampaignFile, document: Document, campaign_id: str, by: str) -> Campaign:
    if not written.stage:
        raise BadInput(tr("a campaign needs at least one [[stage]]"), Origin(document.path))
    if all(row.needs for row in written.stage):
        message = tr("a campaign needs one [[stage]] without `needs`; put them under `requires`")
        raise BadInput(message, Origin(document.path))
    shared = written.changes(document, by=by)
    rows = (attrs.evolve(row, disable=written.disable + row.disable) for row in written.stage)
    plans = tuple(
        read_stage(row, document, ("stage", index), by, campaign_id, shared)
        for index, row in enumerate(rows)
    )
    each_lap = written.each_lap.changes(document, "each_lap", by=by)
    return Campaign(
        campaign_id,
        plans,
        written.endless,
        each_lap,
        levels=tuple(_difficulties(written, document, by)),
        ranks=tuple(written.ranks.items()),
        ranks_ignore=tuple(reason.lower() for reason in written.ranks_ignore),
    )


def _difficulties(written: CampaignFile, document: Document, by: str) -> Iterator[Difficulty]:
    for index, row in enumerate(written.difficulty):
        keys = ("difficulty", index)
        if any(earlier.id == row.id for earlier in written.difficulty[:index]):
            message = tr("there are two difficulties named {name}; rename one", name=repr(row.id))
            raise BadInput(message, document.origin(*keys, "id"))
        changes = row.changes(document, *keys, by=by)
        for number, part in enumerate(row.on_stages):
            changes += changes_on_stages(part, document, (*keys, "on_stages", number), by)
        yield Difficulty(
            id=row.id,
            changes=changes,
            disable=tuple(name.lower() for name in row.disable),
            rank_scale=row.rank_scale,
            origin=document.origin(*keys),
        )


def changes_on_stages(
    part: StageEdits | OnStages, document: Document, keys: Keys, by: str
) -> tuple[Change, ...]:
    if min(part.stages, default=0) < 1:
        message = tr("`stages` needs stage numbers, from 1: stages = [4, 5]")
        raise BadInput(message, document.origin(*keys, "stages"))
    return part.changes(document, *keys, by=by, stages=tuple(part.stages))


def changes_in(campaign: Campaign) -> list[Change]:
    """Returns every change to a setting that a campaign's stages, laps and difficulties make."""
    return [
        *(change for plan in campaign.stages for change in plan.changes),
        *campaign.each_lap,
        *(change for level in campaign.levels for change in level.changes),
    ]


def board_origin(document: Document, *keys: str | int) -> Origin:
    """Returns where a board's text begins. TOML drops the line break after opening quotes."""
    origin = document.origin(*keys, "board")
    opening = document.text.split("\n", origin.line)[origin.line - 1].rstrip()
    return origin._replace(line=origin.line + opening.endswith(('"""', "'''")))
