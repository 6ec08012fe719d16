"""Checks the files that a command is to write, before it starts on its work."""

import os
from argparse import Namespace

from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.launcher.outputs import GIF, PNG, REPLAY, check_output

# `mods pack` checks its own, as their names depend on the mods.
KINDS = {"record": REPLAY, "png": PNG, "plot": PNG, "gif": GIF}


def check_targets(args: Namespace) -> None:
    for option, kind in KINDS.items():
        if path := getattr(args, option, None):
            if "file" in args and os.path.realpath(path) == os.path.realpath(args.file):
                message = tr("is the replay itself; give the {kind} another name", kind=kind.name)
                raise BadInput(message, Origin(path))
            check_output(path, kind)
