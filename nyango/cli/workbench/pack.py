"""`nyango mods pack`: makes a mod's zip."""

from argparse import Namespace

from nyango.cli import FAILED
from nyango.cli.output import show, warn, writing
from nyango.cli.workbench.subjects import mods_under_test
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.workbench.pack import pack, packing_problem, zip_name


def run(args: Namespace) -> int:
    found = mods_under_test(args)
    is_folder = args.out.is_dir() or args.out.suffix.lower() != ".zip"
    if len(found) > 1 and not is_folder:
        raise BadInput(tr("{path} holds several mods; give a folder to --out", path=args.path))
    for under_test in found:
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
