"""Where the cat and the enemies start on a generated board."""

from collections import Counter

from nyango.engine.core.settings import setting, settings
from nyango.engine.files.messages import translated
from nyango.engine.grid.generation.draft import Draft, Guarantee
from nyango.engine.grid.generation.steps import Step
from nyango.engine.grid.kinds import CAT, Enemy
from nyango.engine.grid.masks import in_sight, singles
from nyango.engine.grid.traits import Trait


@settings
class Settings:
    reach: float = setting(0.65, "The least share of free cells that the cat can walk to.", most=1)
    margin: int = setting(3, "The cat's least distance from the rim.", least=1, most=63)
    exits: int = setting(2, "The fewest free cells beside the cat.", most=4)
    distance: int = setting(5, "An enemy's least distance from the cat.", least=1, most=250)
    rim_band: int = setting(64, "Enemies start this near the rim if they can.", least=1, most=64)
    spacing: int = setting(3, "Enemies start this far apart if they can.", least=1, most=16)


def place_cat(draft: Draft) -> None:
    config, grid = draft.settings(Settings), draft.grid
    central = draft.empty & ~draft.near_rim(config.margin - 1)
    room = central & with_exits(draft, config.exits)
    home = max(regions(draft), key=int.bit_count, default=0)
    # Where space is short, the cat must stand aside for the enemies to keep their distance.
    crowd = len(draft.setup.enemies)
    roomy = -1
    if draft.free.bit_count() < 2 * (crowd + config.distance**2):
        far = {cell: far_from(draft, cell).bit_count() for cell in singles(room & home)}
        enough = min(2 * crowd, max(far.values(), default=0))
        roomy = sum(cell for cell, count in far.items() if count >= enough)
    middle = ~draft.near_rim(min(grid.width, grid.height) // 4)
    draft.put(CAT, draft.pick(room, home, roomy, middle, with_exits(draft, config.exits + 1)))


def regions(draft: Draft) -> list[int]:
    """Returns the free cells, split into the parts that can be walked round."""
    found, left = [], draft.free
    while left:
        found.append(draft.grid.flood(left & -left, left))
        left ^= found[-1]
    return found


def with_exits(draft: Draft, count: int) -> int:
    """Returns the cells that have at least `count` free neighbours."""
    free, stride = draft.free, draft.grid.stride
    at_least = [-1] + [0] * count
    for side in (free << 1, free >> 1, free << stride, free >> stride):
        for number in range(count, 0, -1):
            at_least[number] |= at_least[number - 1] & side
    return at_least[count]


def far_from(draft: Draft, cat: int) -> int:
    return draft.free & ~draft.near(cat, draft.settings(Settings).distance - 1)


def place_enemies(draft: Draft) -> None:
    config, grid, cat = draft.settings(Settings), draft.grid, draft.where(CAT)
    room = draft.empty & far_from(draft, cat)
    unsealed, unseen = grid.around(draft.free), ~in_sight(grid, cat, draft.free)
    reach, band, limits = draft.reach, draft.near_rim(config.rim_band), start_limits(draft)
    posts, crowded = [find(draft) for find in draft.posts], 0
    # Those with the least choice choose first.
    for kind in sorted(draft.setup.enemies, key=lambda kind: kind not in limits):
        allowed = room & limits.get(kind, -1)
        post = posts[0] if posts else -1
        cell = draft.pick(allowed, post, unsealed, unseen, reach, band, ~crowded)
        if not cell:
            return
        draft.put(kind, cell)
        room ^= cell
        crowded |= draft.near(cell, config.spacing - 1)
        posts = [area for area in posts if not area & cell]


def start_limits(draft: Draft) -> dict[Enemy, int]:
    """Returns where each kind of enemy may start, for the kinds whose traits limit that."""
    limits: dict[Enemy, int] = {}
    for trait in draft.setup.rules.table(Trait).values():
        for kind in draft.setup.rules.table(Enemy).values():
            if trait.id in kind.tags and trait.starts_in:
                limits[kind] = limits.get(kind, -1) & trait.starts_in(draft)
    return limits


def starts_well(draft: Draft) -> bool:
    config = draft.settings(Settings)
    central = ~draft.near_rim(config.margin - 1)
    return bool(draft.where(CAT) & draft.free & central & with_exits(draft, config.exits))


def reaches_enough(draft: Draft) -> bool:
    return draft.reach.bit_count() >= draft.settings(Settings).reach * draft.free.bit_count()


def enemies_stand_well(draft: Draft) -> bool:
    far, limits = far_from(draft, draft.where(CAT)), start_limits(draft)
    return all(
        draft.where(kind).bit_count() == count
        and not draft.where(kind) & ~(far & limits.get(kind, -1))
        for kind, count in Counter(draft.setup.enemies).items()
    )


STEPS = [Step("cat", "start", place_cat), Step("enemies", "enemies", place_enemies)]
GUARANTEES = [
    Guarantee(
        "Start",
        "start",
        starts_well,
        translated(
            "lower spawns.margin or spawns.exits",
            ja="spawns.margin か spawns.exits を下げてください。",
        ),
    ),
    Guarantee(
        "Reach",
        "start",
        reaches_enough,
        translated("lower spawns.reach", ja="spawns.reach を下げてください。"),
    ),
    Guarantee(
        "Enemies",
        "enemies",
        enemies_stand_well,
        translated(
            "lower an enemy's count or spawns.distance, or raise board.width and board.height",
            ja="敵の count か spawns.distance を下げるか、"
            "board.width と board.height を上げてください。",
        ),
    ),
]
