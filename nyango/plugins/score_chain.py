"""Defeats in quick succession make a chain, and each link pays more than the one before."""

import math
from collections.abc import Iterator

from nyango import (
    TILE_PIXELS,
    Actor,
    Box,
    Drawable,
    Effect,
    Hit,
    HudItem,
    Popup,
    Sound,
    World,
    hookimpl,
    setting,
    settings,
    state,
    ticks,
    words,
)

ICON = "score_icon.chain"
NOTES = 8
"""The sounds `chain_1` and up climb a scale."""
COLOURS = ("aqua", "lime", "yellow", "orange_light", "pink")
LINK_GAP_MS = 110
FUSE_PIXELS = 14


@settings
class Settings:
    window_ms: int = setting(0, "How long a chain waits for the next hit; at 0 there is none.")
    points: int = setting(200, "A link pays this for each link before it.", most=1_000_000)
    most_links: int = setting(8, "Later links pay the same as this one.", least=2, most=999)


@state
class Chain:
    links: int = 0
    until: int = 0
    """The tick on which it lapses."""
    defeats: int = 0


def worth(config: Settings, link: int) -> int:
    return config.points * (min(link, config.most_links) - 1)


@hookimpl
def on_damage(world: World, hit: Hit) -> None:
    if hit.target is world.cat:
        snap(world)
    elif world.state(Chain).links:  # A wound keeps it alive too, as a dog takes two hits.
        keep_alive(world)


@hookimpl
def on_defeat(world: World, enemy: Actor) -> None:
    config, chain = world.settings(Settings), world.state(Chain)
    if not config.window_ms:
        return
    chain.links += 1
    chain.defeats += 1
    keep_alive(world)
    if chain.links > 1:
        world.award(worth(config, chain.links), "chain")
        celebrate(world, enemy, chain.links)


def keep_alive(world: World) -> None:
    chain = world.state(Chain)
    chain.until = world.tick + ticks(world.settings(Settings).window_ms)
    world.at(chain.until, lapse)


def lapse(world: World) -> None:
    if world.tick >= world.state(Chain).until:
        snap(world)


def snap(world: World) -> None:
    chain = world.state(Chain)
    if chain.links > 2:
        world.sound("chain_end")
    chain.links = 0


def colour_of(links: int) -> str:
    return COLOURS[min(max(links - 2, 0), len(COLOURS) - 1)]


def celebrate(world: World, enemy: Actor, links: int) -> None:
    x, y = enemy.cell.pixels
    # It follows the sound of the defeat, so that both are heard.
    world.cue(Sound(f"chain_{min(links - 1, NOTES)}", delay_ms=LINK_GAP_MS))
    count = words("score_chain.popup", links=links)
    world.cue(Popup(count, x + 8, y, colour_of(links), series="score_chain"))
    sparks = min(links, NOTES)
    for turn in range(sparks):
        angle = math.tau * turn / sparks
        spot = x + 14 * math.sin(angle), y - 14 * math.cos(angle)
        world.cue(Effect("fx.sparkle", *spot, delay_ms=30 * turn))


def share_left(world: World, now: float) -> float:
    window = ticks(world.settings(Settings).window_ms) or 1
    return min(max((world.state(Chain).until - now) / window, 0), 1)


@hookimpl
def hud(world: World) -> HudItem | None:
    links = world.state(Chain).links
    if not links or world.outcome != "playing":
        return None
    return HudItem("status", (ICON,), f"x{links}", urgent=share_left(world, world.tick) <= 0.3)


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Drawable]:
    """Draws the time that is left under the cat, where the player is looking."""
    if (links := world.state(Chain).links) and world.outcome == "playing":
        x, y = (cells * TILE_PIXELS for cells in world.cat.position(now))
        yield Box(x, y + 16, FUSE_PIXELS + 2, 4, "ink")
        length = math.ceil(FUSE_PIXELS * share_left(world, now))
        yield Box(x + 1, y + 17, length, 2, colour_of(links))


@hookimpl
def points_left(world: World) -> dict[str, int] | None:
    """Compares with one chain through every enemy."""
    config = world.settings(Settings)
    if not config.window_ms:
        return None
    links = range(1, world.state(Chain).defeats + len(world.enemies) + 1)
    return {"chain": sum(worth(config, link) for link in links) - world.tally.get("chain", 0)}
