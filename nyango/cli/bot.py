"""`nyango bot`: has the bot play a run without a window."""

from argparse import Namespace
from typing import Any

from nyango.bot.autoplay import autoplay
from nyango.cli import FAILED
from nyango.cli.choices import Choices
from nyango.cli.output import show, show_json, warn, writing
from nyango.engine.core.time import clock_text
from nyango.engine.files.atomic import write_whole
from nyango.engine.files.messages import tr
from nyango.engine.modding.containment.supervisor import ModeLost, Supervisor
from nyango.engine.replay.recording import Recording
from nyango.launcher.launcher import dropout_notices


def run(args: Namespace) -> int:
    choices = Choices(args)
    supervisor = Supervisor(choices.session(args.stage), warn)
    choices.tell(*dropout_notices(choices.rules))
    choices.warn_of_lacking_difficulty()
    status = 0
    try:
        choices.tell(
            *supervisor.attempt(lambda session: session.mode.warnings(session.run.allowed))
        )
        autoplay(supervisor, args.skill, args.goal)
    except ModeLost as error:
        warn(error)
        status = FAILED
        if not supervisor.session.begun:
            return status
    recording = Recording.of(supervisor.session)
    if args.record:
        with writing(args.record):
            write_whole(args.record, recording.encode())
    show_summary(supervisor.session.summary(), recording.seed, args.json)
    return status


def show_summary(summary: dict[str, Any], seed: int, as_json: bool) -> None:
    if as_json:
        show_json(summary)
        return
    outcomes = {"won": tr("Won"), "lost": tr("Lost"), "playing": tr("Unfinished")}
    line = tr(
        "{outcome} on stage {stage} with {score} points in {time} (seed {seed}, hash {hash})",
        outcome=outcomes[summary["outcome"]],
        stage=summary["stage"],
        score=f"{summary['score']:,}",
        time=clock_text(summary["ticks"]),
        seed=seed,
        hash=summary["hash"],
    )
    if dropped := summary["dropped"]:
        line = tr("{summary}; dropped {mods}", summary=line, mods=", ".join(dropped))
    show(line)
