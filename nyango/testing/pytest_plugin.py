"""The pytest plugin: it runs a mod's scenario files, and has fixtures for its Python tests."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from nyango.bot.autoplay import autoplay
from nyango.engine.core.faults import Fault, ModFault
from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import MOD_PACKAGE
from nyango.engine.core.settings import Change, Value
from nyango.engine.core.stage import Goal, Skill
from nyango.engine.files.errors import BadInput
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.engine.modding.containment.supervisor import Supervisor
from nyango.engine.modding.manifest.models import MANIFEST
from nyango.engine.replay.session import Session
from nyango.testing import Scenario, as_document
from nyango.testing.mod_under_test import TESTS, ModUnderTest
from nyango.testing.scenario import run_scenario

_MODS_UNDER_TEST = pytest.StashKey[dict[Path, ModUnderTest]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    add, repeatable = parser.getgroup("nyango").addoption, "append"
    add("--nyango-enable", action=repeatable, default=[], metavar="ID", help="have this mod on too")
    add("--nyango-mods-dir", action=repeatable, default=[], metavar="DIR", help="more mods")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    folder = _mod_folder(file_path) if file_path.suffix.lower() == ".toml" else None
    if folder and file_path.relative_to(folder).parts[0].lower() == TESTS:
        return None if file_path.name[0] == "." else _File.from_parent(parent, path=file_path)
    return None


@pytest.fixture
def scenario(request: pytest.FixtureRequest) -> Callable[..., Scenario]:
    """Makes a scenario with the mod on, from a board and a scenario file's other keys."""
    under_test = _mod_under_test(request.node)

    def make(board: str = "", set: dict[str, Value] | None = None, **keys: Any) -> Scenario:
        with _without_traceback():
            return Scenario(as_document(board, set, **keys), under_test)

    return make


@pytest.fixture
def bot_plays(request: pytest.FixtureRequest) -> Callable[..., Any]:
    """Has the bot play one stage with the mod on, and gives that stage as it ended."""
    under_test = _mod_under_test(request.node)

    def play(
        stage: int = 1,
        seed: int = 1,
        mode: str = DEFAULT_MODE,
        skill: Skill = "casual",
        goal: Goal = "score",
        set: dict[str, Value] | None = None,
    ) -> Any:
        rules = under_test.rules(changes=[Change(*pair) for pair in (set or {}).items()])
        supervisor = Supervisor(Session.start(rules, rules.find(Mode, mode), seed, stage), _fail)
        autoplay(supervisor, skill, goal, until=lambda now: now.stage.outcome != "playing")
        return supervisor.session.stage

    return play


@pytest.fixture
def mod_code(request: pytest.FixtureRequest) -> ModuleType:
    """The mod's `plugin.py` as the game has imported it, with its kinds and state classes."""
    under_test = _mod_under_test(request.node)
    if under_test.mod.kind != "code":
        pytest.fail(f"{under_test.mod.id} has no {under_test.mod.entry}", pytrace=False)
    return sys.modules[f"{MOD_PACKAGE}.{under_test.mod.id}.{Path(under_test.mod.entry).stem}"]


class _File(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield _Item.from_parent(self, name=self.path.stem)


class _Item(pytest.Item):
    def runtest(self) -> None:
        with _without_traceback():
            report = run_scenario(self.path, _mod_under_test(self)).report()
        if report:
            pytest.fail(report, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _mod_folder(path: Path) -> Path | None:
    return next((folder for folder in path.parents if (folder / MANIFEST).is_file()), None)


def _mod_under_test(test: pytest.Item) -> ModUnderTest:
    """Returns the mod that a test belongs to, which is loaded once for all its tests."""
    if (folder := _mod_folder(test.path)) is None:
        pytest.fail(f"no {MANIFEST} lies above this test; put it in a mod's tests/", pytrace=False)
    loaded, options = test.config.stash.setdefault(_MODS_UNDER_TEST, {}), test.config.option
    with _without_traceback():
        if folder not in loaded:
            folders = [Path(each) for each in options.nyango_mods_dir]
            loaded[folder] = ModUnderTest.all_at(folder, folders, options.nyango_enable)[0]
        loaded[folder].rules()
    return loaded[folder]


@contextmanager
def _without_traceback() -> Iterator[None]:
    try:
        yield
    except (BadInput, ModFault) as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None


def _fail(fault: Fault) -> None:
    """Fails the test on a mod's fault, where the game would play on without the mod."""
    pytest.fail(str(fault), pytrace=False)
