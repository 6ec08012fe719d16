"""`nyango balance`: measures clear rates, times and scores with the bot."""

from argparse import Namespace

from nyango.cli import FAILED
from nyango.cli.balance.report import Row, show_rows
from nyango.cli.balance.sides import Side, sides_of
from nyango.cli.balance.workers import Task, WorkerError, play_all
from nyango.cli.output import warn, writing
from nyango.cli.seeds import seeds_from
from nyango.engine.files.atomic import write_whole
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr

FIRST_SEED = 1
ENDLESS_STAGES = 5


def run(args: Namespace) -> int:
    if args.plot:
        _check_plot(args)
    sides = sides_of(args)
    stages = _stages(args, sides)
    for side in sides:
        for stage in stages:
            side.choices.session(stage)
        side.choices.mode.bot(side.skill, side.goal, FIRST_SEED)
        side.choices.announce()
    first = FIRST_SEED if args.seed is None and not args.code else sides[0].choices.seed
    seeds = seeds_from(first, args.runs)
    tasks = [Task(n, stage, seed) for stage in stages for n in range(len(sides)) for seed in seeds]
    try:
        attempts = play_all(args, sides, tasks)
    except WorkerError as error:
        warn(error)
        return FAILED
    faults = dict.fromkeys(str(fault) for each in attempts.values() for fault in each.faults)
    for fault in faults:
        warn(tr("{fault}; those attempts went on without it", fault=fault))
    rows = [
        Row(stage, [[attempts[Task(n, stage, s)] for s in seeds] for n in range(len(sides))])
        for stage in stages
    ]
    labels = [side.label for side in sides]
    show_rows(rows, labels, seeds, args.whole_runs, args.json)
    if args.plot:
        from nyango.cli.balance.plot import plot  # Pillow is slow to import.

        with writing(args.plot):
            write_whole(args.plot, plot(rows, labels, args.whole_runs))
    return FAILED if faults else 0


def _stages(args: Namespace, sides: list[Side]) -> list[int]:
    """Returns the stages to start at: when comparing, those that both rule sets have."""
    if args.stage or args.whole_runs:
        return sorted(set(args.stage)) or [1]
    lengths = [side.choices.mode.length(side.choices.rules) for side in sides]
    return list(range(1, min(length or ENDLESS_STAGES for length in lengths) + 1))


def _check_plot(args: Namespace) -> None:
    """Checks the plot's path first, so that a mistake does not cost a long measurement."""
    if args.plot.suffix.lower() != ".png":
        raise BadInput(tr("give a name that ends in .png"), Origin("--plot"))
    if not args.plot.parent.is_dir():
        raise BadInput(tr("cannot be written, as its folder does not exist"), Origin(args.plot))
