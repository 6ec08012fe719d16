"""The pages of a patrol: the charms in hand, the last screen and the collection."""

from collections.abc import Iterator

from nyango import Drawable, Page, Panel, Row, Rules, Run, Sprite, Stage, Storage, Text, words

from . import charms
from .charms import Charm
from .run import cats
from .run.logbook import Collection, feats_of
from .run.route import MODE, Route, is_boss, last_stage
from .run.rows import Cat

CELL = 19
MOST_CELL_ROWS = 4
WAY_HEIGHT = 18


def held_rows(rules: Rules, stage: Stage) -> list[Row]:
    rows = [
        _row(rules, each.charm)._replace(
            detail=charms.about(rules, each.charm), about=charms.deeds(each)
        )
        for each in charms.records(stage.run)
        if each.held
    ]
    return [*rows, *_set_rows(rules, stage.run)] or [Row(words("patrol.page.none"))]


def _set_rows(rules: Rules, run: Run) -> Iterator[Row]:
    """Yields the set bonus of each family in hand, with how near it is."""
    counts = charms.family_counts(run)
    for design in charms.set_bonuses(rules):
        if count := min(counts[design.family], design.set_of):
            bonus = charms.designed(design.id)
            yield _row(rules, bonus)._replace(
                value=f"{count}/{design.set_of}",
                detail=charms.about(rules, bonus),
                about=words("patrol.page.set", n=design.set_of),
            )


def result_rows(rules: Rules, stage: Stage) -> Iterator[Row]:
    run, feats = stage.run, feats_of(stage.run)
    for cat in () if run.is_practice else rules.table(Cat).values():
        if cat.id in run.state(Route).locked and cats.is_open(cat, feats):
            label = words("patrol.page.unlocked", name=cats.name(cat))
            yield Row(label, icon=cat.icon, about=cats.feat(cat))
    for each in charms.records(run):
        row, deeds = _row(rules, each.charm), charms.deeds(each)
        yield row if each.held else row._replace(value=words("patrol.page.given_up"), detail=deeds)
    for each in charms.bonus_records(run):
        yield _row(rules, each.charm)._replace(detail=charms.deeds(each))


def result_picture(rules: Rules, stage: Stage, size: tuple[int, int]) -> Iterator[Drawable]:
    """Draws the build with what each charm did, under the way that the cat has come."""
    run, (width, height) = stage.run, size
    route, last = run.state(Route), last_stage(rules)
    held = [each for each in charms.records(run) if each.held]
    step = (height - WAY_HEIGHT) // max(len(held), 5)
    for slot, each in enumerate(held):
        y = WAY_HEIGHT + step * slot
        yield Panel("panel.field", 0, y, width, step - 1)
        yield Sprite(charms.icon(rules, each.charm), 4, y + step // 2 - 9)
        yield Text(charms.name(rules, each.charm), 24, y + 1, "yellow", width=width - 26)
        yield Text(charms.deeds(each), 24, y + step // 2 - 1, width=width - 26)
    cat = rules.table(Cat).get(route.cat)
    for number in range(1, last + 1):
        x = (width - 16) * (number - 1) // (last - 1)
        if number == stage.number:
            yield Sprite(cat.icon if cat and cat.icon else "icon.cat", x, 0)
        else:
            mark = "icon.enemy" if is_boss(number) else "mark.paw"
            yield Sprite(mark, x, 0, 0, alpha=1 if number < stage.number else 0.3)


def collection_rows(rules: Rules, stage: None, storage: Storage) -> list[Row]:
    collection, rows = storage.state(Collection), []
    for name in (name for name in charms.designs(rules) if name in collection.seen):
        row, has_won = _row(rules, charms.designed(name)), name in collection.won_with
        rows.append(row._replace(value=words("patrol.page.won")) if has_won else row)
    return rows or [Row("", detail=words("patrol.page.unseen"))]


def collection_picture(
    rules: Rules, stage: None, storage: Storage, size: tuple[int, int]
) -> Iterator[Drawable]:
    collection, designs, (width, height) = storage.state(Collection), charms.designs(rules), size
    columns = max(width // CELL, -(-len(designs) // MOST_CELL_ROWS))
    step = min(CELL, width // columns)
    yield Panel("panel.button", 0, 0, width, 17 * MOST_CELL_ROWS + 2, 0.5)
    for place, name in enumerate(designs):
        line, column = divmod(place, columns)
        x, y = (width - step * columns) // 2 + step * column, 17 * line + 1
        icon, is_seen = charms.icon(rules, charms.designed(name)), name in collection.seen
        yield Sprite(icon, x, y) if is_seen else Sprite(icon, x, y, 0, tint="ink")
    seen = sum(name in collection.seen for name in designs)
    counts = {"seen": seen, "all": len(designs), "wins": collection.wins, "runs": collection.runs}
    yield Text(words("patrol.page.counts", **counts), width // 2, height - 12, align="centre")


def _row(rules: Rules, charm: Charm) -> Row:
    return Row(
        charms.name(rules, charm),
        value=words(f"patrol.family.{charms.family(rules, charm)}"),
        icon=charms.icon(rules, charm),
        about=charms.about(rules, charm),
    )


ICON = "patrol_icon.charm"
PAGES = (
    Page("patrol_charms", held_rows, "pause", mode=MODE, icon=ICON),
    Page("patrol_result", result_rows, "result", result_picture, 153, MODE, ICON),
    Page("patrol_collection", collection_rows, "title", collection_picture, 82, MODE, ICON),
)
