"""Plays every file under scenarios/, as `nyango sim` would."""

from pathlib import Path

import pytest

from nyango.engine.files.documents import Document
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.testing import Scenario

FOLDER = Path(__file__).parent / "scenarios"
FILES = sorted(FOLDER.rglob("*.toml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_scenario(path):
    scenario = Scenario(Document.read(path))
    assert scenario.written.expect, "the file expects nothing"
    scenario.play(*scenario.script)
    assert scenario.differences() == {}


def test_every_mechanic_has_scenarios():
    assert {path.parent.name for path in FILES} >= set(Catalogue().mechanics)
