"""What import-linter cannot see: names in the engine, and what the mods import."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from nyango.engine.modding.loading.catalogue import Catalogue

ROOT = Path(__file__).parents[2]
# These ids are also ordinary words of the engine's.
ORDINARY_WORDS = {"clock", "align"}


def trees(folder):
    for path in sorted(folder.rglob("*.py")):
        yield path, ast.parse(path.read_text(encoding="utf-8"))


def words_in_code(tree):
    """Every word of its names and strings, docstrings aside."""
    prose = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if node not in prose or not isinstance(node, ast.Constant):
            for _, value in ast.iter_fields(node):
                yield from re.findall("[a-z]+", value.lower()) if isinstance(value, str) else ()


def test_the_engine_names_no_mechanic():
    mechanics = {*Catalogue().mechanics, "hanabi"} - ORDINARY_WORDS
    named = {
        path.name: found
        for path, tree in trees(ROOT / "nyango/engine")
        if (found := mechanics & set(words_in_code(tree)))
    }
    assert named == {}
    assert "crow" in words_in_code(ast.parse("if kind == 'crow': pass"))


def test_bundled_mods_import_the_public_api_alone():
    imported = {
        node.module if isinstance(node, ast.ImportFrom) else alias.name
        for _, tree in trees(ROOT / "mods")
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0)
        for alias in node.names
    }
    assert {name for name in imported if name.startswith(("nyango", "pyglet"))} == {"nyango"}


@pytest.mark.parametrize("mechanic", ["yarn", "sand", "tree", "dog", "clock"])
def test_deleting_a_plugins_file_deletes_the_mechanic(tmp_path, nyango, mechanic):
    left_out = shutil.ignore_patterns(mechanic, f"{mechanic}.py", "__pycache__")
    shutil.copytree(
        ROOT / "nyango",
        tmp_path / "nyango",
        ignore=lambda folder, names: left_out(folder, names) if folder.endswith("plugins") else (),
    )
    shutil.copytree(ROOT / "assets/campaigns", tmp_path / "assets/campaigns")
    args = ["bot", "--seed", "1", "--stage", "5", "--json"]
    done = subprocess.run(
        [sys.executable, "-m", "nyango", *args],
        cwd=tmp_path,
        env=os.environ,
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout) == nyango(*args, "--disable", mechanic).records[0]
