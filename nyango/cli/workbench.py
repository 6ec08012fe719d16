"""`nyango mods new`, `check`, `test`, `pack`, `why` and `blame`."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from nyango.cli import FAILED, explain
from nyango.cli.choices import Choices, launcher_for, suggesting_local_mod
from nyango.cli.output import show, show_json, verdict, warn, writing
from nyango.engine.core.faults import CONTAINED
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.modding.loading.problems import Unplayable
from nyango.engine.replay.recording import Recording
from nyango.testing.mod_under_test import ModUnderTest
from nyango.testing.scenario import run_scenario
from nyango.workbench.blame import reproduce_faults
from nyango.workbench.check import check
from nyango.workbench.check.update import check_update
from nyango.workbench.new import new_mod
from nyango.workbench.pack import pack, packing_problem, zip_name
from nyango.workbench.why import why


def run(args: Namespace) -> int:
    return TOOLS[args.action](args)


def _new(args: Namespace) -> int:
    with writing(args.dir):
        folder = new_mod(args.id, args.template, args.dir)
    if (twin := launcher_for(args).catalogue.mods.get(folder.name)) and twin.shipped:
        warn(
            tr(
                "the game ships a mod called {mod} too, and plays the higher version of the two",
                mod=twin.id,
            )
        )
    path = f'"{folder}"' if " " in str(folder) else folder
    mode = f" --mode {folder.name}" * (args.template == "stages")
    show(
        tr(
            "Wrote {folder} from the template {template}. Next:",
            folder=folder,
            template=args.template,
        )
    )
    show(f"  nyango play --dev --mods-dir {path} --enable {folder.name}{mode} --stage 1")
    show(f"  nyango mods check {path}\n  nyango mods test {path}")
    return 0


def _mods_under_test(args: Namespace) -> list[ModUnderTest]:
    launcher_for(args)  # It checks --mods-dir.
    return ModUnderTest.all_at(args.path, args.mods_dir, args.enable)


def _check(args: Namespace) -> int:
    status = 0
    for under_test in _mods_under_test(args):
        show(tr("Checking {mod}...", mod=under_test.mod.id))
        findings = check(under_test, args.runs, args.stage)
        if args.since:
            check_update(under_test, args.since, args.runs, findings)
        for line in findings.lines():
            show(line)
        show(_problem_count(under_test.mod.id, len(findings.problems)))
        status = max(status, FAILED * bool(findings.problems))
    return status


def _test(args: Namespace) -> int:
    return max([_test_mod(under_test) for under_test in _mods_under_test(args)])


def _test_mod(under_test: ModUnderTest) -> int:
    try:
        under_test.rules()
    except BadInput as error:
        warn(error)
        return FAILED
    statuses = [_test_scenario(under_test, path) for path in under_test.test_files(".toml")]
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
        show(report)
    return status if report else 0


def _pack(args: Namespace) -> int:
    mods_under_test = _mods_under_test(args)
    is_folder = args.out.is_dir() or args.out.suffix.lower() != ".zip"
    if len(mods_under_test) > 1 and not is_folder:
        raise BadInput(tr("{path} holds several mods; give a folder to --out", path=args.path))
    for under_test in mods_under_test:
        if problem := packing_problem(under_test):
            warn(
                tr(
                    "{mod} is not packed, as it cannot load: {problem}",
                    mod=under_test.mod.id,
                    problem=problem,
                )
            )
            return FAILED
        target = args.out / zip_name(under_test.mod) if is_folder else args.out
        with writing(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            pack(under_test.mod, target)
        show(target)
    return 0


def _why(args: Namespace) -> int:
    choices = Choices(args)
    for stage in args.stage:
        choices.session(stage)  # It checks the number.
    mods = choices.launcher.catalogue.mods
    try:
        lines = list(why(args.key, choices.rules, choices.mode, args.stage, mods.values()))
    except BadInput:
        if (owner := args.key.lower().partition(".")[0]) in mods.keys() - choices.rules.plugins:
            raise BadInput(tr("the mod {mod} is off; add --enable {mod}", mod=owner)) from None
        with suggesting_local_mod(
            choices.launcher,
            [owner],
            lambda name: tr("add --mods-dir {name} --enable {name}", name=name),
        ):
            raise
    for line in lines:
        show(line)
    choices.tell()
    return 0


def _blame(args: Namespace) -> int:
    choices, recording = Choices(args), Recording.open(args.replay)
    try:
        recording, rules, *_ = choices.launcher.restorer().as_installed(recording)
    except Unplayable as error:
        choices.tell(error.reason)
        return FAILED
    found = list(reproduce_faults(recording, rules))
    for result in found:
        if isinstance(result, str):
            mod = choices.launcher.catalogue.mods.get(result)
            if mod:
                warn(
                    tr(
                        "the fault of {mod} does not come again with the copy at {location}; "
                        "it has been fixed, was in another copy, or is random",
                        mod=result,
                        location=mod.location,
                    )
                )
            else:
                warn(
                    tr(
                        "the fault of {mod} does not come again; "
                        "it has been fixed, was in another copy, or is random",
                        mod=result,
                    )
                )
        elif args.json:
            show_json(result._asdict() | {"fault": str(result.fault)})
        else:
            show(
                tr(
                    "On stage {stage}, at tick {tick} of the run, {fault}",
                    stage=result.stage,
                    tick=result.tick,
                    fault=result.fault,
                )
            )
            show(
                tr(
                    "The smallest set of mods that reproduces it: {mods}",
                    mods=", ".join(result.mods),
                )
            )
    if not found and not args.json:
        show(tr("The replay records no fault."))
    return FAILED * any(isinstance(result, str) for result in found)


def _problem_count(mod: str, count: int) -> str:
    if count > 1:
        return tr("{mod}: {count} problems.", mod=mod, count=count)
    return tr("{mod}: 1 problem.", mod=mod) if count else tr("{mod}: no problems.", mod=mod)


TOOLS: dict[str, Callable[[Namespace], int]] = {
    "new": _new,
    "check": _check,
    "test": _test,
    "pack": _pack,
    "why": _why,
    "blame": _blame,
}
