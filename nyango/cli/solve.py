"""`nyango solve`: finds the fewest pushes that clear drawn boards."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from nyango.cli import FAILED
from nyango.cli.choices import Choices
from nyango.cli.output import show, show_json
from nyango.engine.core.mode import Mode
from nyango.engine.files.documents import Document, decoded, read_bytes
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plan import StagePlan
from nyango.engine.grid.world import World
from nyango.engine.modding.manifest.campaigns import read_campaign
from nyango.engine.modding.manifest.models import CampaignFile
from nyango.launcher.launcher import dropout_notices
from nyango.solver.fewest import EFFORT
from nyango.solver.solve import Answer, solve, stage_world
from nyango.testing.mod_under_test import ModUnderTest
from nyango.testing.scenario import Scenario
from nyango.workbench.check.drawn_stages import DrawnStage, drawn_stages, stages_drawn_by

MANIFEST = "mod.toml"


class Board(NamedTuple):
    world: World
    stage: DrawnStage | None = None


def run(args: Namespace) -> int:
    choices, status = Choices(args), 0
    for board in _boards(choices, args.file):
        choices.tell(*dropout_notices(board.world.run.rules) * (not board.stage))
        answer = solve(board.world, args.effort or EFFORT)
        if args.json:
            show_json(_record(answer, board.stage))
        else:
            show(f"{board.stage.place if board.stage else args.file}: {choices.say(answer.words)}")
            for number, (cell, direction) in enumerate(answer.route, 1):
                show(f"{number:>4}. [{cell.x}, {cell.y}] {direction}")
        status = max(status, FAILED * (answer.verdict != "solved"))
    return status


def _record(answer: Answer, stage: DrawnStage | None) -> dict[str, object]:
    return {
        "verdict": answer.verdict,
        "pushes": answer.pushes,
        "route": [{"at": push.at, "dir": push.direction} for push in answer.route],
        "fewest": answer.fewest,
        "set_aside": answer.set_aside,
        "reason": answer.reason,
        **({"mode": stage.campaign.id, "stage": stage.number} if stage else {}),
    }


def _boards(choices: Choices, path: Path) -> Iterator[Board]:
    seed = choices.args.seed
    if path.is_dir() or path.name == MANIFEST or path.suffix.lower() == ".zip":
        mods = _switch_on(choices, path)
        stages = [stage for mod in mods for stage in stages_drawn_by(mod, choices.rules)]
    elif path.suffix.lower() != ".toml":
        yield Board(_text_world(choices, path))
        return
    elif isinstance((document := Document.read(path)).data.get("stage"), list):
        stages = [*drawn_stages(_campaign(choices, path, document), choices.rules)]
    else:
        world = Scenario(document, choices.launcher, seed).stage
        if not isinstance(world, World):
            raise BadInput(tr("has no drawn board to solve; draw one"), Origin(path))
        yield Board(world)
        return
    if only := choices.args.stage:
        stages = [stage for stage in stages if stage.number in only]
    if not stages:
        raise BadInput(tr("has no drawn board to solve; draw one"), Origin(path))
    choices.tell(*dropout_notices(choices.rules))
    for stage in stages:
        yield Board(stage_world(stage.campaign, choices.rules, stage.number, _seed(choices)), stage)


def _seed(choices: Choices) -> int:
    """A board's answer should not change from one run of the command to the next."""
    return 1 if choices.args.seed is None and not choices.args.code else choices.seed


def _switch_on(choices: Choices, path: Path) -> list[str]:
    """Has the mods at a path on, and returns their ids. To name a mod is consent to its code."""
    launcher, args = choices.launcher, choices.args
    subjects = ModUnderTest.all_at(path, args.mods_dir, args.enable)
    for each in subjects:
        launcher.catalogue.mods[each.mod.id] = each.mod
        launcher.named = each.switches() | launcher.named
    return [each.mod.id for each in subjects]


def _campaign(choices: Choices, path: Path, document: Document) -> Campaign:
    """Returns a campaign with its mod's pieces and rules or, if it is in no mod, by itself."""
    name, folder = path.stem.lower(), path.resolve().parent
    if folder.name == "campaigns" and (folder.parent / MANIFEST).is_file():
        _switch_on(choices, folder.parent)
        choices.launcher.borrow_for(name)
        if isinstance(campaign := choices.rules.find(Mode, name), Campaign):
            return campaign
    written = document.as_model(CampaignFile)
    if written.rule or any(row.rule for row in written.stage):
        message = tr("has rules, which only a mod can have; put it in a mod's campaigns folder")
        raise BadInput(message, Origin(path))
    return read_campaign(written, document, name, by="")


def _text_world(choices: Choices, path: Path) -> World:
    """Returns a text board as a scenario has it: with no stage's row, and the mode's difficulty."""
    plan = StagePlan(board=decoded(read_bytes(path), path) or " ", board_origin=Origin(path, 1))
    levels = choices.mode.levels if isinstance(choices.mode, Campaign) else ()
    return stage_world(Campaign("", (plan,), levels=levels), choices.rules, 1, _seed(choices))
