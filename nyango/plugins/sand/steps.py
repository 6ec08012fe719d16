"""Fills a generated board with sand, and digs its streets."""

from nyango import FLOOR, Draft, Step
from nyango.plugins.sand.blueprints import Fitter, choose_blueprint
from nyango.plugins.sand.config import SAND, Settings
from nyango.plugins.sand.streets import Planner


def fill(draft: Draft) -> None:
    if draft.settings(Settings).open_rate < 1:
        draft.put(SAND, draft.empty)
        draft.blueprint = choose_blueprint(draft)


def dig_streets(draft: Draft) -> None:
    if draft.where(SAND):
        planner = Fitter(draft) if draft.blueprint else Planner(draft)
        if (planner.streets & draft.kept).bit_count() >= planner.measures.total.stop:
            return  # No digging can repair a board whose routes alone are too open.
        planner.grow()
        planner.repair()
        draft.put(FLOOR, planner.streets & draft.where(SAND))
        draft.put(SAND, draft.grid.inside & ~planner.streets)


STEPS = [Step("sand", "ground", fill), Step("streets", "streets", dig_streets)]
