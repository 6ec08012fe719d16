"""Plays every file under scenarios/, as `nyango sim` would."""

from pathlib import Path

import pytest

from nyango.engine.files.documents import Document
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.testing import Scenario, scenario

FOLDER = Path(__file__).parent / "scenarios"
FILES = sorted(FOLDER.rglob("*.toml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_scenario(path):
    played = Scenario(Document.read(path))
    assert played.written.expect, "the file expects nothing"
    played.play(*played.script)
    assert played.differences() == {}


def test_a_scenario_in_python_takes_a_list_of_tables():
    made = scenario("#####\n#P.c#\n#####", expect={"enemies": [{"kind": "dog"}]})
    assert list(made.differences()) == ["enemies"]


def test_every_mechanic_has_scenarios():
    assert {path.parent.name for path in FILES} >= set(Catalogue().mechanics)
