"""Bounds all that could ever happen on a board, which is how a stage is proved impossible.

Every bound errs on the side of too much: bodies block nothing, and any chance may come up.
"""

from collections.abc import Callable, Iterable, Iterator

import attrs

from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import Declaration, mod_part, owner_of
from nyango.engine.core.rules import Rules
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.kinds import CAT, FLOOR, Body, Tile
from nyango.engine.grid.rule_language import built_in_words as words
from nyango.engine.grid.rule_language.rule import Rule
from nyango.engine.grid.settings import CatSettings
from nyango.engine.grid.world import World
from nyango.engine.modding.built_in import reserved_ids
from nyango.solver.fewest import Slices
from nyango.solver.position import is_still

_HARMLESS_RESULTS = {
    *(words.award, words.heal, words.count, words.take, words.stun, words.lose),
    *(words.say, words.play, words.show, words.dress, words.shake),
}
_AFTER_THE_END = (words.stage_clear, words.run_end)


@attrs.frozen(eq=False, repr=False)
class Leeway(Declaration):
    """Tells the solver the most that a mod's code could do toward clearing a stage.

    While a mod with code and no leeway is on, nothing is proved impossible or fewest.
    """

    widen: Callable[[World, "Outlook"], None] | None = None
    """Adds to an `Outlook`, and is called until it stops growing. None adds nothing."""


class Outlook:
    """All that could ever happen from now on. A `Leeway` only ever adds to it."""

    def __init__(self, world: World) -> None:
        self._world, grid = world, world.grid
        self.ground = grid.everywhere & ~world.solid_tiles
        """The cells whose tiles could be open."""
        self.places = {actor: grid.bit[actor.cell] for actor in (world.cat, *world.actors)}
        """The cells that each actor could be in."""
        self.harm = 0
        """The cells in which an enemy could be hurt."""
        self.cat_speed = world.settings(CatSettings).speed
        """The most cells a second that the cat could go."""
        self.ways: set[str] = set()
        """The ways to clear the stage that are not ruled out, each the id of its `Aim` if any."""
        self.luck = False
        """Chance or timing could change the board, so to find no route proves nothing."""
        self.unpredicted = False
        """Play could do what no `Prediction` foresees, so routes are also sought by playing."""
        self.unbounded = False
        """Anything could happen."""

    @property
    def cat(self) -> int:
        """The cells that the cat could be in."""
        return self.places[self._world.cat]

    def let_walk(self, actor: Actor) -> None:
        """Lets an actor get to all the ground that is joined to its places."""
        self.places[actor] = self._world.grid.flood(self.places[actor], self.ground)

    def let_hop(self, actors: Iterable[Actor]) -> None:
        """Lets actors land on any ground."""
        for actor in actors:
            self.places[actor] |= self.ground
            self.luck = True

    def could_line_up(self, length: int) -> bool:
        """Returns whether so many `alignable` bodies could stand side by side."""
        grid = self._world.grid
        places = [self.places[ball] for ball in self._world.tagged("alignable")]
        anywhere = 0
        for each in places:
            anywhere |= each
        for step in (1, grid.stride) if len(places) >= length else ():
            line, firsts = sum(1 << step * count for count in range(length)), anywhere
            for count in range(1, length):
                firsts &= anywhere >> step * count
            while first := firsts & -firsts:
                if sum(bool(each & first * line) for each in places) >= length:
                    return True
                firsts ^= first
        return False

    def allow_anything(self) -> None:
        """Gives up on bounds, for what is too free to describe."""
        self.luck = self.unpredicted = self.unbounded = True


def outlook_of(world: World) -> Slices[Outlook]:
    outlook, grid = Outlook(world), world.grid
    if any(mods_without_leeway(world.rules)):
        outlook.allow_anything()
    for rule in world.run.allowed.table(Rule).values():
        _allow_for(rule, world, outlook)
    walkers = [enemy for enemy in world.enemies if not is_still(world, enemy)]
    leeways = [each.widen for each in world.rules.table(Leeway).values() if each.widen]
    before = None
    while before != (now := _extent(outlook)):
        before = now
        for actor in (world.cat, *walkers):
            outlook.let_walk(actor)
        for widen in leeways:
            widen(world, outlook)
        yield
    in_play = roaming = 0
    for actor, places in outlook.places.items():
        if "enemy" not in actor.tags:
            in_play |= places
        elif places.bit_count() > 1:
            roaming |= places
    outlook.luck |= bool(roaming & grid.around(in_play))
    return outlook


def _extent(outlook: Outlook) -> object:
    """Returns a value that stays equal for as long as the outlook does not grow."""
    return vars(outlook) | {"places": [*outlook.places.values()], "ways": len(outlook.ways)}


def mods_without_leeway(rules: Rules) -> Iterator[str]:
    """Yields the mods whose code can change play on the grid, and that do not say how far."""
    declared = _mods_with_leeway(rules)
    for plugin in rules.plugins.values():
        if plugin.kind == "code" and plugin.id not in declared | rules.cosmetic:
            modes = (each.id for each in plugin.declarations if isinstance(each, Mode))
            if plugin.influence.targets - {plugin.id, *modes}:
                yield plugin.id


def _mods_with_leeway(rules: Rules) -> set[str]:
    return {
        mod_part(plugin.id)
        for plugin in rules.plugins.values()
        if any(isinstance(each, Leeway) for each in plugin.declarations)
    }


def _allow_for(rule: Rule, world: World, outlook: Outlook) -> None:
    """Allows for a written rule, whatever its conditions come to."""
    vouched = _mods_with_leeway(world.rules) - reserved_ids()
    results = {clause.term.function for clause in rule.results} - _HARMLESS_RESULTS
    results = {result for result in results if owner_of(result) not in vouched}
    # An earlier stage's rule may have changed the whole run.
    if words.for_run not in results and not _could_fire(rule, world):
        return
    if words.reset in results:
        # At the start it changes nothing. Later on it is a way out of any dead end.
        outlook.unbounded |= world.rows() != world.layout.rows() or world.cat.pushes > 0
    if words.refuse in results:
        outlook.luck = outlook.unpredicted = True
    if results - {words.reset, words.refuse}:
        outlook.allow_anything()


def _could_fire(rule: Rule, world: World) -> bool:
    if rule.event.describe in _AFTER_THE_END or not rule.reach.covers(world.plan, world.number):
        return False
    kinds = (CAT, FLOOR, *world.layout.bodies.values(), *(actor.kind for actor in world.actors))
    present = {kind.id for kind in (*kinds, *world.layers)}
    return all(
        clause.value.id in present
        for clause in rule.conditions
        if clause.term.function is words.is_thing and isinstance(clause.value, Body | Tile)
    )
