"""`nyango mods blame`: finds the mods behind a replay's fault."""

from argparse import Namespace

from nyango.cli import FAILED
from nyango.cli.choices import Choices
from nyango.cli.output import show, show_json, warn
from nyango.engine.files.messages import tr
from nyango.engine.modding.loading.problems import Unplayable
from nyango.engine.replay.recording import Recording
from nyango.workbench.blame import reproduce_faults


def run(args: Namespace) -> int:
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
