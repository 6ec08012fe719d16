"""Has the solver prove a mod's drawn stages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nyango.bot.measuring import attempt
from nyango.engine.assets.library import Library
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import mod_part
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import Origin
from nyango.engine.files.messages import current_language, tr
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.world import World
from nyango.engine.replay.session import Session
from nyango.solver.position import is_still
from nyango.solver.solve import solve, stage_world
from nyango.workbench.check.findings import Findings

FIGHT_SEEDS = range(1, 5)


class DrawnStage(NamedTuple):
    campaign: Campaign
    number: int
    origin: Origin

    @property
    def place(self) -> str:
        return tr("stage {stage} of {mode}", stage=self.number, mode=self.campaign.id)


def drawn_stages(campaign: Campaign, rules: Rules, by: str = "") -> Iterator[DrawnStage]:
    """Yields a campaign's stages that have a board: all, or those that the mod `by` drew."""
    for number, plan in enumerate(campaign.plans(rules), 1):
        if plan.board and by in ("", mod_part(plan.by)):
            yield DrawnStage(campaign, number, plan.board_origin)


def stages_drawn_by(mod_id: str, rules: Rules) -> Iterator[DrawnStage]:
    for mode in rules.table(Mode).values():
        if isinstance(mode, Campaign):
            yield from drawn_stages(mode, rules, mod_id)


def check_drawn_stages(
    mod_id: str, rules: Rules, only: Sequence[int], findings: Findings, play_failed: bool
) -> None:
    """Fails each stage that is proved impossible, and warns of each that is not proved solvable."""
    say = Library.of(rules).translator(current_language())
    for stage in stages_drawn_by(mod_id, rules):
        if only and stage.number not in only:
            continue
        try:
            world = stage_world(stage.campaign, rules, stage.number)
            if _has_moving_boss(world) and _bot_clears(stage, rules):
                continue
            answer = solve(world)
        except CONTAINED as error:
            # The playtest reports a board that does not load, or a rule that fails in its play.
            if not play_failed:
                message = tr(
                    "{place} could not be solved: {problem}", place=stage.place, problem=error
                )
                findings.warn(message, stage.origin)
            continue
        place, why = stage.place, say(answer.words)
        if answer.verdict == "impossible":
            message = tr(
                "{place} cannot be cleared; redraw it. {verdict}", place=place, verdict=why
            )
            findings.problem(message, stage.origin)
        elif answer.verdict == "unknown":
            message = tr(
                "{place} is not proved clearable; play it yourself. {verdict}",
                place=place,
                verdict=why,
            )
            findings.warn(message, stage.origin)


def _has_moving_boss(world: World) -> bool:
    return any("boss" in enemy.tags and not is_still(world, enemy) for enemy in world.enemies)


def _bot_clears(stage: DrawnStage, rules: Rules) -> bool:
    """Returns whether the expert bot wins a fight, which no route of the solver's would survive."""
    for seed in FIGHT_SEEDS:
        session = Session.start(rules, stage.campaign, seed, stage.number)
        fight = attempt(session, "expert", "score", whole_run=False)
        if fight.won and not fight.faults:
            return True
    return False
