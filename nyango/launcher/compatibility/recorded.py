"""The game and its mods with a recording's data in place of their own. The code is as installed."""

from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import attrs

from nyango.engine.core.plugin import GAME, Pack, RuleData, mod_part
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change, Schema, Value
from nyango.engine.core.steps import Steps
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign
from nyango.engine.modding.built_in import DEFAULT_MODE, game_plugin, reserved_ids
from nyango.engine.modding.discovery.manifest_reader import read_manifest
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.catalogue import Catalogue, LoadResult
from nyango.engine.modding.manifest.campaigns import changes_in
from nyango.engine.replay.rule_set import ModStamp, RuleSet

SOURCE = "the recording"


class RecordedCatalogue(Catalogue):
    """A catalogue with a recording's data. `copies` replace the installed mods of their ids."""

    def __init__(
        self, installed: Catalogue, rule_set: RuleSet, copies: Mapping[str, Mod] | None = None
    ) -> None:
        super().__init__(installed.folders, installed.home, installed.checks)
        self._installed, self._rule_set, self._copies = installed, rule_set, dict(copies or {})
        if not copies:
            self.imported = installed.imported
        game, *others = installed.built_in
        recorded = rule_set.data.get(GAME, RuleData()).campaigns
        if recorded.get(DEFAULT_MODE) and game.data and recorded != game.data.campaigns:
            game = game_plugin(Document.of(recorded[DEFAULT_MODE], SOURCE))
            _check_rows(game.declarations[0], Rules(others).schema)
        self.built_in = (game, *others)

    @cached_property
    def mods(self) -> dict[str, Mod]:
        mods, rule_set = self._installed.mods | self._copies, self._rule_set
        return mods | {
            stamp.id: RecordedMod.of(stamp, rule_set, mods.get(stamp.id))
            for stamp in rule_set.mods
            if stamp.id in rule_set.data and (stamp.id in mods or not stamp.has_code)
        }

    def loading(
        self,
        switches: Mapping[str, bool],
        trusted: Collection[str],
        last: str = "",
        run_code: bool = True,
    ) -> Steps[LoadResult]:
        result = yield from super().loading(switches, trusted, last, run_code)
        game, *others = result.plugins
        game = attrs.evolve(game, defaults=self._defaults(Rules(result.plugins).schema))
        return result._replace(plugins=[game, *others])

    def _defaults(self, schema: Schema) -> dict[str, Value]:
        """Returns the recorded defaults that differ. A newer setting takes its `before`."""
        rule_set, defaults = self._rule_set, {}
        for key, found in schema.items():
            mod = mod_part(found.owner)
            value = rule_set.defaults.get(key, found.before)
            if value is not None and (mod in rule_set.data or mod in reserved_ids()):
                schema.checked(Change(key, value, origin=Origin(tr("the recording"))))
                if value != found.default:
                    defaults[key] = found.kind(value)
        return defaults


@attrs.define(eq=False, slots=False, kw_only=True)
class RecordedMod(Mod):
    """A mod whose rules come from a recording. A data mod need not be installed at all."""

    stamp: ModStamp
    rule_set: RuleSet
    installed: Mod | None

    @classmethod
    def of(cls, stamp: ModStamp, rule_set: RuleSet, installed: Mod | None) -> "RecordedMod":
        mod = cls(
            id=stamp.id, location=Path(SOURCE), stamp=stamp, rule_set=rule_set, installed=installed
        )
        version = stamp.version
        if installed and stamp.has_code:
            mod.location, mod.unpack = installed.location, installed.unpack
            mod.names, mod.entry, mod.shipped = installed.names, installed.entry, installed.shipped
            version = installed.version if installed.document and not installed.problem else version
        written = dict(mod.data.manifest, id=stamp.id, version=version)
        document = Document.of(written, SOURCE)
        if installed and installed.document and not installed.problem:
            written["icon"] = installed.manifest.icon
            if installed.rule_data().items() <= written.items():
                # Its faults can then be named by their lines.
                document.path, document.text = installed.document.path, installed.document.text
        read_manifest(mod, lambda: document)
        # A mod that bears on no rule is no part of a recording, and may be gone.
        recorded = {*reserved_ids(), *(each.id for each in rule_set.mods)}
        mod.optional += [needed for needed in mod.requires if needed.id not in recorded]
        mod.requires = [needed for needed in mod.requires if needed.id in recorded]
        return mod

    @property
    def cosmetic(self) -> bool:
        return False

    @property
    def code_source(self) -> Mod:
        return self.installed or self

    @cached_property
    def data(self) -> RuleData:
        return attrs.evolve(self.rule_set.data[self.id], rows={})

    @cached_property
    def files(self) -> dict[str, Path]:
        return self.installed.files if self.installed and self.kind == "code" else {}

    @cached_property
    def campaigns(self) -> dict[str, Document]:
        own = self._from_installed("campaigns", {})
        return {
            name: own[name] if name in own and own[name].data == data else Document.of(data, SOURCE)
            for name, data in self.data.campaigns.items()
        }

    @property
    def packs(self) -> tuple[Pack, ...]:
        return tuple(self._from_installed("packs", ()))

    def rows_of(self, plugin_id: str) -> dict[str, list[dict[str, Any]]]:
        return self.rule_set.data.get(plugin_id, RuleData()).rows

    @cached_property
    def digest(self) -> str:
        copy = self.installed if self.kind == "code" else None
        # With no digest it would count as cosmetic.
        return (copy and copy.digest) or self.stamp.digest or SOURCE

    def _from_installed(self, name: str, otherwise: Any) -> Any:
        """Returns an attribute of the installed copy, or `otherwise` if that is gone or broken."""
        try:
            is_sound = self.installed and self.installed.document and self.installed.files
            return getattr(self.installed, name) if is_sound else otherwise
        except BadInput:
            return otherwise


def _check_rows(campaign: object, schema: Schema) -> None:
    assert isinstance(campaign, Campaign)
    for change in changes_in(campaign):
        if change.key in schema:
            schema.checked(change)
