"""What a profile remembers of its patrols."""

import attrs

from nyango import Run, Storage, state

from .. import charms
from .route import Route


@state
class Feats:
    """The best that one run has done. It is all that a run reads, and so all that one records."""

    best: dict[str, int] = attrs.Factory(dict)


@state
class Collection:
    runs: int = 0
    wins: int = 0
    seen: list[str] = attrs.Factory(list)
    won_with: list[str] = attrs.Factory(list)


def feats_of(run: Run) -> dict[str, int]:
    route = run.state(Route)
    return {
        "stages": route.cleared,
        "koban": route.most_koban,
        "cascade": charms.longest_cascade(run),
        "upgrades": route.upgrades,
    }


def enter(run: Run, storage: Storage) -> None:
    best, collection = storage.state(Feats).best, storage.state(Collection)
    for feat, amount in feats_of(run).items():
        best[feat] = max(best.get(feat, 0), amount)
    collection.runs += 1
    collection.seen = sorted({*collection.seen, *run.state(Route).seen})
    if run.outcome == "won":
        collection.wins += 1
        held = (charm.key for charm in charms.held(run))
        collection.won_with = sorted({*collection.won_with, *held})
