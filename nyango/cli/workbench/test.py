"""`nyango mods test`: runs a mod's scenarios."""

from argparse import Namespace
from pathlib import Path

from nyango.cli import FAILED, explain
from nyango.cli.output import show, verdict, warn, with_short_paths
from nyango.cli.workbench.subjects import mods_under_test
from nyango.engine.core.faults import CONTAINED
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.testing.mod_under_test import ModUnderTest
from nyango.testing.scenario import run_scenario


def run(args: Namespace) -> int:
    return max([_test_mod(under_test, args.path.resolve()) for under_test in mods_under_test(args)])


def _test_mod(under_test: ModUnderTest, named: Path) -> int:
    """Runs the scenarios that `named` is or holds, or else all of the mod's."""
    try:
        under_test.rules()
    except BadInput as error:
        warn(with_short_paths(str(error)))
        return FAILED
    scenarios = under_test.test_files(".toml")
    chosen = [path for path in scenarios if path.is_relative_to(named)] or scenarios
    statuses = [_test_scenario(under_test, path) for path in chosen]
    failed = sum(map(bool, statuses))
    if statuses:
        show(
            tr(
                "{mod}: {passed} passed, {failed} failed.",
                mod=under_test.mod.id,
                passed=len(statuses) - failed,
                failed=failed,
            )
        )
    else:
        show(tr("{mod} has no scenarios; write them as tests/NAME.toml.", mod=under_test.mod.id))
    if under_test.test_files(".py"):
        show(tr("It has Python tests too, which pytest runs."))
    return max(statuses, default=0)


def _test_scenario(under_test: ModUnderTest, path: Path) -> int:
    status = FAILED
    try:
        report = run_scenario(path, under_test).report()
    except CONTAINED as error:
        report, status = explain(error)
    show(f"{verdict(passed=not report)} {path.relative_to(under_test.mod.folder).as_posix()}")
    if report:
        show(with_short_paths(report))
    return status if report else 0
