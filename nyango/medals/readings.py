"""The numbers that medals and statistics can read from a stage, in any mode."""

from collections.abc import Callable, Sized

import attrs

from nyango.engine.core.menu_stage import MenuStage
from nyango.engine.core.mode import Mode
from nyango.engine.core.ranks import Rank
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.core.time import TICKS_PER_SECOND
from nyango.engine.grid.rule_language.amounts import COUNT, READINGS, Counter
from nyango.engine.grid.rule_language.vocabulary import Moment
from nyango.engine.grid.world import World

Reading = Callable[[Moment], float]


def readings_of(rules: Rules, mode: Mode) -> dict[str, Reading]:
    """Returns each reading by its name. Those of the grid give 0 on any other stage."""
    readings = {name: _on_grid(read) for name, read in READINGS.items()}
    readings |= {
        COUNT: lambda moment: moment.number,
        "score": lambda moment: moment.world.run.score,
        "stage": lambda moment: moment.world.number,
        "stage_score": lambda moment: sum(moment.world.tally.values()),
        "seconds": lambda moment: _elapsed(moment.world) // TICKS_PER_SECOND,
        "interlude": lambda moment: _is_interlude(moment.world),
        "distance": _distance,
        "rank": lambda moment: _place(mode.stage_rank(moment.world)),
        "run_rank": lambda moment: _place(mode.run_rank(rules, moment.world.run.score)),
    }
    for key, found in rules.schema.items():
        if found.kind is not str:
            readings[key] = _setting(key)
    readings |= {name: _on_grid(counter.value) for name, counter in rules.table(Counter).items()}
    for plugin in rules.plugins.values():
        readings[f"stunned.{plugin.id}"] = _stunned(plugin.id)
        for cls in plugin.states:
            for field in attrs.fields_dict(cls):
                readings[f"state.{plugin.id}.{cls.__name__}.{field}".lower()] = _field(cls, field)
    return readings


def _on_grid(read: Callable[[World], float]) -> Reading:
    return lambda moment: read(moment.world) if isinstance(moment.world, World) else 0


def _elapsed(stage: Stage) -> int:
    return stage.elapsed if isinstance(stage, World) else stage.tick


def _is_interlude(stage: Stage) -> bool:
    return bool(stage.plan.interlude) if isinstance(stage, World) else isinstance(stage, MenuStage)


def _distance(moment: Moment) -> int:
    return moment.cell.distance(moment.world.cat.cell) if isinstance(moment.world, World) else 0


def _place(rank: Rank | None) -> int:
    return rank.place + 1 if rank else 0


def _setting(key: str) -> Reading:
    return lambda moment: float(moment.world.setting(key))


def _stunned(cause: str) -> Reading:
    return _on_grid(lambda world: sum(e.stuns.get(cause, 0) > world.tick for e in world.enemies))


def _field(cls: type, name: str) -> Reading:
    def read(moment: Moment) -> float:
        # Not `state`, which would make one where there is none.
        stores = moment.world, moment.world.run
        value = getattr(next((s.states[cls] for s in stores if cls in s.states), cls()), name)
        if isinstance(value, int | float):
            return value
        return len(value) if isinstance(value, Sized) else value is not None

    return read
