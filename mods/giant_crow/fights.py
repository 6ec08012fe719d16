"""The rules that any boss can share: its pace, its phases, and what a line does to it."""

from nyango import Actor, Banner, Status, World, state, ticks, words

from .config import phase

GUARDED = Status("guarded")
LINE_DAMAGE, LINE_STUN_MS = 2, 1400


@state
class Temper:
    phase: int = 1
    moves: int = 0
    """How many attacks it has begun in this phase."""
    calm_until: int | None = None

    def count_move(self) -> None:
        self.moves, self.calm_until = self.moves + 1, None


def is_due(world: World, boss: Actor, calm_ms: float) -> bool:
    """Returns whether a boss has been calm for long enough to attack. Later phases wait less."""
    temper = boss.state(Temper)
    if temper.calm_until is None:
        temper.calm_until = world.tick + ticks(calm_ms * 2 / (1 + temper.phase))
    return world.tick >= temper.calm_until and world.speed(boss) > 0


def follow_phase(world: World, boss: Actor, sound: str, text: str) -> None:
    """Begins any phase that a hit has brought: the sheet `ID_N`, and the text `TEXT.phase_N`."""
    temper = boss.state(Temper)
    if (reached := phase(world, boss)) > temper.phase:
        temper.phase, temper.moves = reached, 0
        boss.sprite = f"{boss.kind.id}_{reached}"
        world.sound(sound)
        world.cue(Banner(words(f"{text}.phase_{reached}"), colour="pink"))


def wound_by_line(world: World, bosses: list[Actor], line: list[Actor], stream: str) -> None:
    """Stuns and hurts bosses through their guard, and scatters the line by a random stream."""
    for boss in bosses:
        world.take(boss, GUARDED)
        world.stun(boss, LINE_STUN_MS, cause=boss.kind.id)
        world.damage(boss, LINE_DAMAGE, "align")
    for ball in line:
        world.hop(ball, world.fresh_cell(ball, world.random(stream)) or ball.cell)
    world.sound("line")


def dismiss_enemies(world: World) -> None:
    for enemy in world.enemies:
        world.effect("fx.poof", enemy.cell)
        world.remove(enemy)
