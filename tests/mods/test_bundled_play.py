"""What each bundled mod promises of its own, beyond what a scenario can say."""

import numpy as np
import pytest
from stage_play import is_holding, play_push, without_enemies

from nyango import Campaign, Run, Twist
from nyango.engine.assets.library import Library
from nyango.engine.assets.typeface import typeface
from nyango.engine.grid.campaign import lay_out
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.testing import scenario


def town_setup(rules, stage, seed):
    run = Run(rules=rules, seed=seed, stage=stage)
    return run, rules.find(Campaign, "town").setup(run)


def test_the_endless_targets_are_fibonacci_numbers():
    for stage, thousands in enumerate([3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610], 1):
        world = scenario("###\n#P#\n###", enable=["endless"], mode="endless", stage=stage).world
        for points, outcome in ((thousands * 1000 - 1, "playing"), (1, "cleared")):
            world.award(points, "bonus")
            world.deliver()
            assert world.outcome == outcome


def test_a_late_endless_stage_can_be_generated(nyango):
    result = nyango("stage", "--enable", "endless", "--mode", "endless", "--stage", 500, "--json")
    assert "".join(result.records[0]["board"]).count("c") == 7


def test_every_twist_comes_up_and_none_twice_in_a_run():
    rules, seen = Catalogue().rules({"twists": True}), set()
    for seed in range(20):
        drawn = {town_setup(rules, stage, seed)[1].plan.twist for stage in range(1, 6)}
        assert len(drawn) == 5
        seen |= drawn
    assert seen == set(rules.table(Twist).values())
    for language in ("en", "ja"):
        say = Library.of(rules).translator(language)
        assert not any(typeface("small").wrap(say(twist.note), 240, 2).cut for twist in seen)


@pytest.mark.parametrize(
    ("twist", "counts"),
    [
        ("gold_mouse", {"M": 1}),
        ("bells", {"B": 3}),
        ("crackers", {"!": 2, "c": 9}),
        ("crates", {"x": 4}),
        ("peels", {")": 8}),
        ("dog_day", {"c": 3, "d": 5}),
    ],
)
def test_a_twist_puts_its_things_on_the_board(twist, counts):
    game = scenario("", enable=["twists"], mode="town", stage=3, twist=f"twists:{twist}")
    board = "".join(game.result()["board"])
    assert {glyph: board.count(glyph) for glyph in counts} == counts


@pytest.mark.parametrize("stage", range(1, 6))
def test_tracks_and_bombs_are_laid_clear_of_the_route_to_a_line(stage):
    mods = ["tracks", "bomb_yarn"]
    rules = Catalogue().rules(dict.fromkeys(mods, True))
    for seed in range(4):
        layout = lay_out(*town_setup(rules, stage, seed))
        tiles = [tile.glyph for tile in layout.tiles.values()]
        assert tiles.count("@") == 2
        assert "~" in tiles
        assert set(tiles) & set("<>^v")
        assert "".join(layout.rows()).count("b") == 2
        game = without_enemies(layout, enable=mods)
        for push in layout.routes["three_route"]:
            play_push(game, push)
        assert is_holding(game)


def test_the_preview_ends_where_a_steered_ball_does():
    game = scenario("########\n#Po.v..#\n#.@.~#.#\n#...#.@#\n########", enable=["tracks"])
    game.play("move right")
    [stop] = [s for s in game.world.view(0).field if getattr(s, "id", "") == "mark.stop"]
    game.play("push right", "wait 1500")
    [ball] = game.world.tagged("rollable")
    assert ball.cell == (5, 3)
    assert (stop.x, stop.y) == ball.cell.pixels


def test_a_bomb_is_harmless_until_it_has_grown_a_new_fuse():
    game = scenario("#####\n#Pb.#\n#####", enable=["bomb_yarn"])
    [bomb] = game.world.actors

    def is_lit_by_a_push():
        game.play("move right 2", "push right")
        return "lit" in [status.id for status in bomb.statuses]

    game.play("push right", "wait 2000")
    assert not is_lit_by_a_push()
    game.play("wait 10000")
    assert is_lit_by_a_push()


def test_high_contrast_sets_actors_apart_from_ground_and_sand():
    """By WCAG's ratio, on the mean luminance of each picture's pixels inside its outline."""
    mods = ["high_contrast", "raccoon", "giant_crow"]
    library = Library.of(Catalogue().rules(dict.fromkeys(mods, True)))

    def luminance(name, outlined=True):
        sheet = library.sheet(name)
        pixels = np.array(sheet.image.crop((0, 0, *sheet.layout.frame))) / 255
        colours = pixels[pixels[..., 3] == 1][:, :3]
        linear = np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
        levels = linear @ [0.2126, 0.7152, 0.0722]
        return (levels[levels > 0] if outlined else levels).mean() + 0.05

    sand = luminance("sand")
    for place in ("rooftops", "harbour", "sandbox", "alley", "night", "bonus"):
        floor = luminance(f"{place}_tiles", outlined=False)
        assert sand / floor >= 4.5
        for actor in ("cat", "crow", "dog", "yarn", "raccoon", "giant_crow"):
            assert luminance(actor) / floor >= 7
            assert luminance(actor) / sand >= 2
