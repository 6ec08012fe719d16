"""The grid's hooks. Each docstring is the contract.

An **action** goes to the first plugin that returns something other than None; the latest mod is
asked first. A **query** goes to all, and the answers are combined. A **fact** is queued, and
delivered to all in order once the step that caused it is complete.

An implementation names only the arguments that it needs.
"""

from collections.abc import Iterable, Iterator

from nyango.engine.core.command import Direction
from nyango.engine.core.plugin import hookspec
from nyango.engine.core.random import Random
from nyango.engine.core.stage import Goal, Player, Run, Skill, Stage
from nyango.engine.grid.actors import Actor, Attempt, Drop, Hit
from nyango.engine.grid.generation.draft import Draft
from nyango.engine.grid.geometry import Cell, Push
from nyango.engine.grid.kinds import Item, Kind, Status, Tile
from nyango.engine.grid.plan import Setup, StagePlan
from nyango.engine.grid.world import World
from nyango.engine.view.drawables import Drawable, HudItem, Words


@hookspec(firstresult=True)
def on_control(world: World, control: str) -> bool | None:
    """Action: the player pressed a control, and the cat is free or walking. Return True to take it.

    A press that nobody takes is offered again on each tick for 130 ms. If nobody takes `action`,
    the cat pushes what it faces as soon as it stands still.
    """


@hookspec(firstresult=True)
def on_push(world: World, pusher: Actor, cell: Cell, direction: Direction) -> bool | None:
    """Action: `pusher` pushes whatever is at `cell`. Return True to take the push."""


@hookspec(firstresult=True)
def on_think(world: World, enemy: Actor) -> bool | None:
    """Action: an enemy has nothing to do. Return True to decide in place of its behaviour.

    If you leave it with nothing to do, it is asked about again a sixth of a second later.
    """


@hookspec(firstresult=True)
def stage_note(world: World) -> Words | None:
    """Action: return the line that announces a stage which has no note or twist of its own."""


@hookspec(firstresult=True)
def stage_scene(world: World) -> str | None:
    """Action: return the backdrop to show in place of the place's.

    It is asked on every frame, so change nothing.
    """


@hookspec(firstresult=True)
def stage_music(world: World) -> str | None:
    """Action: return the music to play now in place of the place's. A status's music comes first.

    It is asked on every frame, so change nothing.
    """


@hookspec(firstresult=True)
def steer(world: World, actor: Actor, cell: Cell, direction: Direction) -> Direction | Cell | None:
    """Action: `actor` has rolled into `cell`. Return the way it goes on, or a cell to go on from.

    Previews ask too, before anything has moved, so go by `cell` and change nothing. A roll ends
    where it would be steered the same way twice. Tag a tile that steers `steering`, and hints
    and the generator's proofs ask about it too. Tag it `steady` as well if the answer depends only
    on the cell, the direction and which cells beside it are solid, and they remember it.
    """


@hookspec(firstresult=True)
def claim_line(world: World, line: list[Actor]) -> bool | None:
    """Action: bodies have lined up. Return True to take the line, so that it clears nothing."""


@hookspec(firstresult=True)
def on_reward(world: World, hit: Hit, points: int) -> bool | None:
    """Action: `hit` has defeated an enemy that is worth `points`. Return True to pay it yourself.

    If nobody takes it, the player gets those points, with the usual sound.
    """


@hookspec(firstresult=True)
def can_pick_up(world: World, actor: Actor, item: Item) -> bool | None:
    """Action: `actor` stands on an item. Return whether it takes it. Unasked, only the cat does.

    Return None for other actors, as False stops the cat too. Whoever takes an item sets off its
    effect, and the player gets its points; a thief should pop it from `world.items` instead.
    """


@hookspec(firstresult=True)
def refuse_attempt(world: World, attempt: Attempt) -> bool | None:
    """Action: a push, a pick-up or a hit is about to happen. Return True to stop it, or else None.

    It is asked last, and may change the world. A refusal lasts for as long as the touch does, or
    the actor stays on the item. Previews and the bot do not foresee it, as they do `veto_damage`.
    """


@hookspec(firstresult=True)
def interlude(run: Run) -> StagePlan | Stage | None:
    """Action: return a stage to play before the campaign goes on. It must change nothing.

    It is asked before and after every stage. For one after each stage, declare an `Interlude`.
    """


@hookspec(firstresult=True)
def find_hint(world: World) -> Iterator[Push | None] | None:
    """Action: return a search that yields None every millisecond or so, then a push if any."""


@hookspec(firstresult=True)
def find_fresh_cell(world: World, body: Actor, random: Random, lane: int) -> Cell | None:
    """Action: return the answer to `world.fresh_cell`."""


@hookspec(firstresult=True)
def draft_position(draft: Draft) -> object:
    """Action: return the answer to `draft.position`."""


@hookspec(firstresult=True)
def make_bot(skill: Skill, goal: Goal, seed: int) -> Player | None:
    """Action: return the bot that is to play a run of a campaign."""


@hookspec
def speed_factor(world: World, actor: Actor) -> float | None:
    """Query: the cat or an enemy is about to step. Its speed is multiplied by each answer."""


@hookspec
def veto_damage(world: World, hit: Hit) -> bool | None:
    """Query: return True to stop a hit. It may be asked on every tick, so change nothing."""


@hookspec
def limit_damage(world: World, hit: Hit) -> int | None:
    """Query: return the most hit points that a hit may take. The least answer counts.

    A hit takes one at least; `veto_damage` stops it altogether.
    """


@hookspec
def limit_stun(world: World, actor: Actor, cause: str) -> float | None:
    """Query: return the most milliseconds that a stun may last. The least answer counts.

    At 0 there is no stun, and the actor goes on with what it was doing.
    """


@hookspec
def drop_chance(world: World, enemy: Actor) -> Drop | None:
    """Query: return an item that a defeated enemy may leave. One at most is drawn from them all."""


@hookspec
def can_clear(setup: Setup) -> bool | None:
    """Query: return True if this plugin gives the player a way to clear such a stage."""


@hookspec
def can_defeat(setup: Setup) -> bool | None:
    """Query: return True if this plugin gives the player a way to hurt enemies on such a stage."""


@hookspec
def draw_under(world: World, now: float) -> Iterable[Drawable] | None:
    """Query: return what to draw on the floor, under the actors. `now` is in ticks."""


@hookspec
def draw_over(world: World, now: float) -> Iterable[Drawable] | None:
    """Query: return what to draw over the actors."""


@hookspec
def hud(world: World) -> HudItem | Iterable[HudItem] | None:
    """Query: return readings for the HUD."""


@hookspec
def tip(world: World) -> Words | None:
    """Query: return a short lesson that suits this moment. The player is shown each one once."""


@hookspec
def points_left(world: World) -> dict[str, int] | None:
    """Query: the stage is cleared. Return what more it could have paid, by reason."""


@hookspec
def on_stage_start(world: World) -> None:
    """Fact: the board is set up, and nothing has moved."""


@hookspec
def on_stage_end(world: World) -> None:
    """Fact: the stage is over; see `world.outcome`. Bonuses can still be awarded."""


@hookspec
def on_press(world: World, control: str) -> None:
    """Fact: the player has pressed a control that a manifest declares."""


@hookspec
def on_control_release(world: World, control: str, ms: float) -> None:
    """Fact: the player has let go of a control, after holding it for `ms`. A pause lets go too."""


@hookspec
def on_spawn(world: World, actor: Actor) -> None:
    """Fact: an actor has joined the board, at the start or later."""


@hookspec
def on_enter(world: World, actor: Actor, cell: Cell) -> None:
    """Fact: an actor has stepped into a cell."""


@hookspec
def on_rest(world: World, actor: Actor) -> None:
    """Fact: something that rolled or hopped has come to rest."""


@hookspec
def on_align(world: World, line: list[Actor]) -> None:
    """Fact: three or more resting bodies stand side by side. They are given in reading order."""


@hookspec
def on_tile_break(world: World, cell: Cell, tile: Tile, breaker: Actor | None) -> None:
    """Fact: the tile at `cell` has become floor."""


@hookspec
def on_enemy_contact(world: World, enemy: Actor) -> None:
    """Fact: the cat and an enemy, stunned or not, have begun to touch. It comes once a touch."""


@hookspec
def on_damage(world: World, hit: Hit) -> None:
    """Fact: the cat or an enemy has lost hit points."""


@hookspec
def on_defeat(world: World, enemy: Actor, hit: Hit) -> None:
    """Fact: an enemy has lost its last hit point, and has left the board."""


@hookspec
def on_pickup(world: World, actor: Actor, item: Item, cell: Cell) -> None:
    """Fact: an item has been taken from the floor."""


@hookspec
def on_status_end(world: World, actor: Actor, status: Status) -> None:
    """Fact: a status has run out or been taken away."""


@hookspec
def on_points(world: World, points: int, reason: str) -> None:
    """Fact: the score has changed."""


@hookspec
def on_pushed(world: World, pusher: Actor, cell: Cell, kind: Kind) -> None:
    """Fact: a push has been made, taken or not. `kind` is the body or tile that was at `cell`."""
