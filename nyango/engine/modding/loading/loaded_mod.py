"""Turns a mod into plugins: first by itself, and then checked against all that is loaded."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import chain
from types import GenericAlias
from typing import Any

import attrs

from nyango.engine.core.plugin import Declaration, HookHolder, Plugin, Table
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change
from nyango.engine.files.errors import BadInput, Problem, unknown
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plan import AddedStage, Twist
from nyango.engine.grid.rule_language.rule import Reach
from nyango.engine.modding.containment.hook_checks import guarded_hooks
from nyango.engine.modding.data_rules.definitions import Definitions
from nyango.engine.modding.data_rules.reader import LocatedScope, RuleReader, rule_switches
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.context import Check, LoadContext
from nyango.engine.modding.loading.importer import Code
from nyango.engine.modding.loading.influence import influence_of
from nyango.engine.modding.loading.references import References
from nyango.engine.modding.loading.state_migration import upgraded
from nyango.engine.modding.loading.table_rows import with_rows
from nyango.engine.modding.manifest.campaigns import (
    changes_on_stages,
    label,
    read_campaign,
    read_stage,
)
from nyango.engine.modding.manifest.models import CampaignFile
from nyango.engine.view.drawables import Words


class LoadedMod:
    """A mod that has been read. Without its `code`, a code mod's manifest alone is read."""

    def __init__(self, mod: Mod, code: Callable[[], Code] | None = None) -> None:
        assert mod.document
        self.mod = mod
        self._document, manifest = mod.document, mod.manifest
        self._scopes = [LocatedScope(manifest, mod.document, (), Reach())]
        self._definitions = Definitions(manifest, mod.document, mod.id)
        declarations = [*self._definitions.declarations, *self._stages(), *self._campaigns()]
        changes, packs = self._changes(), mod.packs
        declarations += rule_switches(self._scopes)
        installed = mod.code_source
        # The files come first, so that no code runs for a mod that is wrong anyway.
        self._code = ran = code() if code else None
        coded = ran.plugin if ran else Plugin(mod.id, mod.kind)
        self.mechanics = ran.mechanics if ran else []
        theirs = {each for plugin in self.mechanics for each in plugin.settings}
        self.plugin = Plugin(
            mod.id,
            mod.kind,
            mod.version,
            requires=(*(needed.id for needed in mod.requires), *coded.requires),
            hooks=(HookHolder(ran.specs),) if ran else (),
            declarations=_joined(coded.declarations, declarations),
            settings=(*(s for s in coded.settings if s not in theirs), *self._definitions.settings),
            changes=changes,
            icon=manifest.icon or coded.icon,
            packs=packs,
            source=mod.files[mod.entry] if ran else mod.document.path,
            digest=mod.digest,
            data=mod.data,
            states=coded.states,
            renamed=mod.renamed,
            exports=ran.exports if ran else None,
            upgrade=partial(upgraded, installed, ran.main)
            if ran and installed.migrations
            else None,
        )

    @property
    def plugins(self) -> list[Plugin]:
        return [self.plugin, *self.mechanics]

    def finished(self, context: LoadContext, checks: Sequence[Check] = ()) -> list[Plugin]:
        """Returns its plugins with their hooks, or raises BadInput with its problems."""
        mod_id, code = self.mod.id, self._code
        reader = RuleReader(mod_id, context.vocabulary)
        hooks = self._definitions.hooks | reader.hooks(self._scopes)
        problems = chain(
            reader.problems,
            References(self.mod, self.plugin, context).problems(),
            *(check(self.mod, context.rules) for check in checks),
            code.problems(context.specs, self._lacks_optional(context)) if code else (),
        )
        if (error := BadInput(problems)).problems:
            raise error
        modules = {mod_id: code.main, **code.parts} if code else {}
        coded = {
            name: (HookHolder(guarded_hooks(module, context.specs, mod_id)),)
            for name, module in modules.items()
        }
        written = (HookHolder(hooks),) if hooks else ()
        main = attrs.evolve(
            self.plugin, hooks=(*self.plugin.hooks, *written, *coded.get(mod_id, ()))
        )
        parts = [attrs.evolve(part, hooks=coded[part.id]) for part in self.mechanics]
        if code:
            main, *parts = (self._with_rows(plugin, context) for plugin in (main, *parts))
        influence = influence_of(self.mod, [code.plugin, *parts] if code else [], coded, context)
        # `mods why` and the solver look through the rules.
        rows = chain.from_iterable(self._rows(context.rules).values())
        declarations = (*main.declarations, *rows, *reader.rules)
        return [attrs.evolve(main, declarations=declarations, influence=influence), *parts]

    def check_rows(self, context: LoadContext, loaded: Sequence[Plugin]) -> None:
        """Raises BadInput if a table refuses a row. `loaded` ends with this mod's own plugins."""
        if not self.mod.manifest.table:
            return
        rules, problems = LoadContext(list(loaded)).rules, []
        for name, rows in self._rows(context.rules).items():
            if check := context.rules.table(Table)[name].check:
                problems += [
                    Problem(message, self._document.origin("table", name, index, key))
                    for index, row in enumerate(rows)
                    for key, message in check(row, rules)
                ]
        if problems:
            raise BadInput(problems)

    def _lacks_optional(self, context: LoadContext) -> bool:
        return any(each.id not in context.rules.plugins for each in self.mod.optional)

    def _with_rows(self, plugin: Plugin, context: LoadContext) -> Plugin:
        """Notes the table rows that its code declares, or puts a recording's in their place."""
        tables = context.tables_of((self.mod.id, *self.plugin.requires, *plugin.requires))
        return with_rows(plugin, context.rules.table(Table), tables, self.mod.rows_of(plugin.id))

    def _changes(self) -> tuple[Change, ...]:
        mod, document = self.mod, self._document
        changes = list(mod.manifest.changes(document, by=mod.id))
        for index, part in enumerate(mod.manifest.on_stages):
            keys = ("on_stages", index)
            changes += changes_on_stages(part, document, keys, mod.id)
            self._scopes.append(LocatedScope(part, document, keys, Reach(tuple(part.stages))))
        return tuple(changes)

    def _stages(self) -> Iterator[Declaration]:
        mod, document = self.mod, self._document
        for index, row in enumerate(mod.manifest.stage):
            keys = ("stage", index)
            self._scopes.append(
                LocatedScope(row, document, keys, Reach(label=label(mod.id, "", keys)))
            )
            yield AddedStage(
                f"{mod.id}:{index}",
                campaign=row.campaign.lower(),
                plan=read_stage(row, document, keys, mod.id),
                after=row.after,
                replaces=row.replaces,
            )
        for index, twist in enumerate(mod.manifest.twist):
            keys, name = ("twist", index), f"{mod.id}:{twist.id}"
            self._scopes.append(LocatedScope(twist, document, keys, Reach(label=name)))
            yield Twist(
                name,
                note=Words(twist.note),
                changes=twist.changes(document, *keys, by=mod.id),
                disable=tuple(twist.disable),
                needs=tuple(twist.needs),
                stages=tuple(twist.stages),
            )

    def _campaigns(self) -> Iterator[Campaign]:
        for campaign_id, document in self.mod.campaigns.items():
            written = document.as_model(CampaignFile)
            stages = ((("stage", index), stage) for index, stage in enumerate(written.stage))
            for keys, scope in [((), written), *stages]:
                reach = Reach(label=label(self.mod.id, campaign_id, keys))
                self._scopes.append(LocatedScope(scope, document, keys, reach))
            yield read_campaign(written, document, campaign_id, self.mod.id)

    def _rows(self, context: Rules) -> dict[str, list[Declaration]]:
        document, tables, read = self._document, context.table(Table), {}
        problems: list[Problem] = []
        for name, rows in self.mod.manifest.table.items():
            if name not in tables:
                problems.append(Problem(_no_table(name, tables), document.origin("table", name)))
                continue
            model: Any = GenericAlias(list, tables[name].row)
            try:
                read[name] = document.part_as(rows, model, "table", name)
            except BadInput as error:
                problems += error.problems
        if problems:
            raise BadInput(problems)
        return read


def _no_table(name: str, known: Collection[str]) -> str:
    if not known:
        return tr(
            "unknown table {name}; name the mod that has it under `requires`", name=repr(name)
        )
    return tr("{unknown} (and require the mod that has it)", unknown=unknown("table", name, known))


def _joined(
    coded: Sequence[Declaration], written: Sequence[Declaration]
) -> tuple[Declaration, ...]:
    """Returns both. A campaign in code that has no stages lends its class to its file."""
    empty = {each.id: each for each in coded if isinstance(each, Campaign) and not each.stages}
    files = {each.id for each in written if isinstance(each, Campaign)}
    for name, campaign in empty.items():
        if name not in files and type(campaign).plans is Campaign.plans:
            raise BadInput(
                tr("the campaign {name} has no stages; write campaigns/{name}.toml", name=name)
            )
    lent = empty.keys() & files
    filled = [
        attrs.evolve(empty[each.id], **attrs.asdict(each, recurse=False))
        if isinstance(each, Campaign) and each.id in empty
        else each
        for each in written
    ]
    kept = (each for each in coded if not (isinstance(each, Campaign) and each.id in lent))
    return (*kept, *filled)
