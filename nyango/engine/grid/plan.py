"""What a stage is to be, before its board exists."""

from collections.abc import Callable
from typing import TypeVar

import attrs

from nyango.engine.core.plugin import Declaration
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change, Values
from nyango.engine.core.stage import Run, Stage
from nyango.engine.files.errors import Origin
from nyango.engine.grid.kinds import Enemy
from nyango.engine.view.drawables import Words

T = TypeVar("T")


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Twist(Declaration):
    """A variation on a stage. Each generated stage draws one from all that are declared."""

    note: str | Words
    changes: tuple[Change, ...] = ()
    disable: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    """It is not drawn while one of these plugins is off."""
    stages: tuple[int, ...] = ()


@attrs.frozen(kw_only=True)
class StagePlan:
    """A row of a campaign."""

    place: str = "rooftops"
    """Names its scene, its music and its `PLACE_tiles` sheet."""
    name: str | Words = ""
    """Shown in place of the place's name."""
    note: str | Words = ""
    """One line that is announced as the stage opens."""
    changes: tuple[Change, ...] = ()
    disable: tuple[str, ...] = ()
    """Plugins that are off for this stage."""
    board: str = ""
    """A text board, in place of a generated one."""
    board_origin: Origin = attrs.Factory(Origin)
    peaceful: bool = False
    """The generator places no enemies."""
    interlude: str = ""
    """Set on a stage between the campaign's. Its title is the text `stage.INTERLUDE`."""
    ranks: tuple[tuple[str, int], ...] = ()
    """The points that each of its ranks takes."""
    needs: tuple[str, ...] = ()
    """It is left out of its campaign while one of these plugins is off."""
    world: type | None = None
    """A subclass of `World` to play it in."""

    twist: Twist | None = None
    by: str = ""
    """The plugin that wrote it, whose glyphs come first on its board."""
    labels: frozenset[str] = frozenset()
    """Names by which the rules that were written for this stage know it."""

    def __deepcopy__(self, memo: object) -> "StagePlan":
        return self


@attrs.frozen(kw_only=True)
class Difficulty:
    """Changes that are laid over every stage's row of a campaign, if the player chooses them."""

    id: str
    changes: tuple[Change, ...] = ()
    disable: tuple[str, ...] = ()
    rank_scale: float = 1.0
    """Multiplies the points that each rank takes."""
    origin: Origin = attrs.Factory(Origin)

    def over(self, plan: StagePlan) -> StagePlan:
        return attrs.evolve(
            plan,
            changes=plan.changes + self.changes,
            disable=plan.disable + self.disable,
            ranks=self.scaled(plan.ranks),
        )

    def scaled(self, ranks: tuple[tuple[str, int], ...]) -> tuple[tuple[str, int], ...]:
        return tuple((name, round(points * self.rank_scale)) for name, points in ranks)


@attrs.frozen(eq=False, repr=False, kw_only=True)
class AddedStage(Declaration):
    """A stage for another plugin's campaign. Numbers count that campaign's own stages."""

    campaign: str
    plan: StagePlan
    after: int | None = None
    """None puts it last."""
    replaces: int | None = None


@attrs.frozen(eq=False, repr=False)
class Interlude(Declaration):
    """A stage between a campaign's own, such as a shop. It follows each but the last."""

    begin: Callable[[Run], Stage | StagePlan]
    """Builds it: a `MenuStage`, any other `Stage`, or the plan of one on the grid."""
    when: Callable[[Run], bool] | None = None
    """Asked as the stage `run.stage` is cleared. Without it, it always comes."""


@attrs.frozen
class Setup:
    """A plan with the plugins and settings that are in force for it."""

    number: int
    plan: StagePlan
    rules: Rules
    values: Values

    @classmethod
    def of(cls, number: int, plan: StagePlan, rules: Rules) -> "Setup":
        """Returns the set-up of a plan as the stage of this number."""
        twist = plan.twist or Twist("", note="")
        values = rules.values(number, plan.changes, twist.changes)
        return cls(number, plan, rules.without(plan.disable + twist.disable), values)

    def settings(self, cls: type[T]) -> T:
        return self.values[cls]  # type: ignore[no-any-return]

    @property
    def enemies(self) -> list[Enemy]:
        """One entry for each enemy that the stage starts with."""
        kinds = self.rules.table(Enemy).values()
        if self.plan.board:
            by_glyph = {kind.glyph: kind for kind in kinds}
            return [by_glyph[glyph] for glyph in self.plan.board if glyph in by_glyph]
        if self.plan.peaceful:
            return []
        return [kind for kind in kinds for _ in range(self.settings(kind.stats).count)]
