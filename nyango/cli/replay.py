"""`nyango replay`."""

from argparse import Namespace

import attrs

from nyango.cli import FAILED
from nyango.cli.bot import show_summary
from nyango.cli.choices import Choices
from nyango.cli.output import progress, show, writing
from nyango.engine.kernel.errors import BadInput
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.time import TICKS_PER_SECOND, clock_text
from nyango.engine.modding.launcher import Unplayable
from nyango.engine.storage.files import replacing
from nyango.engine.storage.recording import Recording
from nyango.engine.storage.restoring import playback_of, verify


def run(args: Namespace) -> int:
    choices, recording = Choices(args), Recording.open(args.file)
    start = recording.tape.start + args.start * TICKS_PER_SECOND
    if start > recording.summary.ticks:
        raise BadInput(
            f"the replay lasts {clock_text(recording.summary.ticks)}; give an earlier --start"
        )
    try:
        rules = choices.launcher.rules_for(recording.rule_set)
        problem = verify(recording, rules) if args.verify else None
    except Unplayable as error:
        problem = error.reason
    show_summary(attrs.asdict(recording.summary), recording.seed, args.json)
    if problem:
        choices.tell(problem)
        return FAILED
    choices.tell()
    if args.verify and not args.json:
        show("Verified: it plays out as recorded.")
    if args.gif:
        _export(choices, recording, rules, start)
    elif not (args.verify or args.json):
        _watch(choices, recording, rules, start)
    return 0


def _export(choices: Choices, recording: Recording, rules: Rules, start: int) -> None:
    from nyango.engine.shell.export import write_gif

    args, end = choices.args, recording.summary.ticks
    end = min(end, start + args.seconds * TICKS_PER_SECOND) if args.seconds else end
    playback = playback_of(recording, rules, near=start)
    playback.play_to(start)
    playback.session.stage.cues.clear()
    with writing(args.gif), replacing(args.gif) as file, progress("Drawing", end - start) as done:
        write_gif(playback, end, file, choices.language, lambda tick: done(tick - start))


def _watch(choices: Choices, recording: Recording, rules: Rules, start: int) -> None:
    from nyango.engine.shell.launch import run_in_window
    from nyango.engine.shell.screens.watch import ReplayScreen

    run_in_window(
        choices.launcher,
        rules,
        choices.args.lang,
        lambda game: game.push(ReplayScreen(game, recording, rules, start)),
    )
