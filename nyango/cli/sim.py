"""`nyango sim`: runs scenario files."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from nyango.cli import FAILED, explain
from nyango.cli.choices import Choices
from nyango.cli.output import show, show_json, verdict, warn
from nyango.engine.core.faults import CONTAINED
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.launcher.launcher import dropout_notices
from nyango.testing.scenario import run_scenario


def run(args: Namespace) -> int:
    choices = Choices(args)
    return max([_run_one(choices, path) for path in scenario_files(args.files)])


def scenario_files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif found := sorted(each for each in path.rglob("*") if each.suffix.lower() == ".toml"):
            yield from (each for each in found if not each.name.startswith("."))
        else:
            raise BadInput(tr("holds no scenario (.toml) files; name one"), Origin(path))


def _run_one(choices: Choices, path: Path) -> int:
    args = choices.args
    try:
        scenario = run_scenario(path, choices.launcher, args.seed)
        choices.tell(*dropout_notices(scenario.rules))
        result = scenario.result()
    except CONTAINED as error:
        choices.tell()
        problem, status = explain(error)
        warn(f"{path}: {problem}" if status == FAILED else problem)
        return status
    report = scenario.report()
    if args.json:
        show_json(result)
    elif report or scenario.written.expect:
        show(f"{verdict(passed=not report)} {path}")
    else:
        show("\n".join([str(path), *result.pop("board", ())]))
        show("\n".join(f"{key}: {value}" for key, value in result.items()))
    if report:
        warn(report)
    return FAILED if report else 0
