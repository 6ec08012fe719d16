"""`nyango mods new`, `check`, `test`, `pack`, `why` and `blame`."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from nyango.cli import BAD_INPUT, FAILED
from nyango.cli.choices import Choices, launcher_for, pointing_out
from nyango.cli.output import show, show_json, warn, writing
from nyango.engine.core.faults import CONTAINED, blame
from nyango.engine.files.errors import BadInput
from nyango.engine.modding.loading.problems import Unplayable
from nyango.engine.replay.recording import Recording
from nyango.testing.mod_under_test import ModUnderTest
from nyango.testing.scenario import played
from nyango.workbench.blame import verdicts
from nyango.workbench.check import check
from nyango.workbench.check.update import check_update
from nyango.workbench.new import new_mod
from nyango.workbench.pack import obstacle, pack, zip_name
from nyango.workbench.why import why


def run(args: Namespace) -> int:
    return TOOLS[args.action](args)


def _new(args: Namespace) -> int:
    with writing(args.dir):
        folder = new_mod(args.id, args.template, args.dir)
    if (twin := launcher_for(args).catalogue.mods.get(folder.name)) and twin.shipped:
        warn(f"the game ships a mod called {twin.id} too, and plays the higher version of the two")
    path = f'"{folder}"' if " " in str(folder) else folder
    mode = f" --mode {folder.name}" * (args.template == "stages")
    show(f"Wrote {folder} from the template {args.template}. Next:")
    show(f"  nyango play --dev --mods-dir {path} --enable {folder.name}{mode} --stage 1")
    show(f"  nyango mods check {path}\n  nyango mods test {path}")
    return 0


def _benches(args: Namespace) -> list[ModUnderTest]:
    launcher_for(args)  # It checks --mods-dir.
    return ModUnderTest.all_at(args.path, args.mods_dir, args.enable)


def _check(args: Namespace) -> int:
    status = 0
    for bench in _benches(args):
        show(f"Checking {bench.mod.id}...")
        findings = check(bench, args.runs, args.stage)
        if args.since:
            check_update(bench, args.since, args.runs, findings)
        for line in findings.lines():
            show(line)
        show(f"{bench.mod.id}: {_counted(len(findings.problems), 'problem')}.")
        status = max(status, FAILED * bool(findings.problems))
    return status


def _test(args: Namespace) -> int:
    return max([_test_mod(bench) for bench in _benches(args)])


def _test_mod(bench: ModUnderTest) -> int:
    try:
        bench.rules()
    except BadInput as error:
        warn(error)
        return FAILED
    statuses = [_test_scenario(bench, path) for path in bench.test_files(".toml")]
    failed = sum(map(bool, statuses))
    if statuses:
        show(f"{bench.mod.id}: {len(statuses) - failed} passed, {failed} failed.")
    else:
        show(f"{bench.mod.id} has no scenarios; write them as tests/NAME.toml.")
    if bench.test_files(".py"):
        show("It has Python tests too, which pytest runs.")
    return max(statuses, default=0)


def _test_scenario(bench: ModUnderTest, path: Path) -> int:
    status = FAILED
    try:
        report = played(path, bench).report()
    except CONTAINED as error:
        if not (fault := blame(error)) and not isinstance(error, BadInput):
            raise
        report, status = str(fault or error), FAILED if fault else BAD_INPUT
    show(f"{'FAIL' if report else 'ok  '} {path.relative_to(bench.mod.folder).as_posix()}")
    if report:
        show(report)
    return status if report else 0


def _pack(args: Namespace) -> int:
    benches = _benches(args)
    is_folder = args.out.is_dir() or args.out.suffix.lower() != ".zip"
    if len(benches) > 1 and not is_folder:
        raise BadInput(f"{args.path} holds several mods; give a folder to --out")
    for bench in benches:
        if problem := obstacle(bench):
            warn(f"{bench.mod.id} is not packed, as it cannot load: {problem}")
            return FAILED
        target = args.out / zip_name(bench.mod) if is_folder else args.out
        with writing(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            pack(bench.mod, target)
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
            raise BadInput(f"the mod {owner} is off; add --enable {owner}") from None
        with pointing_out(choices.launcher, [owner], "add --mods-dir {0} --enable {0}"):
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
    found = list(verdicts(recording, rules))
    for verdict in found:
        if isinstance(verdict, str):
            mod = choices.launcher.catalogue.mods.get(verdict)
            copy = f" with the copy at {mod.location}" if mod else ""
            reasons = "it is mended, or lay in another copy, or is down to chance"
            warn(f"the fault of {verdict} does not come again{copy}; {reasons}")
        elif args.json:
            show_json(verdict._asdict() | {"fault": str(verdict.fault)})
        else:
            show(f"On stage {verdict.stage}, at tick {verdict.tick} of the run, {verdict.fault}")
            show(f"The smallest set of mods that reproduces it: {', '.join(verdict.mods)}")
    if not found and not args.json:
        show("The replay records no fault.")
    return FAILED * any(isinstance(verdict, str) for verdict in found)


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'s' * (count != 1)}"


TOOLS: dict[str, Callable[[Namespace], int]] = {
    "new": _new,
    "check": _check,
    "test": _test,
    "pack": _pack,
    "why": _why,
    "blame": _blame,
}
