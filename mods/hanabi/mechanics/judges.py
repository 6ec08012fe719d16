"""Gives some nights a judge, who adds a harder rule."""

from nyango import Random, Run, derive_seed, hookimpl, setting, settings

from ..rules.modifiers import Judge

ICON = "hanabi_icon.judges"

JUDGES = (
    Judge("high_only", measure="altitude", most=61, times=0.5),
    Judge("small_hand", hand=-1),
    Judge("short_chain", chain_kept=10),
    Judge("slow_start", measure="card", most=1, times=0),
    Judge("no_misses", measure="met", most=0, times=0),
    Judge("no_small", measure="size", most=1, times=0.5),
    Judge("heavy", gravity=1.3, measure="falling", least=1, times=0.5),
)


@settings
class Settings:
    first: int = setting(4, "The first judged night", least=1)
    every: int = setting(3, "The nights from one to the next", least=1)
    only: str = setting("", "The id of a rule for every judged night; empty for random")


@hookimpl
def hanabi_judge(run: Run, number: int) -> Judge | None:
    config: Settings = run.rules.values(number)[Settings]
    turn, nights_since = divmod(number - config.first, config.every)
    if turn < 0 or nights_since:
        return None
    if config.only:
        return run.rules.find(Judge, config.only)
    # Dealing them in turn keeps a run from meeting the same rule twice running.
    order = Random(derive_seed(run.seed, "hanabi judges")).shuffled(run.rules.table(Judge).values())
    return order[turn % len(order)]
