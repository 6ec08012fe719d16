"""The commands, and the only place that wires everything together."""

import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext

from nyango.cli.arguments import parse
from nyango.cli.language import language_for
from nyango.cli.output import json_only_stdout, warn
from nyango.cli.targets import check_targets
from nyango.engine.core.collector import collect_seldom, collector_paused
from nyango.engine.core.faults import CONTAINED, blame
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import set_language

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    owns_process, argv = argv is None, sys.argv[1:] if argv is None else argv
    set_language(language_for(argv))
    args = parse(argv)
    try:
        check_targets(args)
        # Each command imports only what it needs, which keeps the others' start quick.
        with collector_paused():
            module = importlib.import_module(f"nyango.cli.{getattr(args, 'module', args.command)}")
        if owns_process:
            collect_seldom()
        with json_only_stdout() if getattr(args, "json", False) else nullcontext():
            status: int = module.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except CONTAINED as error:
        problem, status = explain(error)
        warn(problem)
    return status


def explain(error: BaseException) -> tuple[str, int]:
    """Returns the message and status for a mod's fault or bad input, and raises any other error."""
    if fault := blame(error):
        return str(fault), FAILED
    if isinstance(error, BadInput):
        return str(error), BAD_INPUT
    raise error
