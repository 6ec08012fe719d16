"""One stage, cut out with all that its rules need. It is what is proved, tried and shared."""

import json
from collections.abc import Collection, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from nyango.engine.core.plugin import Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plan import StagePlan
from nyango.engine.grid.world import World
from nyango.engine.modding.discovery.manifest_reader import read_manifest
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.catalogue import cannot_load
from nyango.engine.modding.loading.context import LoadContext
from nyango.engine.modding.loading.loaded_mod import LoadedMod
from nyango.engine.modding.manifest.models import MANIFEST, CampaignFile, StageRow
from nyango.engine.modding.manifest.versions import Requirement
from nyango.engine.replay.session import Session
from nyango.launcher.launcher import Launcher
from nyango.workbench.editor.project import State, known_part
from nyango.workbench.editor.toml_edits import data_of

HOLDER = "edited_stage"
"""The id of the mod, in memory alone, that holds an excerpt."""
SEED = 1
SHARED_KEYS = ("set", "add", "multiply", "disable", "rule", "hud")
"""What a campaign gives to each of its stages."""
_WORDS = ("name", "note")


@attrs.frozen(kw_only=True)
class Excerpt:
    row: dict[str, Any]
    """Its `[[stage]]`."""
    shared: dict[str, Any] = attrs.Factory(dict)
    requires: list[str] = attrs.Factory(list)
    campaign: str = HOLDER
    number: int = attrs.field(
        default=1, validator=[attrs.validators.ge(1), attrs.validators.le(999)]
    )

    @classmethod
    def of(cls, state: State, own: Mod | None) -> "Excerpt":
        """Cuts out the stage in hand. `own` is its mod, if that has rules or things of its own."""
        file, manifest = state.spot.file, state.manifest
        whole = {} if file == MANIFEST else known_part(data_of(state.files[file]), CampaignFile)
        requires = [Requirement.parse(each).id for each in manifest.get("requires", ())]
        row = known_part(state.row, StageRow)
        requires += [name.lower() for name in row.pop("needs", ())]
        return cls(
            row=row,
            shared={key: whole[key] for key in SHARED_KEYS if key in whole},
            requires=list(dict.fromkeys([*requires, own.id] if own else requires)),
            campaign=Path(file).stem if own and whole else HOLDER,
            number=state.spot.place + 1 if whole and manifest.get("on_stages") else 1,
        )

    def with_row(self, **keys: object) -> "Excerpt":
        return attrs.evolve(self, row=self.row | keys)

    def fingerprint(self, ignoring: Collection[str] = _WORDS) -> str:
        row = {key: value for key, value in self.row.items() if key not in ignoring}
        text = json.dumps(attrs.asdict(self) | {"row": row}, sort_keys=True, default=str)
        return blake2b(text.encode(), digest_size=8).hexdigest()


class Playable(NamedTuple):
    """An excerpt that has been loaded."""

    excerpt: Excerpt
    rules: Rules
    mode: Campaign

    def session(self) -> Session:
        return Session.start(self.rules, self.mode, SEED, self.excerpt.number)

    def world(self) -> World:
        return world_of(self.session())

    def preview(self) -> World:
        """Returns a world that is only to be looked at."""
        world = self.world()
        world.run.playing = None  # With no cycle, it is freed without the garbage collector.
        return world

    def with_board(self, text: str) -> "Playable":
        """Returns it with another board, which takes no loading."""
        plan = attrs.evolve(self.mode.stages[0], board=text)
        mode = attrs.evolve(self.mode, stages=(plan,))
        return Playable(self.excerpt.with_row(board=text), self.rules, mode)


def world_of(session: Session) -> World:
    if not isinstance(stage := session.stage, World):
        raise BadInput(tr("a mod shows another stage in this one's place; leave that mod out"))
    return stage


class Loader:
    """Gives an excerpt the rules that anybody would get: every mechanic, and what it requires.

    Of outside code it loads only what the player has switched on.
    """

    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher
        self._beneath: dict[tuple[str, ...], Sequence[Plugin]] = {}
        self._latest: tuple[str, Playable] | None = None

    def forget(self) -> None:
        self._beneath, self._latest = {}, None

    def load(self, excerpt: Excerpt) -> Playable:
        """Raises BadInput for a stage that is wrong, or that lacks a mod."""
        key, board = excerpt.fingerprint(ignoring=("board",)), excerpt.row.get("board", "")
        if self._latest and self._latest[0] == key and isinstance(board, str):
            return self._latest[1].with_board(board)._replace(excerpt=excerpt)
        plugins = self._plugins(tuple(excerpt.requires))
        loaded = LoadedMod(_holder(excerpt))
        own = loaded.finished(LoadContext([*plugins, *loaded.plugins]))
        rules = Rules([*plugins, *(attrs.evolve(plugin, packs=()) for plugin in own)])
        mode = next(each for each in own[0].declarations if isinstance(each, Campaign))
        # Stages that other mods add to a campaign of this id are no part of the excerpt.
        self._latest = key, Playable(excerpt, rules, _Alone(mode.id, mode.stages))
        return self._latest[1]

    def _plugins(self, requires: tuple[str, ...]) -> Sequence[Plugin]:
        if requires not in self._beneath:
            launcher, catalogue = self._launcher, self._launcher.catalogue
            mods = [name for name in requires if name not in catalogue.mechanics]
            known = {plugin.id for plugin in catalogue.built_in} | catalogue.mods.keys()
            for name in (name for name in mods if name.partition(".")[0] not in known):
                message = tr("it needs the mod {name}; install that first", name=repr(name[:48]))
                raise BadInput(message)
            switches = launcher.switches()
            trusted = {name for name in launcher.trusted() if switches.get(name)}
            wanted = {name: True for name in mods if name in catalogue.mods}
            result = catalogue.load(wanted, trusted)
            if result.problems:
                raise cannot_load(result.problems)
            self._beneath[requires] = result.plugins
        return self._beneath[requires]


@attrs.frozen(eq=False, repr=False)
class _Alone(Campaign):
    def plans(self, rules: Rules) -> list[StagePlan]:
        return list(self.stages)


def _holder(excerpt: Excerpt) -> Mod:
    where = tr("the stage")
    manifest = {"id": HOLDER, "version": "1", "requires": excerpt.requires}
    mod = Mod(id=HOLDER, location=Path(HOLDER), names=frozenset({"campaigns/stage.toml"}))
    if read_manifest(mod, lambda: Document.of(manifest, where)).problem:
        raise BadInput(str(mod.problem))
    mod.files = {}
    mod.campaigns = {
        excerpt.campaign: Document.of({**excerpt.shared, "stage": [excerpt.row]}, where)
    }
    return mod
