"""Enemies, items, tiles, statuses, controls and settings that a manifest defines with no code."""

from collections.abc import Callable
from typing import Any

from nyango.engine.core.plugin import Control, Declaration, hookimpl
from nyango.engine.core.settings import Schema, setting, settings
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.grid.actors import Actor, Drop, Hit
from nyango.engine.grid.generation.steps import Step
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import Enemy, Item, Kind, Status, Tile
from nyango.engine.grid.rule_language.amounts import Counter
from nyango.engine.grid.world import World
from nyango.engine.modding.manifest.mod_file import (
    ControlRow,
    EnemyRow,
    ItemRow,
    KindRow,
    Manifest,
    StatusRow,
)
from nyango.engine.modding.manifest.models import Keys

# Each number of a row becomes a setting under the row's id: what it is, its least and its most.
NUMBERS = {
    "count": ("How many a stage starts with.", 0, 999),
    "hp": ("Hit points.", 1, 99),
    "speed": ("Cells a second.", 0, 30),
    "points": ("Points for each one.", 0, 1_000_000),
    "drop_rate": ("The chance that a defeated enemy drops one.", 0, 1),
}


class Definitions:
    """The declarations, settings and hooks that a manifest's rows define."""

    def __init__(self, manifest: Manifest, document: Document, mod_id: str) -> None:
        self._document = document
        self.declarations: list[Declaration] = []
        self.settings: list[type] = []
        self.hooks: dict[str, Callable[..., object]] = {}
        for index, enemy in enumerate(manifest.enemy):
            self._enemy(enemy, self._numbers(enemy, ("enemy", index)))
        for index, item in enumerate(manifest.item):
            self._item(item, self._numbers(item, ("item", index)))
        for index, tile in enumerate(manifest.tile):
            kind = Tile(tile.id, tile.glyph, tile.tags, tile.sprite or tile.id)
            self._scattered(kind, self._numbers(tile, ("tile", index)))
        for status in manifest.status:
            self._status(status)
        for control in manifest.control:
            self._control(control)
        self.declarations += [Counter(row.id, row.start, row.per_stage) for row in manifest.counter]
        for index, row in enumerate(manifest.setting):
            field = setting(row.default, row.about, least=row.least, most=row.most)
            self._holder(mod_id, {row.id: (type(row.default), field)}, ("setting", index))

    def _numbers(self, row: KindRow, keys: Keys) -> Any:
        fields = {
            name: (type(value), setting(value, about, least=least, most=most))
            for name, (about, least, most) in NUMBERS.items()
            if (value := getattr(row, name, None)) is not None
        }
        return self._holder(row.id, fields, keys)

    def _holder(self, prefix: str, fields: dict[str, tuple[type, Any]], keys: Keys) -> type:
        body = {name: field for name, (_, field) in fields.items()}
        body["__annotations__"] = {name: kind for name, (kind, _) in fields.items()}
        try:
            holder: type = settings(type("Settings", (), body))
            holder.__nyango_settings__ = prefix  # type: ignore[attr-defined]
            Schema().add(prefix, holder)
        except (BadInput, SyntaxError, ValueError) as error:
            reason = (
                str(error) if isinstance(error, BadInput) else tr("give the setting another id")
            )
            raise BadInput(reason, self._document.origin(*keys)) from None
        self.settings.append(holder)
        return holder

    def _enemy(self, row: EnemyRow, stats: Any) -> None:
        sprite, behaviour = row.sprite or row.id, row.behaviour.lower()
        self.declarations.append(
            Enemy(row.id, row.glyph, row.tags, sprite, stats=stats, behaviour=behaviour)
        )

    def _item(self, row: ItemRow, numbers: Any) -> None:
        kind = Item(row.id, row.glyph, row.tags, row.sprite or row.id, row.sound or "treasure")
        self._scattered(kind, numbers)

        def drop_chance(world: World) -> Drop:
            return Drop(kind, world.settings(numbers).drop_rate)

        def on_pickup(world: World, item: Item, cell: Cell) -> None:
            if item is kind:
                world.award(world.settings(numbers).points, "items", cell)

        self._implement(kind, drop_chance, on_pickup)

    def _status(self, row: StatusRow) -> None:
        status = Status(row.id, row.icon, row.tags, row.music, row.glow)
        self.declarations.append(status)

        def speed_factor(actor: Actor) -> float | None:
            return max(row.speed, 0.1) if status in actor.statuses else None

        def veto_damage(hit: Hit) -> bool:
            return status in hit.target.statuses

        if row.speed != 1:
            self._implement(status, speed_factor)
        if "invincible" in status.tags:
            self._implement(status, veto_damage)

    def _control(self, row: ControlRow) -> None:
        keys = tuple(key.upper() for key in row.keys)
        button = Control(row.id, keys, tuple(row.buttons), row.icon, row.mode.lower())
        self.declarations.append(button)

        def on_control(world: World, control: str) -> bool | None:
            if control != button.id:
                return None
            world.emit("on_press", control=control)
            return True

        self._implement(button, on_control)

    def _scattered(self, kind: Kind, numbers: Any) -> None:
        step = Step(
            kind.id, "items", lambda draft: draft.scatter(kind, draft.settings(numbers).count)
        )
        self.declarations += [kind, step]

    def _implement(self, subject: Declaration, *functions: Callable[..., object]) -> None:
        for function in functions:
            name = function.__name__
            self.hooks[f"{name}_{subject.id}"] = hookimpl(specname=name)(function)
