"""The time that a Stage 5 frame takes, beside the same scene in arcade and pygame-ce.

The peers are given our frames' sprites ready made: the same pictures, trimmed as ours are, at the
same places. So they run no rules and build no view, and their still tiles are one picture that
never changes or shakes. pygame-ce goes twice: drawing the whole frame, as most of its games do, and
tuned to repaint only the rectangles that change and to send only those to the screen.
"""

import json
import os
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from benchmarks.harness import apart, compare, in_turns, percentile

SEED, FRAMES, WARM_UP = 9001, 600, 60
SIZE, ZOOM = (540, 960), 2
ARGS = ["--seed", SEED, "--set", "board.ready_ms=0", "--set", "cat.lives=99"]
GROUND_PARTS = 5
CLOCKS = {"main thread": time.thread_time, "process": time.process_time, "wall": time.perf_counter}
TARGETS = {("wall", "pygame-ce"): 0.75, ("process", "arcade"): 1 / 3, ("main thread", "arcade"): 1}
Placed = tuple[int, int, int, int, float, float]
"""A sprite's region of the atlas, then its place on the canvas."""


def timed(frame: Callable[[int], object]) -> dict[str, float]:
    """Returns a frame's mean by each of the `CLOCKS`, and its wall time's p99, in ms."""
    for number in range(WARM_UP):
        frame(number)
    began, ends = {name: clock() for name, clock in CLOCKS.items()}, [time.perf_counter()]
    for number in range(WARM_UP, WARM_UP + FRAMES):
        frame(number)
        ends.append(time.perf_counter())
    means = {name: (clock() - began[name]) * 1000 / FRAMES for name, clock in CLOCKS.items()}
    return means | {"p99 wall": percentile([1000 * (b - a) for a, b in pairwise(ends)], 0.99)}


def ours(scene_folder: str = "") -> dict[str, float]:
    """Returns `timed`, and writes the scene to any folder given."""
    from benchmarks.playing import bots_input, chosen, in_window

    commands = iter(bots_input(chosen(*ARGS).session(5), 2 * FRAMES))
    result: dict[str, float] = {}

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        host.game.controls.input.command = lambda controls: next(commands)
        host.game.change_options(layout="portrait")
        host.window.set_size(*SIZE)
        host.window.set_vsync(False)
        scenes = []

        def one(number: int) -> None:
            frame(1000 / 60)
            host.show()
            if scene_folder:
                scenes.append(_scene(host))

        result.update(timed(one))
        assert host.game.screen.session.stage.outcome == "playing"
        assert host.renderer.capture().size == SIZE
        if scene_folder:
            _atlas().save(Path(scene_folder, "atlas.png"))
            Path(scene_folder, "scenes.json").write_text(json.dumps(scenes))
        host.game.quit()

    in_window(["play", "--stage", 5, *ARGS], drive)
    return result


def _scene(host: Any) -> list[list[Placed]]:
    """Returns what was just drawn: the backdrop, the tiles, what moves, and the HUD."""
    from nyango.engine.shell.render.pieces import QUAD, Bundle

    def placed(pieces: Iterable[Any], left: float = 0, top: float = 0) -> Iterator[Placed]:
        for *_, content, _ in pieces:
            if isinstance(content, Bundle):
                yield from placed(content.pieces, left, top)
                continue
            x, y, _, _, u, v, width, height, *_ = QUAD.unpack(content)
            if width and height:
                yield int(u), int(v), int(width), int(height), x + left, y + top

    _, behind, field, *front = host.renderer.frame.layers
    return [
        list(placed(behind.pieces)),
        list(placed(field.pieces[:GROUND_PARTS], *host.game.canvas.field[:2])),
        list(
            placed(
                field.pieces[GROUND_PARTS:], field.placement[0] / ZOOM, field.placement[1] / ZOOM
            )
        ),
        list(placed(piece for layer in front for piece in layer.pieces)),
    ]


def _atlas() -> Any:
    import ctypes

    from PIL import Image
    from pyglet import gl

    from nyango.engine.shell.render.atlas import ATLAS_SIDE

    pixels = ctypes.create_string_buffer(4 * ATLAS_SIDE**2)
    gl.glGetTexImage(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    return Image.frombytes("RGBA", (ATLAS_SIDE, ATLAS_SIDE), pixels.raw)


def _changes(folder: str) -> tuple[dict[Any, Any], list[int], list[list[Any]]]:
    """Returns the pictures, the groups' sizes, and the sprites that change on each frame."""
    from PIL import Image

    scenes = json.loads(Path(folder, "scenes.json").read_text())
    # The tiles are those of the first frame throughout, which spares the peers some work.
    scenes = [[behind, scenes[0][1], moving, front] for behind, _, moving, front in scenes]
    regions = {tuple(each[:4]) for scene in scenes for group in scene for each in group}
    with Image.open(Path(folder, "atlas.png")) as atlas:
        pictures = {(u, v, w, h): atlas.crop((u, v, u + w, v + h)) for u, v, w, h in regions}
    sizes = [max(len(scene[group]) for scene in scenes) for group in range(4)]

    def differences(before: Any, after: Any) -> Iterator[tuple[int, int, Any]]:
        for group, size in enumerate(sizes):
            for index in range(size):
                old, new = (scene[group][index : index + 1] for scene in (before, after))
                if old != new:
                    yield group, index, (tuple(new[0][:4]), *new[0][4:]) if new else None

    earlier: list[Any] = [[[]] * 4, *scenes]
    return (
        pictures,
        sizes,
        [list(differences(*pair)) for pair in zip(earlier, scenes, strict=False)],
    )


def with_arcade(folder: str) -> dict[str, float]:
    import arcade

    pictures, sizes, frames = _changes(folder)
    window = arcade.Window(*SIZE, vsync=False, antialiasing=False)
    textures = {region: arcade.Texture(picture) for region, picture in pictures.items()}
    for texture in textures.values():
        window.ctx.default_atlas.add(texture)
    lists: list[Any] = [arcade.SpriteList() for _ in sizes]
    for sprites, size in zip(lists, sizes, strict=True):
        sprites.extend([arcade.Sprite(scale=ZOOM) for _ in range(size)])

    def frame(number: int) -> None:
        for group, index, placed in frames[number]:
            sprite = lists[group][index]
            sprite.visible = placed is not None
            if placed:
                region, x, y = placed
                sprite.texture = textures[region]
                sprite.position = (x + region[2] / 2) * ZOOM, SIZE[1] - (y + region[3] / 2) * ZOOM
        window.clear()
        for sprites in lists:
            sprites.draw(pixelated=True)
        window.flip()

    return timed(frame)


def with_pygame(folder: str, changes_only: bool) -> dict[str, float]:
    if changes_only:  # SDL otherwise sends the whole window through OpenGL.
        os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    import pygame

    pictures, sizes, frames = _changes(folder)
    screen = pygame.display.set_mode(SIZE)
    canvas = pygame.Surface((SIZE[0] // ZOOM, SIZE[1] // ZOOM))
    surfaces = {}
    for region, picture in pictures.items():
        surface = pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA")
        opaque = picture.getextrema()[3][0] == 255
        surfaces[region] = surface.convert() if opaque else surface.convert_alpha()
    nothing = pygame.Surface((0, 0)), (0.0, 0.0)
    sprites, firsts = [nothing] * sum(sizes), [sum(sizes[:group]) for group in range(len(sizes))]
    places = [pygame.Rect(0, 0, 0, 0)] * len(sprites)

    def whole_frame(number: int) -> None:
        for group, index, placed in frames[number]:
            sprites[firsts[group] + index] = (
                (surfaces[placed[0]], placed[1:]) if placed else nothing
            )
        canvas.fblits(sprites)
        pygame.transform.scale(canvas, SIZE, screen)
        pygame.display.flip()

    def changed_parts(number: int) -> None:
        changed, shown = [], []
        for group, index, placed in frames[number]:
            at = firsts[group] + index
            sprites[at] = surface, corner = (surfaces[placed[0]], placed[1:]) if placed else nothing
            old, new = places[at], surface.get_rect(topleft=corner)
            places[at] = new
            changed += [old.union(new)] if old.colliderect(new) else [old, new]
        for area in filter(None, (each.clip(canvas.get_rect()) for each in changed)):
            canvas.set_clip(area)
            canvas.fblits([sprites[at] for at in area.collidelistall(places)])
            shown.append(large := pygame.Rect(*(ZOOM * each for each in area)))
            pygame.transform.scale(canvas.subsurface(area), large.size, screen.subsurface(large))
        pygame.display.update(shown)

    return timed(changed_parts if changes_only else whole_frame)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        apart(ours, folder)
        results = in_turns(
            {
                "ours": lambda: apart(ours),
                "arcade": lambda: apart(with_arcade, folder),
                "pygame-ce": lambda: apart(with_pygame, folder, False),
                "pygame-ce, changes only": lambda: apart(with_pygame, folder, True),
            }
        )
    own = results.pop("ours")
    for figure in own[0]:
        for peer, theirs in results.items():
            mine, other = ([each[figure] for each in rounds] for rounds in (own, theirs))
            compare(f"Frame, {figure} ms", mine, peer, other, at_most=TARGETS.get((figure, peer)))
