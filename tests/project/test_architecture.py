"""What import-linter cannot see: what the mods import, and that each plugin can be deleted."""

import ast
import json
import re
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from docs.source.api import INTERNAL
from nyango.engine.modding.loading.catalogue import Catalogue

ROOT = Path(__file__).parents[2]
PLUGINS = sorted(path.stem for path in ROOT.glob("nyango/plugins/[a-z]*"))


def trees(folder):
    for path in sorted(folder.rglob("*.py")):
        yield path, ast.parse(path.read_text(encoding="utf-8"))


def test_bundled_mods_import_the_public_api_alone():
    imported = {
        node.module if isinstance(node, ast.ImportFrom) else alias.name
        for _, tree in trees(ROOT / "mods")
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0)
        for alias in node.names
    }
    # `nyango_mods.ID` has only what that mod exports.
    public = {"nyango", *(f"nyango_mods.{path.name}" for path in (ROOT / "mods").iterdir())}
    assert {name for name in imported if name.startswith(("nyango", "pyglet"))} - public == set()


@pytest.mark.parametrize("folder", ["mods", "nyango/plugins"])
def test_bundled_mods_and_mechanics_use_no_member_that_the_reference_leaves_out(folder):
    nodes = [node for _, tree in trees(ROOT / folder) for node in ast.walk(tree)]
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    own |= {ast.unparse(node.target) for node in nodes if isinstance(node, ast.AnnAssign)}
    targets = (each for node in nodes if isinstance(node, ast.Assign) for each in node.targets)
    own |= {name[5:] for name in map(ast.unparse, targets) if name.startswith("self.")}
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    listed = set(re.findall(r"^- `(\w+)", reference, re.MULTILINE))
    assert used & set(" ".join(INTERNAL.values()).split()) - listed - own == set()


@pytest.mark.parametrize("mod", sorted(path.parent.name for path in ROOT.glob("mods/*/plugin.py")))
def test_a_bundled_mod_has_no_import_circle(mod):
    def name(path):
        return path.parent if path.stem == "__init__" else path.with_suffix("")

    modules = {name(path): (path, tree) for path, tree in trees(ROOT / "mods" / mod)}
    graph = TopologicalSorter()
    for module, (path, tree) in modules.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                named = (base / alias.name for alias in node.names)
                graph.add(module, *(each if each in modules else base for each in named))
    assert set(graph.static_order()) <= modules.keys()


def without(plugin, tmp_path):
    """Returns a function that runs commands in a copy of the game that lacks a plugin's files."""
    left_out = shutil.ignore_patterns(plugin, f"{plugin}.py", "__pycache__")
    shutil.copytree(
        ROOT / "nyango",
        tmp_path / "nyango",
        ignore=lambda folder, names: left_out(folder, names) if folder.endswith("plugins") else (),
    )
    for folder in ("campaigns", "text"):
        shutil.copytree(ROOT / "assets" / folder, tmp_path / "assets" / folder)

    def run(*args):
        command = [sys.executable, "-m", "nyango", *map(str, args), "--json"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def test_every_plugin_is_a_mechanic_or_one_of_the_two_that_are_always_on():
    assert sorted([*Catalogue().mechanics, "digger", "streak"]) == PLUGINS


@pytest.mark.parametrize("mechanic", Catalogue().mechanics)
def test_deleting_a_mechanics_files_is_the_same_as_switching_it_off(tmp_path, nyango, mechanic):
    args = "bot", "--seed", 1, "--stage", 4, "--skill", "expert"
    played = without(mechanic, tmp_path)(*args)
    assert played == nyango(*args, "--json", "--disable", mechanic).records[0]


@pytest.mark.parametrize(
    ("plugin", "board", "script", "key", "results"),
    [
        ("streak", "#Po.cc.#d", ["push right", "wait 900"], "score", (1200, 800)),
        ("digger", "#Pssd#", ["wait 1500"], "board", (["#Psd.#"], ["#Pssd#"])),
    ],
)
def test_deleting_a_rules_file_deletes_the_rule(
    tmp_path, nyango, plugin, board, script, key, results
):
    (file := tmp_path / "scenario.toml").write_text(
        f'board = "{board}"\nscript = {script}\n[set]\n"crow.speed" = 0'
    )
    run = without(plugin, tmp_path)
    assert (nyango("sim", file, "--json").records[0][key], run("sim", file)[key]) == results
    assert run("bot", "--seed", 1, "--stage", 4)["ticks"] > 0
