"""`nyango mods check`: reports all that is wrong with a mod."""

from argparse import Namespace

from nyango.cli import FAILED
from nyango.cli.output import show, with_short_paths
from nyango.cli.workbench.subjects import mods_under_test
from nyango.engine.files.messages import tr
from nyango.workbench.check.steps import check
from nyango.workbench.check.update import check_update


def run(args: Namespace) -> int:
    status = 0
    for under_test in mods_under_test(args):
        show(tr("Checking {mod}...", mod=under_test.mod.id))
        findings = check(under_test, args.runs, args.stage)
        if args.since:
            check_update(under_test, args.since, args.runs, findings)
        for line in findings.lines():
            show(with_short_paths(line))
        show(_problem_count(under_test.mod.id, len(findings.problems)))
        status = max(status, FAILED * bool(findings.problems))
    return status


def _problem_count(mod: str, count: int) -> str:
    if count > 1:
        return tr("{mod}: {count} problems.", mod=mod, count=count)
    return tr("{mod}: 1 problem.", mod=mod) if count else tr("{mod}: no problems.", mod=mod)
