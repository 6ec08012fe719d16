"""`nyango replay`: shows, verifies or exports a recording."""

from argparse import Namespace

import attrs

from nyango.cli import FAILED
from nyango.cli.bot import show_summary
from nyango.cli.choices import Choices
from nyango.cli.output import progress, show, writing
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.rules import Rules
from nyango.engine.core.time import TICKS_PER_SECOND, clock_text
from nyango.engine.files.atomic import replacing
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.modding.loading.problems import Unplayable
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.restoring import Restored, follow, playback_of, trouble, verify
from nyango.engine.view.drawables import Words, words


def run(args: Namespace) -> int:
    choices, recording = Choices(args), Recording.open(args.file)
    start = max(recording.tape.start, args.start * TICKS_PER_SECOND)
    if start > recording.summary.ticks:
        length = clock_text(recording.summary.ticks)
        raise BadInput(
            tr("the replay ends at {length}; give an earlier time", length=length),
            Origin("--start"),
        )
    if args.seconds and not args.gif:
        raise BadInput(tr("only shortens a GIF; add --gif FILE"), Origin("--seconds"))
    try:
        restored = choices.launcher.restorer(altered=True).replay(recording)
    except Unplayable as error:
        show_summary(attrs.asdict(recording.summary), recording.seed, args.json)
        choices.tell(error.reason)
        return FAILED
    problem = verify(restored.recording, restored.rules) if args.verify else None
    show_summary(attrs.asdict(recording.summary), recording.seed, args.json)
    choices.tell(*restored.notices)
    if args.verify and not (problem or args.json):
        show(choices.say(words("replay.verified")))
    if args.gif:
        problem = problem or _export(choices, restored.recording, restored.rules, start)
    elif not (args.verify or args.json):
        _watch(choices, restored, start)
    choices.tell(*([problem, *restored.doubts] if problem else []))
    return FAILED if problem else 0


def _export(choices: Choices, recording: Recording, rules: Rules, start: int) -> Words | None:
    """Writes the GIF, as far as the run plays out as recorded, and returns any problem."""
    from nyango.app.export import frames_of, write_gif  # Only a GIF needs the drawing code.

    args, end = choices.args, recording.summary.ticks
    end = min(end, start + args.seconds * TICKS_PER_SECOND) if args.seconds else end
    playback = playback_of(recording, rules, near=start)
    if problem := follow(playback, recording, start):
        return problem
    with (
        writing(args.gif),
        replacing(args.gif) as file,
        progress(tr("Drawing"), end - start) as done,
    ):

        def advance(tick: int) -> bool:
            nonlocal problem
            problem = follow(playback, recording, tick)
            done(tick - start)
            return not problem

        try:
            playback.session.stage.cues.clear()
            write_gif(frames_of(playback.session, advance, end, choices.language), file)
        except (BadInput, OSError):
            raise
        except CONTAINED as error:
            raise BadInput(
                tr("cannot be drawn ({error})", error=trouble(error)), Origin(args.file)
            ) from None
    return problem


def _watch(choices: Choices, restored: Restored, start: int) -> None:
    from nyango.app.launch import run_in_window  # --verify needs no screens.

    run_in_window(
        choices.launcher,
        restored.rules,
        choices.args.lang,
        lambda game: game.screens.push(game.routes.replay(restored, start)),
    )
