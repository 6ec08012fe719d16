"""The things that are worth going somewhere for, each with roughly its worth in points."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from nyango.bot.ambush import Post
from nyango.bot.observation import Scene
from nyango.bot.perception import NEVER
from nyango.engine.grid.geometry import Push
from nyango.engine.grid.masks import singles

ITEM_WORTH = {"power": 4000, "healing": 2500, "treasure": 100, "prize": 500, "weapon": 700}
OTHER_ITEM_WORTH = 300
ESSENTIALS = frozenset({"power", "healing"})
ROUTE_WORTH = 2500
PREY_WORTH = 5000
STALK_WORTH = 600
GLINT_WORTH = 250


class Errand(NamedTuple):
    kind: Literal["fetch", "push", "wait"]
    """On arrival, a fetch is done, a push pushes `target`, and a wait faces it."""
    stand: int
    target: int
    worth: float

    @property
    def place(self) -> tuple[int, int]:
        return self.stand, self.target


def fetches(scene: Scene, essentials_only: bool) -> Iterator[Errand]:
    armed = scene.status_ticks("armed")
    for cell, pickup in scene.world.items.items():
        tags, bit = pickup.kind.tags, scene.grid.bit[cell]
        wanted = tags & ESSENTIALS if essentials_only else not (armed and "weapon" in tags)
        if wanted and bit != scene.cat:
            worth = next((ITEM_WORTH[tag] for tag in ITEM_WORTH if tag in tags), OTHER_ITEM_WORTH)
            yield Errand("fetch", bit, bit, worth)


def route_push(scene: Scene, push: Push) -> Errand:
    target = scene.grid.bit[push.at]
    if target & scene.piles:
        return Errand("push", scene.grid.around(target), target, ROUTE_WORTH)
    return Errand("push", scene.step(target, push.direction.opposite), target, ROUTE_WORTH)


def ambushes(scene: Scene, posts: Iterable[Post]) -> Iterator[Errand]:
    foes = 0
    for foe in scene.foes:
        foes |= foe.cell
    for post in posts:
        coming = (foes & post.funnel).bit_count() + 0.5 * (foes & post.view).bit_count()
        if coming and post.ball & scene.balls:
            worth = min(coming, 3) * (150 + 50 * min(post.lane.bit_count(), 5))
            yield Errand("wait", post.stand, post.ball, worth)


def chases(scene: Scene) -> Iterator[Errand]:
    """For a cat that defeats enemies by touching them."""
    for foe in scene.foes:
        if prey := scene.expected(foe, scene.step_ticks) & ~scene.cat:
            yield Errand("fetch", prey, 0, PREY_WORTH)


def stalks(scene: Scene) -> Iterator[Errand]:
    """Getting near enough to an enemy for it to come within reach of a scratch."""
    for foe in scene.foes:
        near = foe.cell
        for _ in range(1 if foe.stunned or foe.pace == NEVER else 3):
            near |= scene.grid.around(near) & scene.free
        yield Errand("wait", near, 0, STALK_WORTH)


def treasure_hunts(scene: Scene, posts: Iterable[Post]) -> Iterator[Errand]:
    items = scene.world.items
    treasure = scene.grid.mask(cell for cell in items if "treasure" in items[cell].kind.tags)
    for post in posts:
        if post.ball & scene.balls and (count := (post.lane & treasure).bit_count()) > 1:
            yield Errand("push", post.stand, post.ball, count * ITEM_WORTH["treasure"])
    for pile in singles(scene.glints):
        yield Errand("push", scene.grid.around(pile), pile, GLINT_WORTH)


def chores(scene: Scene, spare: int) -> Iterator[Errand]:
    """When nothing better offers: moving a ball may bring a chance, and a pile may hide one."""
    ground = scene.free | scene.piles
    for ball in singles(scene.balls & ~spare):
        for direction in scene.shifts:
            if stand := scene.step(ball, direction.opposite) & ground:
                yield Errand("push", stand, ball, 20 if scene.step(ball, direction) & ground else 8)
    if piles := scene.piles & ~spare:
        yield Errand("fetch", piles, 0, 2)
