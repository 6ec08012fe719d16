"""`nyango stage`: prints or draws a generated stage."""

from argparse import Namespace
from typing import Any

from nyango.cli.choices import Choices
from nyango.cli.output import show, show_json, warn, writing
from nyango.cli.seeds import seeds_from
from nyango.engine.assets.library import Library
from nyango.engine.core.mode import start_run
from nyango.engine.files.atomic import replacing
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign, lay_out
from nyango.engine.grid.layout import Layout

PNG_ZOOM = 4
ROUTES = ("route", "three_route")


def run(args: Namespace) -> int:
    choices = Choices(args)
    choices.announce()
    if args.png:
        _draw(choices, args)
        if not args.json:
            show(
                tr(
                    "Stage {stage}, seed {seed}: {png}",
                    stage=args.stage,
                    seed=choices.seed,
                    png=args.png,
                )
            )
            return 0
    mode = choices.mode
    if not isinstance(mode, Campaign):
        raise BadInput(
            tr("the mode {mode} has no text boards; draw it with --png FILE", mode=repr(mode.id))
        )
    say = Library.of(choices.rules).translator(choices.language)
    for seed in seeds_from(choices.seed, args.count):
        run = choices.session(args.stage, seed).run
        start_run(run)
        setup = mode.setup(run)
        record = {"stage": args.stage, "seed": seed, **_described(lay_out(run, setup))}
        if setup.plan.twist:
            record["twist"] = say(setup.plan.twist.note)
        (show_json if args.json else _show)(record)
    return 0


def _described(layout: Layout) -> dict[str, Any]:
    routes = dict.fromkeys(ROUTES, ()) | layout.routes
    pushes = {
        name: [{"at": list(at), "dir": way} for at, way in route] for name, route in routes.items()
    }
    return {"board": layout.rows(), **pushes}


def _show(record: Any) -> None:
    show(tr("Stage {stage}, seed {seed}", stage=record["stage"], seed=record["seed"]))
    show("\n".join(record["board"]))
    for name in ROUTES:
        if record[name]:
            show(f"{name}: " + ", ".join(f"{push['at']} {push['dir']}" for push in record[name]))
    if "twist" in record:
        show(tr("twist: {twist}", twist=record["twist"]))
    show()


def _draw(choices: Choices, args: Namespace) -> None:
    from nyango.app.export import Snapshotter  # Only --png needs the drawing code.

    if args.count > 1:
        raise BadInput(tr("--png draws one stage; leave out --count"))
    session = choices.session(args.stage)
    session.stage.lead_in = 0
    session.stage.cues.clear()
    snapshotter = Snapshotter(session, choices.language, PNG_ZOOM)
    picture = snapshotter.picture(session)
    for problem in snapshotter.library.problems:
        warn(problem)
    with writing(args.png), replacing(args.png) as file:
        picture.save(file, "PNG", compress_level=3)
