"""The one place where hit points change, and the stuns and touches around it."""

from nyango.engine.core.command import Direction
from nyango.engine.core.time import millis, ticks
from nyango.engine.grid.actors import Actor, Attempt, Hit
from nyango.engine.grid.kinds import Enemy
from nyango.engine.grid.settings import CatSettings
from nyango.engine.grid.state import WorldState
from nyango.engine.grid.verbs import motion, pickups, spawning
from nyango.engine.grid.verbs.refusals import is_refused
from nyango.engine.view.cues import Flash, Freeze, Shake

HIT_POSE_MS = 300


def damage(
    world: WorldState,
    target: Actor,
    amount: int,
    cause: str,
    source: Actor | None = None,
    streak: int = 1,
    direction: Direction | None = None,
) -> bool:
    """Asks to hurt the cat or an enemy, and says whether it happened. The defeated are `gone`."""
    is_cat = target is world.cat
    if world.outcome != "playing" or target.gone or amount <= 0:
        return False
    if (world.tick < world.grace_until) if is_cat else ("enemy" not in target.tags):
        return False
    hit = Hit(target, amount, cause, source, streak, direction)
    if any(world.rules.hooks.veto_damage(world=world, hit=hit)):
        return False
    kind = (source.kind if source else None) if is_cat else target.kind
    attempt = Attempt("hurt" if is_cat else "hit", target.cell, kind, target, cause)
    if is_refused(world, attempt, source and source.id) or target.gone:
        return False
    if limits := world.rules.heard.get("limit_damage"):
        hit = hit._replace(amount=max(1, min([amount, *limits(world=world, hit=hit)])))
    target.hp = max(0, target.hp - hit.amount)
    target.hit_at = world.tick
    world.pose(target, "hurt" if is_cat else "hit", HIT_POSE_MS)
    world.effect("fx.impact", target.cell)
    world.cue(Freeze(50))
    world.emit("on_damage", hit=hit)
    if is_cat:
        _hurt_cat(world, hit)
    elif target.hp == 0:
        _defeat(world, hit)
    return True


def heal(world: WorldState, target: Actor, amount: int) -> bool:
    """Gives hit points back, up to the most that it can have. Says whether there was room."""
    kind = target.kind
    if isinstance(kind, Enemy):
        most = world.settings(kind.stats).hp
    else:
        most = world.settings(CatSettings).most_lives
    if target.hp >= most:
        return False
    target.hp = min(most, target.hp + amount)
    return True


def stun(world: WorldState, actor: Actor, ms: float, cause: str = "stun") -> None:
    """Makes an actor still and harmless for `ms`. It replaces an earlier stun of the same cause."""
    hook = world.rules.heard.get("limit_stun")
    if limits := hook and hook(world=world, actor=actor, cause=cause):
        if min(limits) <= 0:
            return
        ms = min(ms, *limits)
    if not actor.gone:
        actor.stuns[cause] = world.tick + ticks(ms)
        actor.stunned_until = max(actor.stuns.values())
        actor.pose = actor.pose if actor.hit_at == world.tick else actor.pose._replace(until=0)
        motion.occupy(world, actor, millis(actor.stunned_until - world.tick))


def touch(world: WorldState) -> None:
    """Deals with the cat and an enemy sharing a cell."""
    enemy = world.actor_at(world.cat.cell)
    if enemy is None or "enemy" not in enemy.tags:
        world.touching = None
        return
    if enemy is not world.touching:
        world.touching = enemy
        world.emit("on_enemy_contact", enemy=enemy)
    if not world.is_stunned(enemy) and "harmless" not in enemy.tags:
        damage(world, world.cat, 1, enemy.kind.id, enemy)


def _hurt_cat(world: WorldState, hit: Hit) -> None:
    world.grace_until = world.tick + ticks(world.settings(CatSettings).grace_ms)
    world.harms[hit.cause] = world.harms.get(hit.cause, 0) + hit.amount
    world.sound("hurt")
    world.cue(Shake(3), Flash("red", 0.25))
    if hit.target.hp == 0:
        world.finish("lost", "caught")


def _defeat(world: WorldState, hit: Hit) -> None:
    enemy = hit.target
    spawning.remove(world, enemy)
    world.effect(f"{enemy.sprite}.hit", enemy.cell, ms=130)
    world.effect("fx.poof", enemy.cell)
    points = world.settings(enemy.kind.stats).points if isinstance(enemy.kind, Enemy) else 0
    if not world.rules.hooks.on_reward(world=world, hit=hit, points=points):
        world.sound("enemy_down")
        world.cue(Shake(1))
        world.award(points, "enemies", enemy.cell)
    pickups.drop_loot(world, enemy)
    world.emit("on_defeat", enemy=enemy, hit=hit)
