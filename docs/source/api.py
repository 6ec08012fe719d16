"""The reference's hooks, and each name that `nyango` exports."""

import inspect
import re
from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import attrs

import nyango
from docs.source.markdown import code, entry
from docs.source.reading import about, members, signature
from nyango import plugins
from nyango.engine.core.stage import Store
from nyango.engine.grid import hookspecs
from nyango.engine.modding.built_in import GAME_HOOKS

# Each topic takes the modules whose names end so. The last takes the rest.
TOPICS = {
    "Declaring things": ("plugin", "kinds", "traits", "settings", "core.state"),
    "The world": ("world", ".stage", "grid.state", "actors", "behaviours", "plugins.cat"),
    "Cells, time and chance": ("geometry", "command", "time", "random"),
    "Drawing, sound and the HUD": ("drawables", "cues", "sparks"),
    "Generating boards": ("steps", "draft", "masks", "position", "search"),
    "Solving boards": ("solve", "outlook", "playing"),
    "Words for rules": ("vocabulary", "amounts"),
    "Teaching the bot": ("bot.answers",),
    "Storage and records": ("storage", "records"),
    "Modes, campaigns and menus": ("",),
}
# What cannot carry a docstring of its own.
VALUES = {
    "hookimpl": "Marks a function as a hook's implementation. It takes pluggy's options.",
    "hookspec": "Declares a hook of the mod's own. `world.emit(NAME)` queues it as a fact.",
    "ACTION": "The `Control` that pushes.",
    "CAT": "The cat's `Body`.",
    "FLOOR": "The plain `Tile`.",
    "WALL": "The rim's `Tile`.",
    "DIRECTIONS": "`Direction.UP`, `DOWN`, `LEFT` and `RIGHT`.",
    "Drawable": "A `Sprite`, `Text`, `Box`, `Panel`, `Group` or `Sparks`.",
    "Font": '`"small"`, `"large"`, `"digits"` or `"digits_small"`.',
    "Goal": 'What a bot plays for: `"score"`, `"rush"` or `"blind"`. A blind one plays for score, '
    "but makes each choice between stages at random.",
    "Operation": 'What a `Change` does: `"set"`, `"add"` or `"multiply"`.',
    "Player": "A function from a `Stage` to its next `Command`.",
    "PluginKind": '`"core"`, `"mechanic"`, or for a mod `"data"` or `"code"`.',
    "POINTER_LOST": "In `Command.pressed` where a pause cut a drag short, which is no release.",
    "Route": "A list of `Push`.",
    "SHORTEST_LINE": f"How many balls make a line: {nyango.SHORTEST_LINE}.",
    "Skill": '`"random"`, `"novice"`, `"casual"` or `"expert"`.',
    "Then": "A function that is called as `then(world, actor, *args)`, or None.",
    "Timer": "A call that is waiting. `timer.clear()` cancels it.",
    "TILE_PIXELS": f"The side of a cell as it is drawn: {nyango.TILE_PIXELS}.",
    "TICKS_PER_SECOND": f"{nyango.TICKS_PER_SECOND}.",
    "TRANSIENT": "`attrs.field` metadata for state that no rule depends on. It is not hashed.",
    "Value": "A setting's value: a `bool`, an `int`, a `float` or a `str`.",
}
# The engine's own workings, which mods may not rely on.
INTERNAL = {
    "Actor": "plan spare origin",
    "Amount": "terms parse",
    "Comparison": "left sign right parse",
    "Draft": "promised broken copy layout",
    "Page": "rows_for picture_for changes_storage",
    "Pad": "tapped_until presses down step_ticks",
    "Campaign": "length begin advance controls switches warnings bot",
    "Rules": "has_code known off overrides dropouts without changes cosmetic "
    "schema manager heard direct with_requirements "
    "with_changes state_types renamed present_name names_of first_name",
    "Stage": "harms timers cues check step deliver switch_rules adjust apply_switches",
    "Run": "allowed reads playing adjust apply_adjustments drop",
    "MenuStage": "title update view hashed_state switch_rules",
    "States": "changed forget",
    "Storage": "changes",
    "Values": "after",
    "Change": "origin by",
    "Plugin": "hooks changes packs source digest data influence states renamed "
    "defaults exports upgrade from_module is_mod",
    "StagePlan": "board_origin by labels",
    "Difficulty": "origin",
    "Store": "streams draws adjust",
    "Position": "model resting_place in_draft outcomes aiming_at",
    "WorldState": "spawned grace_until stopped_for drawn",
    "World": "of update view title subtitle note tips hint situation hashed_state switch_rules",
}
# The engine makes these, and hands them to mods.
GIVEN = {
    "Answer",
    "Outlook",
    "Pad",
    "Attempt",
    "Layout",
    "Lives",
    "Plugin",
    "Actor",
    "Amount",
    "Comparison",
    "Draft",
    "Pickup",
    "Pose",
    "Position",
    "Run",
    "Setup",
    "States",
    "World",
}


def hooks(kind: str) -> str:
    mechanics = (found.name for found in iter_modules(plugins.__path__, "nyango.plugins."))
    defined = (
        each
        for module in (hookspecs, *map(import_module, (*GAME_HOOKS, *mechanics)))
        for each in vars(module).values()
    )
    specs = (spec for spec in defined if hasattr(spec, "nyango_spec"))
    labelled = ((spec, about(spec).split(": ", 1)) for spec in specs)
    return "\n".join(
        entry(spec.__name__ + signature(spec), text[0].upper() + text[1:])
        for spec, (label, text) in labelled
        if label.lower() == kind
    )


def api() -> str:
    defined: dict[str, Any] = {
        name: getattr(nyango, name) for name in nyango.__all__ if name not in VALUES
    }
    parts = ["\n".join(entry(name, text) for name, text in VALUES.items())]
    for topic, endings in TOPICS.items():
        parts.append(f"### {topic}")
        names = [n for end in endings for n in defined if defined[n].__module__.endswith(end)]
        things = [defined.pop(name) for name in names]
        if functions := [thing for thing in things if inspect.isfunction(inspect.unwrap(thing))]:
            parts.append("\n".join(entry(f.__name__ + signature(f), about(f)) for f in functions))
        parts += [part for thing in things if inspect.isclass(thing) for part in _class(thing)]
    return "\n\n".join(filter(None, parts))


def _class(cls: type) -> Iterator[str]:
    yield f"#### {cls.__name__}"
    ours = [base for base in cls.__mro__ if base.__module__.startswith("nyango")]
    parent = next((base for base in ours[1:] if base.__name__ in nyango.__all__), None)
    made = _constructor(cls)
    if made:
        yield code(made)
    name = parent.__name__ if parent else ""
    yield (about(cls) + f" It extends [`{name}`](#{name.lower()})." * bool(name)).strip()
    own = ours[: ours.index(parent)] if parent else ours
    yield "\n".join(
        entry(member.name + _without_internal(member.shape, base), member.about)
        for base in reversed(own)
        for member in members(base)
        if member.name not in _internal(base)
    )


def _without_internal(signature: str, cls: type) -> str:
    """Leaves out the optional arguments that only the engine gives."""
    return re.sub(rf", ({'|'.join(_internal(cls))}): [^,)]+ = None", "", signature)


def _constructor(cls: type) -> str:
    is_record = attrs.has(cls) or hasattr(cls, "_fields")
    if not is_record or cls.__name__ in GIVEN or issubclass(cls, Store):
        return ""
    parts = []
    for parameter in inspect.signature(cls).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in parts:
            parts.append("*")
        if parameter.name not in _internal(cls):
            parts.append(parameter.name + _default(parameter.default))
    return f"{cls.__name__}({', '.join(parts)})"


def _default(value: Any) -> str:
    if value is inspect.Parameter.empty:
        return ""
    text = (
        "..." if value is attrs.NOTHING else repr(tuple(value) if value == frozenset() else value)
    )
    return "=" + text.replace("'", '"')


def _internal(cls: type) -> list[str]:
    return INTERNAL.get(cls.__name__, "").split()
