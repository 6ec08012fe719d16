"""The generated reference, and the help for editors."""

import builtins
import json
import re
import tomllib
import typing
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from mod_making import says, write_mod

import nyango as api
from docs.source.__main__ import ROOT, generated
from nyango.engine.modding.loading.catalogue import Catalogue

REFERENCE = (ROOT / "docs/reference.md").read_text("utf-8")


def test_no_generated_file_is_stale():
    stale = [path.name for path, text in generated().items() if path.read_text("utf-8") != text]
    assert not stale, "Run `python -m docs.source` from the checkout, and commit what it writes."


def test_the_reference_has_every_name_that_a_mod_can_use():
    rules = Catalogue().rules({})
    sounds = [path.stem for path in (ROOT / "assets/sounds").iterdir()]
    for name in (*api.__all__, *vars(rules.hooks), *rules.schema, *sounds, "spawn", "award"):
        assert re.search(rf"(`|#### ){re.escape(name)}\b", REFERENCE), name


def test_the_references_links_within_itself_lead_to_headings():
    headings = re.findall(r"^#+ (.*)", REFERENCE, re.MULTILINE)
    anchors = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    assert set(re.findall(r"\]\(#(.*?)\)", REFERENCE)) - anchors == set()


def test_the_references_examples_make_a_sound_mod(nyango, tmp_path):
    examples = dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", REFERENCE, re.DOTALL))
    picking_up = """
        board = "Pbyyc"
        script = ["move right 3"]
        set = { "crow.speed" = 0 }
        expect = { score = 400, enemies = [{ stunned = true }] }
    """
    files = examples | {"tests/picking_up.toml": picking_up}
    folder = write_mod(tmp_path, files=files)
    assert nyango("mods", "check", folder, "--runs", 1, "--stage", 1).status == 0
    assert says(nyango("mods", "test", folder), "2 passed, 0 failed")


def test_the_package_is_typed():
    assert (files("nyango") / "py.typed").is_file()


def errors(kind, text):
    schema = json.loads((files("nyango") / f"schemas/{kind}.schema.json").read_text("utf-8"))
    Draft7Validator.check_schema(schema)
    return [error.message for error in Draft7Validator(schema).iter_errors(tomllib.loads(text))]


@pytest.mark.parametrize(
    ("kind", "patterns"),
    [
        ("mod", ["mods/*/mod.toml"]),
        ("campaign", ["assets/campaigns/*.toml", "mods/*/campaigns/*.toml"]),
        ("scenario", ["tests/plugins/scenarios/yarn/*.toml"]),
        ("sheet", ["assets/sprites/[a-d]*.toml"]),
        ("scene", ["assets/scenes/*.toml"]),
        ("palette", ["assets/palette.toml"]),
    ],
)
def test_the_schemas_accept_the_games_own_files(kind, patterns):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert paths
    assert {p: found for p in paths if (found := errors(kind, p.read_text("utf-8")))} == {}


@pytest.mark.parametrize(
    "mistake",
    [
        'requries = ["dog"]',
        'requires = "dog"',
        '[set]\n"dog.hp" = 2.5',
        '[set]\n"cat.lives" = 0',
        '[[enemy]]\nglyph = "e"',
        '[[rule]]\nwhen = "defeat"\nthan = { points = 1 }',
    ],
)
def test_the_schema_refuses_what_the_game_refuses(nyango, tmp_path, mistake):
    manifest = f'id = "slip"\nversion = "1"\n{mistake}'
    (tmp_path / "mod.toml").write_text(manifest)
    assert errors("mod", manifest)
    assert nyango("mods", "check", tmp_path, "--runs", 0).status == 1


@pytest.mark.parametrize("template", ["theme", "rules", "stages", "item", "enemy", "mechanic"])
def test_a_new_mods_files_point_at_schemas_that_they_meet(nyango, tmp_path, template):
    nyango("mods", "new", "fresh", "--template", template, "--dir", tmp_path)
    paths = [path for path in tmp_path.rglob("*.toml") if path.parent.name != "text"]
    assert len(paths) >= 2
    for path in paths:
        text = path.read_text("utf-8")
        schema = Path(text.partition("\n")[0].removeprefix("#:schema "))
        assert (path.parent / schema).is_file()
        assert errors(schema.name.partition(".")[0], text) == []


def unexported_types(reference):
    """Returns the types that the reference's signatures name, and that a mod could not import."""
    signatures = re.findall(
        r"^- `\w+([(:].*?)`", reference.partition("\n## Hooks")[2], re.MULTILINE
    )
    text = re.sub(r'"[^"]*"| = [\w.]+', "", " ".join(signatures))
    standard = {*vars(builtins), *vars(typing), "Path", "T", "D"}
    return set(re.findall(r"\b[A-Z]\w*", text)) - {*api.__all__} - standard


def test_every_type_in_a_public_signature_is_exported():
    assert unexported_types(REFERENCE) == set()
    assert unexported_types(REFERENCE + "- `hop(to: Secret) -> list[Cell]`") == {"Secret"}
