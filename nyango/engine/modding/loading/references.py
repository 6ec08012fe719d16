"""Checks that the settings, glyphs and other things that a mod names exist."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import TypeVar

from nyango.engine.core.plugin import Plugin
from nyango.engine.files.errors import BadInput, Origin, Problem, unknown
from nyango.engine.files.messages import tr
from nyango.engine.grid.actors import Behaviour
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.generation.draft import Guarantee
from nyango.engine.grid.generation.steps import Phase, Step
from nyango.engine.grid.kinds import Enemy
from nyango.engine.grid.layout import parse_board
from nyango.engine.grid.plan import AddedStage, Twist
from nyango.engine.modding.containment.return_checks import declared_at
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.context import LoadContext
from nyango.engine.modding.manifest.campaigns import changes_in

T = TypeVar("T")


class References:
    """Checks one mod's references, except those to an optional mod that is absent."""

    def __init__(self, mod: Mod, plugin: Plugin, context: LoadContext) -> None:
        assert mod.document
        self._mod, self._document, self._plugin = mod, mod.document, plugin
        self._rules, self._switchable = context.rules, context.switchable
        self._absent = {
            optional.id for optional in mod.optional if optional.id not in self._rules.plugins
        }
        self._plans = [
            *(added.plan for added in self._declared(AddedStage)),
            *(plan for campaign in self._declared(Campaign) for plan in campaign.stages),
        ]
        self._levels = [level for campaign in self._declared(Campaign) for level in campaign.levels]

    def problems(self) -> Iterator[Problem]:
        yield from self._settings()
        yield from self._stages()
        yield from self._places()
        yield from self._twists()
        yield from self._enemies()
        yield from self._phases()

    def _settings(self) -> Iterator[Problem]:
        changes = [
            *self._plugin.changes,
            *(change for added in self._declared(AddedStage) for change in added.plan.changes),
            *(change for twist in self._declared(Twist) for change in twist.changes),
            *(change for campaign in self._declared(Campaign) for change in changes_in(campaign)),
        ]
        # A campaign's own changes are repeated in each of its stages.
        for change in {(each.key, each.origin): each for each in changes}.values():
            if change.key.partition(".")[0] not in self._absent:
                yield from _raised_by(self._rules.schema.checked, change)

    def _stages(self) -> Iterator[Problem]:
        for plan in self._plans:
            if plan.board and self._absent.isdisjoint(plan.needs):
                origin = plan.board_origin
                yield from _raised_by(parse_board, plan.board, self._rules, origin, plan.by)
            for name in (*plan.disable, *plan.needs):
                yield from self._named("mechanic", name, self._switchable, plan.board_origin)
        for level in self._levels:
            for name in level.disable:
                yield from self._named("mechanic", name, self._switchable, level.origin)

    def _places(self) -> Iterator[Problem]:
        campaigns = self._rules.table(Campaign)
        for index, row in enumerate(self._mod.manifest.stage):
            if (campaign := campaigns.get(name := row.campaign.lower())) is None:
                origin = self._document.origin("stage", index, "campaign")
                yield from self._named("campaign", name, campaigns, origin)
                continue
            last = len(campaign.stages)
            for key, number, first in (("after", row.after, 0), ("replaces", row.replaces, 1)):
                if number is not None and not first <= number <= last:
                    message = tr(
                        "{name} has {last} stages; give {key} from {first} to {last}",
                        name=name,
                        last=last,
                        key=repr(key),
                        first=first,
                    )
                    yield Problem(message, self._document.origin("stage", index, key))

    def _twists(self) -> Iterator[Problem]:
        for index, twist in enumerate(self._mod.manifest.twist):
            origin = self._document.origin("twist", index)
            for name in (*twist.disable, *twist.needs):
                yield from self._named("mechanic", name, self._switchable, origin)

    def _enemies(self) -> Iterator[Problem]:
        behaviours = self._rules.table(Behaviour)
        for enemy in self._declared(Enemy):
            if enemy.behaviour in behaviours:
                continue
            origin = self._document.origin_of(enemy.behaviour)
            if in_code := all(row.id != enemy.id for row in self._mod.manifest.enemy):
                origin = declared_at(Path(self._plugin.source), enemy)
            for message, _ in self._named("behaviour", enemy.behaviour, behaviours, origin):
                if in_code:
                    message = tr(
                        "{unknown} (your own needs a name at the top level: NAME = Behaviour(...))",
                        unknown=message,
                    )
                yield Problem(message, origin)

    def _phases(self) -> Iterator[Problem]:
        phases = self._rules.table(Phase)
        for each in self._plugin.declarations:
            if isinstance(each, Step | Guarantee | Phase):
                name = each.after if isinstance(each, Phase) else each.phase
                if name and name not in phases:
                    origin = declared_at(Path(self._plugin.source), each)
                    yield Problem(unknown("phase", name, phases), origin)

    def _declared(self, kind: type[T]) -> list[T]:
        return [each for each in self._plugin.declarations if isinstance(each, kind)]

    def _named(
        self, what: str, name: str, known: Collection[str], origin: Origin
    ) -> Iterator[Problem]:
        if name not in known and name not in self._absent:
            yield Problem(unknown(what, name, known), origin)


def _raised_by(check: Callable[..., object], *args: object) -> list[Problem]:
    try:
        check(*args)
    except BadInput as error:
        return error.problems
    return []
