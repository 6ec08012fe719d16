from ..opponents.arenas import ARENAS
from .rows import Boss

BOSSES = tuple(
    Boss(
        name,
        district=n,
        place=plan.place,
        board=plan.board,
        name=plan.name.key,
        note=plan.note.key,
        icon=f"patrol_{name}_icon" if n != 2 else "giant_crow_icon",
        needs=(f"patrol.{name}",) if n != 2 else (),
        set={c.key: c.value for c in plan.changes},
    )
    for n, (name, plan) in enumerate(ARENAS.items(), 1)
)
