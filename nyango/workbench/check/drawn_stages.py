"""Has the solver prove a mod's drawn stages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nyango.engine.assets.library import Library
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import mod_part
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import Origin
from nyango.engine.files.messages import current_language, tr
from nyango.engine.grid.campaign import Campaign
from nyango.solver.solve import solve, stage_world
from nyango.workbench.check.findings import Findings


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


def check_drawn_stages(mod_id: str, rules: Rules, only: Sequence[int], findings: Findings) -> None:
    """Fails each stage that is proved impossible, and warns of each that is not proved solvable."""
    say = Library.of(rules).translator(current_language())
    for stage in stages_drawn_by(mod_id, rules):
        if only and stage.number not in only:
            continue
        try:
            answer = solve(stage_world(stage.campaign, rules, stage.number))
        except CONTAINED as error:
            # The playtest reports a board that does not load, or a rule that fails in its play.
            if not findings.problems:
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
