"""Turns a mod into plugins: first by itself, and then checked against all that is loaded."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from types import GenericAlias, ModuleType
from typing import Any

import attrs

from nyango.engine.assets.library import folded
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.kinds import Behaviour, Enemy
from nyango.engine.grid.layout import parse_board
from nyango.engine.grid.plan import AddedStage, StagePlan, Twist
from nyango.engine.grid.rulebook.rule import Reach
from nyango.engine.kernel.documents import Document
from nyango.engine.kernel.errors import BadInput, Origin, Problem, unknown
from nyango.engine.kernel.faults import defined_at
from nyango.engine.kernel.plugin import MOD_PACKAGE, Declaration, Pack, Plugin, Table
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.settings import Change, Schema
from nyango.engine.kernel.view import Words
from nyango.engine.modding import code
from nyango.engine.modding.campaigns import label, read_campaign, read_stage
from nyango.engine.modding.clauses import RuleReader, Vocabulary, Written
from nyango.engine.modding.manifest import ID, CampaignFile
from nyango.engine.modding.mod import Mod
from nyango.engine.modding.things import Things

Hooks = dict[str, Callable[..., Any]]


def holder(name: str, members: Mapping[str, object]) -> ModuleType:
    """Something for pluggy to find hooks on."""
    module = ModuleType(name)
    vars(module).update(members)
    return module


class Universe:
    """Every plugin that is loaded, whether or not a run has it on."""

    def __init__(self, plugins: list[Plugin]) -> None:
        self.rules = Rules([attrs.evolve(plugin, requires=()) for plugin in plugins])
        self.vocabulary = Vocabulary(self.rules)

    @cached_property
    def specs(self) -> Hooks:
        """By name. Of two with one name, the earlier."""
        holders = (each for plugin in reversed(self.rules.known) for each in plugin.hooks)
        members = (member for each in holders for member in vars(each).items())
        return {name: member for name, member in members if hasattr(member, "nyango_spec")}


class Loaded:
    """A mod that has been read. With `run_code` false, a code mod's manifest alone is read."""

    def __init__(self, mod: Mod, run_code: bool = True) -> None:
        assert mod.document
        self.mod = mod
        self._document, manifest = mod.document, mod.manifest
        self._scopes = [Written(manifest, mod.document, (), Reach())]
        self._things = Things(manifest, mod.document, mod.id)
        declarations = [*self._things.declarations, *self._stages(), *self._campaigns()]
        self._code = code.import_code(mod) if run_code and mod.kind == "code" else None
        written = Plugin(mod.id, mod.kind)
        self.mechanics: list[Plugin] = []
        if self._code:
            self.mechanics = [self._mechanic(module) for module in self._code.mechanics]
            written = Plugin.from_module(self._code.main, "code", f"{MOD_PACKAGE}.{mod.id}")
        theirs = {each for plugin in self.mechanics for each in plugin.settings}
        packs, changes = self._by_stage()
        self.plugin = Plugin(
            mod.id,
            mod.kind,
            mod.version,
            requires=tuple(needed.id for needed in mod.requires),
            hooks=(holder(mod.id, self._code.specs),) if self._code else (),
            declarations=(*written.declarations, *declarations),
            settings=(*(s for s in written.settings if s not in theirs), *self._things.settings),
            changes=changes,
            icon=manifest.icon or written.icon,
            packs=packs,
            source=mod.document.path,
            digest=mod.digest(),
        )
        for plugin in self.plugins:
            for settings in plugin.settings:
                try:
                    Schema().add(plugin.id, settings)
                except BadInput as error:
                    raise BadInput(str(error), Origin(mod.files[mod.entry])) from None

    @property
    def plugins(self) -> list[Plugin]:
        return [self.plugin, *self.mechanics]

    def finished(self, universe: Universe) -> list[Plugin]:
        """Its plugins, with their hooks. Raises with every problem that it has."""
        reader = RuleReader(self.mod.id, universe.vocabulary)
        hooks: Hooks = self._things.hooks | reader.hooks(self._scopes)
        problems = [*reader.problems, *self._reference_problems(universe.rules)]
        rows: list[Declaration] = []
        try:
            rows += self._rows(universe.rules)
        except BadInput as error:
            problems += error.problems
        modules = [self._code.main, *self._code.mechanics] if self._code else []
        problems += [
            each for module in modules for each in code.hook_problems(module, universe.specs)
        ]
        for name, spec in self._code.specs.items() if self._code else ():
            if universe.specs[name] is not spec:
                problems.append(
                    Problem(f"the hook {name} exists already; rename it", defined_at(spec))
                )
        if problems:
            raise BadInput(problems)
        guarded = [code.guarded_hooks(module, universe.specs, self.mod.id) for module in modules]
        written = (holder(self.mod.id, members) for members in (hooks, *guarded[:1]) if members)
        main = attrs.evolve(
            self.plugin,
            hooks=(*self.plugin.hooks, *written),
            declarations=(*self.plugin.declarations, *rows),
        )
        return [
            main,
            *(
                attrs.evolve(plugin, hooks=(holder(plugin.id, members),))
                for plugin, members in zip(self.mechanics, guarded[1:], strict=True)
            ),
        ]

    def _mechanic(self, module: ModuleType) -> Plugin:
        plugin = Plugin.from_module(module, "mechanic")
        requires = (self.mod.id, *plugin.requires)
        return attrs.evolve(plugin, id=f"{self.mod.id}.{plugin.id}", requires=requires, hooks=())

    def _by_stage(self) -> tuple[tuple[Pack, ...], tuple[Change, ...]]:
        mod, document = self.mod, self._document
        packs, changes = [Pack(mod.folder)], list(mod.manifest.changes(document, by=mod.id))
        for index, part in enumerate(mod.manifest.on_stages):
            keys, stages = ("on_stages", index), tuple(part.stages)
            if min(stages, default=0) < 1:
                message = "`stages` needs stage numbers, from 1: stages = [4, 5]"
                raise BadInput(message, document.origin(*keys, "stages"))
            changes += part.changes(document, *keys, by=mod.id, stages=stages)
            self._scopes.append(Written(part, document, keys, Reach(stages)))
            if part.assets:
                packs.append(
                    Pack(self._own_folder(part.assets, document.origin(*keys, "assets")), stages)
                )
        return tuple(packs), tuple(changes)

    def _own_folder(self, name: str, origin: Origin) -> Path:
        """Looked up among the mod's own files, so that no path can lead out of it."""
        prefix = folded(name).replace("\\", "/").removeprefix("./").rstrip("/") + "/"
        for inner, path in self.mod.files.items():
            if inner.startswith(prefix):
                return path.parents[inner.removeprefix(prefix).count("/")]
        raise BadInput(f"the mod has no folder {name[:60]!r} with files in it; name one", origin)

    def _stages(self) -> Iterator[Declaration]:
        mod, document = self.mod, self._document
        for index, row in enumerate(mod.manifest.stage):
            keys = ("stage", index)
            self._scopes.append(Written(row, document, keys, Reach(label=label(mod.id, "", keys))))
            yield AddedStage(
                f"{mod.id}:{index}",
                campaign=row.campaign.lower(),
                plan=read_stage(row, document, keys, mod.id),
                after=row.after,
                replaces=row.replaces,
            )
        for index, twist in enumerate(mod.manifest.twist):
            keys, name = ("twist", index), f"{mod.id}:{twist.id}"
            self._scopes.append(Written(twist, document, keys, Reach(label=name)))
            yield Twist(
                name,
                note=Words(twist.note),
                changes=twist.changes(document, *keys, by=mod.id),
                disable=tuple(twist.disable),
                needs=tuple(twist.needs),
                stages=tuple(twist.stages),
            )

    def _campaigns(self) -> Iterator[Campaign]:
        for name, path in self.mod.files.items():
            if name.startswith("campaigns/") and name.endswith(".toml"):
                campaign_id, document = Path(name).stem, Document.read(path)
                if not ID.fullmatch(campaign_id):
                    message = "a campaign's file name is its id; use only a-z, 0-9 and _"
                    raise BadInput(message, Origin(path))
                written = document.as_model(CampaignFile)
                for keys, scope in [
                    ((), written),
                    *((("stage", i), s) for i, s in enumerate(written.stage)),
                ]:
                    reach = Reach(label=label(self.mod.id, campaign_id, keys))
                    self._scopes.append(Written(scope, document, keys, reach))
                yield read_campaign(written, document, campaign_id, self.mod.id)

    def _rows(self, universe: Rules) -> Iterator[Declaration]:
        document, tables = self._document, universe.table(Table)
        for name, rows in self.mod.manifest.table.items():
            if name not in tables:
                message = f"{unknown('table', name, tables)} Does it require the mod that has it?"
                raise BadInput(message, document.origin("table", name))
            model: Any = GenericAlias(list, tables[name].row)
            yield from document.part_as(rows, model, "table", name)

    def _reference_problems(self, universe: Rules) -> Iterator[Problem]:
        document, manifest = self._document, self.mod.manifest
        absent = {wish.id for wish in self.mod.optional if wish.id not in universe.plugins}
        declared = self.plugin.declarations
        campaigns = [each for each in declared if isinstance(each, Campaign)]
        added = [each for each in declared if isinstance(each, AddedStage)]
        plans: list[StagePlan] = [
            *(a.plan for a in added),
            *(p for c in campaigns for p in c.stages),
        ]
        twists = [each for each in declared if isinstance(each, Twist)]

        changes = [
            *self.plugin.changes,
            *(change for each in (*plans, *twists) for change in each.changes),  # type: ignore[attr-defined]
            *(change for campaign in campaigns for change in campaign.each_lap),
        ]
        for change in {(each.key, each.origin): each for each in changes}.values():
            if change.key.partition(".")[0] not in absent:
                yield from _problems(universe.schema.checked, change)
        for plan in plans:
            if plan.board:
                yield from _problems(parse_board, plan.board, universe, plan.board_origin, plan.by)

        def named(what: str, name: str, known: Any, origin: Origin) -> Iterator[Problem]:
            if name not in known and name not in absent:
                yield Problem(unknown(what, name, known), origin)

        switchable = [p.id for p in universe.known if p.kind != "core"] if plans or twists else []
        for plan in plans:
            for name in plan.disable:
                yield from named("mechanic", name, switchable, plan.board_origin)
        for index, twist in enumerate(manifest.twist):
            for name in (*twist.disable, *twist.needs):
                yield from named("mechanic", name, switchable, document.origin("twist", index))
        for index, row in enumerate(manifest.stage):
            origin = document.origin("stage", index, "campaign")
            yield from named("campaign", row.campaign.lower(), universe.table(Campaign), origin)
        for enemy in (each for each in declared if isinstance(each, Enemy)):
            origin = document.origin_of(enemy.behaviour)
            yield from named("behaviour", enemy.behaviour, universe.table(Behaviour), origin)


def _problems(check: Callable[..., object], *args: object) -> list[Problem]:
    try:
        check(*args)
    except BadInput as error:
        return error.problems
    return []
