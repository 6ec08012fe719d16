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
from nyango.engine.core.mode import Goal, Mode, Skill
from nyango.engine.core.plugin import MOD_PACKAGE
from nyango.engine.core.settings import Change, Value
from nyango.engine.files.errors import BadInput
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.engine.modding.containment.supervisor import Supervisor
from nyango.engine.modding.manifest.models import MANIFEST
from nyango.engine.replay.session import Session
from nyango.testing import Scenario, as_document
from nyango.testing.mod_under_test import TESTS, ModUnderTest
from nyango.testing.scenario import played

_BENCHES = pytest.StashKey[dict[Path, ModUnderTest]]()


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
    bench = _bench(request.node)

    def make(board: str = "", set: dict[str, Value] | None = None, **keys: Any) -> Scenario:
        with _said_plainly():
            return Scenario(as_document(board, set, **keys), bench)

    return make


@pytest.fixture
def bot_plays(request: pytest.FixtureRequest) -> Callable[..., Any]:
    """Has the bot play one stage with the mod on, and gives that stage as it ended."""
    bench = _bench(request.node)

    def play(
        stage: int = 1,
        seed: int = 1,
        mode: str = DEFAULT_MODE,
        skill: Skill = "casual",
        goal: Goal = "score",
        set: dict[str, Value] | None = None,
    ) -> Any:
        rules = bench.rules(changes=[Change(*pair) for pair in (set or {}).items()])
        supervisor = Supervisor(Session.start(rules, rules.find(Mode, mode), seed, stage), _fail)
        autoplay(supervisor, skill, goal, until=lambda now: now.stage.outcome != "playing")
        return supervisor.session.stage

    return play


@pytest.fixture
def mod_code(request: pytest.FixtureRequest) -> ModuleType:
    """The mod's `plugin.py` as the game has imported it, with its kinds and state classes."""
    bench = _bench(request.node)
    if bench.mod.kind != "code":
        pytest.fail(f"{bench.mod.id} has no {bench.mod.entry}", pytrace=False)
    return sys.modules[f"{MOD_PACKAGE}.{bench.mod.id}.{Path(bench.mod.entry).stem}"]


class _File(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield _Item.from_parent(self, name=self.path.stem)


class _Item(pytest.Item):
    def runtest(self) -> None:
        with _said_plainly():
            report = played(self.path, _bench(self)).report()
        if report:
            pytest.fail(report, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _mod_folder(path: Path) -> Path | None:
    return next((folder for folder in path.parents if (folder / MANIFEST).is_file()), None)


def _bench(test: pytest.Item) -> ModUnderTest:
    """Each mod is loaded once."""
    if (folder := _mod_folder(test.path)) is None:
        pytest.fail(f"no {MANIFEST} lies above this test; put it in a mod's tests/", pytrace=False)
    benches, options = test.config.stash.setdefault(_BENCHES, {}), test.config.option
    with _said_plainly():
        if folder not in benches:
            folders = [Path(each) for each in options.nyango_mods_dir]
            benches[folder] = ModUnderTest.all_at(folder, folders, options.nyango_enable)[0]
        benches[folder].rules()
    return benches[folder]


@contextmanager
def _said_plainly() -> Iterator[None]:
    try:
        yield
    except (BadInput, ModFault) as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None


def _fail(fault: Fault) -> None:
    """The game would play on without the mod, which a test must not."""
    pytest.fail(str(fault), pytrace=False)
