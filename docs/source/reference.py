"""Fills in `reference.md.in`. `{{ NAME ARGUMENT }}` there calls one of the `PARTS`."""

import inspect
import json
import re
import sys
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Any

import attrs

from docs.source import formats
from docs.source.api import api, hooks
from docs.source.formats import rules, vocabulary
from docs.source.markdown import code, table
from docs.source.reading import about
from nyango import (
    Amount,
    Behaviour,
    Comparison,
    Control,
    Declaration,
    Enemy,
    Guarantee,
    Kind,
    Status,
    Step,
)
from nyango.app.teaching.demonstration import DemonstrationFile
from nyango.engine.assets import scenes, sheets
from nyango.engine.assets.library import Library
from nyango.engine.core.plugin import BUILT_IN_PACKAGE
from nyango.engine.grid.generation.steps import PHASES, in_order
from nyango.engine.grid.rule_language.amounts import READINGS
from nyango.engine.grid.rule_language.edits import EditsRow
from nyango.engine.modding.manifest import mod_file, models
from nyango.medals import rows as medal_rows
from nyango.testing.scenario import ScenarioFile

MODELS = {
    **vars(models),
    **vars(mod_file),
    **vars(medal_rows),
    **vars(scenes),
    **vars(sheets),
    "DemonstrationFile": DemonstrationFile,
    "ScenarioFile": ScenarioFile,
    "EditsRow": EditsRow,
}
TYPES: dict[Any, str] = {
    str: "text",
    int: "whole number",
    float: "number",
    bool: "true or false",
    Amount: "amount",
    Comparison: "comparison",
    Any: "value",
}
TAGS = {
    "solid": "A tile that blocks everybody, or a body that blocks the cat too",
    "wall": "A tile that stands on a wall. It becomes a wall when its mechanic is off",
    "diggable": "A tile that crumbles when the cat or a `digger` pushes it",
    "steering": "A tile that turns a roll, through the hook `steer`. Hints follow it",
    "rollable": "A body that rolls when pushed, and hurts the enemies in its way",
    "alignable": "A body that counts toward a line",
    "cat": "The cat",
    "enemy": "Every enemy in play has it unasked",
    "harmless": "An enemy whose touch costs no life",
    "digger": "An enemy that digs through `diggable` tiles as it chases. It starts beside one",
    "heavy": "An enemy that drops a koban at `koban.heavy_drop_rate`",
    "bird": "An enemy that is a bird, for rules and mods to tell",
    "gang": "An enemy that follows the place's `habits` and, if it is a `bird`, the `swarm`",
    "impatient": "An enemy that turns angry with a cat that stalls; see `impatience`",
    "treasure": "An item that rolling bodies collect too",
    "pinned": "A status under which a body cannot be pushed",
    "invincible": "A status under which nothing hurts the cat. In code, answer `veto_damage` too",
    "roused": "A status under which an enemy hunts, whatever its turn or the place's habit",
    "drowsy": "A status under which an enemy hurts nobody, while `habits` is on",
    "tireless": "A status under which the cat needs no rest between dashes",
    "charger": "For the bot: an enemy that gives a warning, then rushes in a straight line",
    "stunner": "For the bot: a tile that stuns enemies when pushed",
    "power": "For the bot: an item that is worth any detour",
    "healing": "For the bot: an item that gives a life",
    "weapon": "For the bot: an item that arms the cat",
    "prize": "For the bot: an item that gives points",
    "boost": "An item that speeds the cat up",
    "armed": "For the bot: a status with which the action button hurts an enemy nearby",
    "burst": "For the bot: a control that carries the cat a few cells at speed",
}


def reference() -> str:
    def fill(match: re.Match[str]) -> str:
        name, *arguments = match[1].split()
        return PARTS[name](*arguments)

    outline = Path(__file__).with_name("reference.md.in").read_text("utf-8")
    return re.sub(r"\{\{ (.+?) \}\}", fill, outline)


def keys(name: str) -> str:
    model = MODELS[name]
    own = [key for key in formats.keys(model) if name == "Scope" or not key.is_shared]
    rows = ((code(key.name), _type(key.type), _default(key.default), key.about) for key in own)
    shared = [key.name for key in formats.keys(model) if key not in own]
    also = f" It also takes [the shared keys](#shared-keys) {code(*shared)}." * bool(shared)
    return f"{about(model)}{also}\n\n{table(('Key', 'Type', 'Default', 'Meaning'), rows)}"


def _type(kind: Any) -> str:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Literal:
        return code(*arguments)
    if origin in (list, tuple):
        each = _type(arguments[0])
        return f"{'list' if origin is list else 'pair'} of {each}{'s' * (each != 'text')}"
    if kind in TYPES:
        return TYPES[kind]
    is_named = isinstance(kind, type) and issubclass(kind, Declaration)
    return f"{kind.__name__.lower()} id" if is_named else "table"


def _default(value: Any) -> str:
    if value is attrs.NOTHING:
        return "required"
    return "" if value in (None, "") else code(json.dumps(value))


def rule_keys() -> str:
    return table(("Key", "Meaning"), ((code(k), text) for k, text in formats.rule_keys().items()))


def events() -> str:
    rows = ((code(name), about(event.describe)) for name, event in vocabulary().events.items())
    return table(("`when`", "Meaning"), rows)


def terms(group: str) -> str:
    def takes(kind: Any) -> str:
        if _type(kind) != "table" or not attrs.has(kind):
            return _type(kind)
        return "table: " + ", ".join(f"`{k.name}` ({_type(k.type)})" for k in formats.keys(kind))

    found = getattr(vocabulary(), group).items()
    rows = ((code(name), takes(term.takes), about(term.function)) for name, term in found)
    return table(("Key", "Value", "Meaning"), rows)


def settings() -> str:
    def allowed(found: Any) -> str:
        if found.numeric:
            return f"{found.least:.10g} to {found.most:.10g}" + ", whole" * (found.kind is int)
        return code(*found.choices) or TYPES[found.kind]

    found = sorted(rules().schema.values(), key=lambda each: each.key.partition(".")[0])
    rows = ((code(s.key), code(json.dumps(s.default)), allowed(s), s.about) for s in found)
    return table(("Setting", "Default", "Range", "Meaning"), rows)


def mechanics() -> str:
    def summary(module: Any) -> str:
        return " ".join((inspect.getdoc(module) or "").partition("\n\n")[0].split())

    found = sorted((p for p in rules().known if p.kind == "mechanic"), key=lambda p: p.id)
    rows = (
        (code(p.id), code(*p.requires), summary(sys.modules[f"{BUILT_IN_PACKAGE}.{p.id}"]))
        for p in found
    )
    return table(("Id", "Requires", "What it is"), rows)


def kinds() -> str:
    found = sorted(
        [*rules().table(Kind).values(), *rules().table(Status).values()],
        key=lambda each: type(each).__name__,
    )
    rows = (
        (code(k.id), type(k).__name__.lower(), code(getattr(k, "glyph", "")), code(*sorted(k.tags)))  # type: ignore[attr-defined]
        for k in found
    )
    return table(("Id", "Is", "Glyph", "Tags"), rows)


def tags() -> str:
    used = {tag for each in rules().declared for tag in getattr(each, "tags", ())}
    assert used <= TAGS.keys(), f"Say in {__file__} what these tags mean: {used - TAGS.keys()}"
    return table(("Tag", "Meaning"), ((code(tag), text) for tag, text in TAGS.items()))


def behaviours() -> str:
    def meaning(behaviour: Behaviour) -> str:
        users = [
            kind.id for kind in rules().table(Enemy).values() if kind.behaviour == behaviour.id
        ]
        text = re.sub(r" Returns whether.*", "", about(behaviour.think))
        return text or f"Acts as a {users[0]} does, by that mechanic's settings."

    rows = ((code(name), meaning(each)) for name, each in rules().table(Behaviour).items())
    return table(("Id", "Meaning"), rows)


def controls() -> str:
    rows = ((code(c.id), code(*c.keys), code(*c.buttons)) for c in rules().table(Control).values())
    return table(("Control", "Keys", "Buttons"), rows)


def phases() -> str:
    def within(phase: str, kind: type[Step] | type[Guarantee]) -> str:
        declared: dict[str, Any] = rules().table(kind)
        return code(*(name for name, each in declared.items() if each.phase == phase))

    rows = (
        (code(phase), within(phase, Step), within(phase, Guarantee)) for phase in in_order(PHASES)
    )
    return table(("Phase", "Steps", "Guarantees"), rows)


def sprites() -> str:
    library = Library.of(rules())
    scenery = tuple(f"{scene}_" for scene in library.ids("scenes"))
    rows, others = [], []
    for name in library.ids("sprites"):
        sheet = library.sheet(name)
        assert sheet
        size, frame = ("×".join(map(str, pair)) for pair in (sheet.image.size, sheet.layout.frame))
        if name.startswith(scenery) and not name.endswith("_tiles"):
            others.append(f"`{name}` {size}")
        else:
            rows.append((code(name), size, frame, code(*sheet.layout.clips)))
    return f"{table(('Sheet', 'Size', 'Frame', 'Clips'), rows)}\n\nScenery: {', '.join(others)}."


def palette() -> str:
    colours = Library.of(rules()).palette.items()
    return ", ".join(f"`{name}` #{bytes(value).hex()}" for name, value in colours)


def text_keys(group: str) -> str:
    lines = Library.of(rules()).catalogue("en")
    return code(*(key.partition(".")[2] for key in lines if key.startswith(f"{group}.")))


PARTS: dict[str, Callable[..., str]] = {
    **{part.__name__: part for part in (api, hooks, keys, rule_keys, events, terms, settings)},
    **{part.__name__: part for part in (mechanics, kinds, tags, behaviours, controls, phases)},
    **{part.__name__: part for part in (sprites, palette, text_keys)},
    "ids": lambda folder: code(*Library.of(rules()).ids(folder)),
    "readings": lambda: code(*READINGS),
}
