"""JSON Schemas for the TOML files, from the models that the game reads them into."""

import json
import typing
from collections.abc import Mapping
from typing import Any

import attrs

from docs.source.formats import Key, keys, rule_keys, rules, vocabulary
from docs.source.reading import about
from nyango.engine.assets.library import Library
from nyango.engine.assets.scenes import Scene
from nyango.engine.assets.sheets import SheetFile
from nyango.engine.grid.rule_language.vocabulary import Term
from nyango.engine.modding.manifest.mod_file import Manifest
from nyango.engine.modding.manifest.models import CampaignFile
from nyango.testing.scenario import ScenarioFile

Schema = dict[str, Any]
MODELS = {
    "mod": Manifest,
    "campaign": CampaignFile,
    "scenario": ScenarioFile,
    "sheet": SheetFile,
    "scene": Scene,
}
SCALARS: dict[Any, str] = {str: "string", int: "integer", float: "number", bool: "boolean"}


def schemas() -> dict[str, str]:
    shared = {"set": _settings(), "amounts": _amounts(), "rule": _rule()}
    whole = {name: _of(model) for name, model in MODELS.items()} | {"palette": _palette()}
    for schema in whole.values():
        text = json.dumps(schema)
        if used := {name: part for name, part in shared.items() if _link(name)["$ref"] in text}:
            schema["definitions"] = used
    head = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return {
        name: json.dumps(head | schema, indent=1, ensure_ascii=False) + "\n"
        for name, schema in whole.items()
    }


def _of(kind: Any) -> Schema:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Literal:
        return {"enum": list(arguments)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _of(arguments[1])}
    if origin in (list, tuple):
        length = {"minItems": len(arguments), "maxItems": len(arguments)} if origin is tuple else {}
        return {"type": "array", "items": _of(arguments[0]), **length}
    if attrs.has(kind):
        return {
            "type": "object",
            **({"description": about(kind)} if about(kind) else {}),
            "properties": {key.name: _key(key) for key in keys(kind)},
            "required": [key.name for key in keys(kind) if key.default is attrs.NOTHING],
            "additionalProperties": False,
        }
    return {"type": SCALARS[kind]} if kind in SCALARS else {}


def _key(key: Key) -> Schema:
    schema = _of(key.type)
    if key.is_shared and key.name == "rule":
        schema["items"] = _link("rule")
    elif key.is_shared and key.name != "hud":
        schema = {"allOf": [_link("set" if key.name == "set" else "amounts")]}
    default = {"default": key.default} if type(key.default) in SCALARS else {}
    return schema | {"description": key.about} | default


def _link(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


# Mods bring settings, words and colours of their own, so these offer ours and allow any other.


def _settings() -> Schema:
    properties = {
        key: _of(found.kind)
        | {"description": found.about}
        | ({"minimum": found.least, "maximum": found.most} if found.numeric else {})
        | ({"enum": list(found.choices)} if found.choices else {})
        for key, found in rules().schema.items()
    }
    return {"type": "object", "properties": properties}


def _amounts() -> Schema:
    numeric = (key for key, found in rules().schema.items() if found.numeric)
    return {"type": "object", "properties": dict.fromkeys(numeric, _of(float))}


def _rule() -> Schema:
    words = vocabulary()
    shapes = {
        "when": {"type": "string", "anyOf": [{"enum": list(words.events)}, {}]},
        "if": _clauses(words.conditions),
        "unless": _clauses(words.conditions),
        "then": _clauses(words.results),
        "times": {"type": ["number", "string"]},
        "ms": _of(int),
        "needs": _of(list[str]),
        "id": _of(str),
        "on": _of(bool),
    }
    return {
        "type": "object",
        "properties": {k: shapes[k] | {"description": text} for k, text in rule_keys().items()},
        "required": ["when", "then"],
        "additionalProperties": False,
    }


def _clauses(terms: Mapping[str, Term]) -> Schema:
    """A table, or a list of them."""
    properties = {name: {"description": about(term.function)} for name, term in terms.items()}
    return {"type": ["object", "array"], "properties": properties, "items": {"type": "object"}}


def _palette() -> Schema:
    colour = {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}
    properties = {
        name: colour | {"default": f"#{bytes(value).hex()}"}
        for name, value in Library.of(rules()).palette.items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": colour}
