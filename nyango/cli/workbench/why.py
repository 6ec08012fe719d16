"""`nyango mods why`: traces a setting or an asset."""

from argparse import Namespace

from nyango.cli.choices import Choices, suggesting_local_mod
from nyango.cli.output import show
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.workbench.changes_in_play import changes_in_play
from nyango.workbench.why import why


def run(args: Namespace) -> int:
    choices = Choices(args)
    for stage in args.stage:
        choices.session(stage)  # It checks the number.
    mods = choices.launcher.catalogue.mods
    in_play = list(changes_in_play(args.key, choices.rules, mods.values()))
    try:
        # A mechanic or a rule has no trace besides its switches.
        is_switch = in_play and args.key.strip().lower() not in choices.rules.schema
        trace = why(args.key, choices.rules, choices.mode, args.stage, mods.values())
        lines = [*(() if is_switch else trace), *in_play]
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
