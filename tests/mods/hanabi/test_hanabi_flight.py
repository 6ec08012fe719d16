"""The sling, the shell, the camera and the hand."""

from collections import Counter
from math import exp

import pytest
from fireworks import CARD_ROW, PIXELS_A_UNIT, SKY, Maker, card_x

from nyango import POINTER_LOST, Box, Command, Flash, Sparks, Sprite, Text


def sprites(maker, name):
    return [sprite for sprite in maker.drawn(Sprite) if sprite.id == name]


def test_the_launch_from_the_ground_is_free():
    maker = Maker()
    maker.wait(30)
    assert not maker.shell.flying
    maker.pull(across=20)
    assert maker.shell.flying and maker.shell.vx < 0 and maker.shell.vy < 0
    assert (len(maker.show.hand), maker.show.bursts, maker.show.score) == (5, 0, 0)


def test_a_release_in_the_air_plays_a_card_bursts_there_and_flings_the_shell_on():
    maker = Maker().deal("red", "blue", "green")
    maker.pull(down=60)
    maker.wait(30)
    maker.hold(SKY, (SKY.x - 40, SKY.y))
    place = maker.shell.x * PIXELS_A_UNIT, maker.shell.y * PIXELS_A_UNIT
    maker.wait()
    assert maker.colours == ["blue", "green"] and len(maker.show.deck) == 6
    assert maker.shell.vx > 0
    assert {(s.x, s.y) for s in maker.drawn(Sparks) if "hanabi_red" in s.colours} == {place}


@pytest.mark.parametrize(("pixels", "cancels"), [(16, True), (17, False)])  # 23.7 and 25.2 units
def test_a_pull_under_25_units_cancels_and_the_arrow_greys_and_says_so(pixels, cancels):
    maker = Maker()
    maker.pull()
    maker.hold(SKY, (SKY.x, SKY.y + pixels))
    assert ("hanabi.cancel" in maker.lines()) == cancels
    assert (sprites(maker, "hanabi_shell.arrow")[0].tint == "steel") == cancels
    maker.wait()
    assert len(maker.show.hand) == 4 + cancels


def test_a_full_first_pull_and_the_next_from_its_top_both_stay_on_screen():
    maker = Maker()
    for low, high in ((150, 198), (0, 30)):
        maker.pull(down=100)
        while maker.shell.vy < 0:
            maker.wait()
        assert low < maker.shell.y < high


@pytest.mark.parametrize(("y", "warns"), [(400, False), (20, True)])
def test_aiming_shows_the_arc_and_warns_of_one_that_leaves_the_screen(y, warns):
    maker = Maker()
    maker.pull()
    maker.shell.y = y
    maker.hold(SKY, (SKY.x + 10, SKY.y + 100))
    dots = [box for box in maker.drawn(Box) if (box.width, box.height) == (2, 2)]
    assert len(dots) > 10 and {dot.colour for dot in dots} == {"pink" if warns else "aqua"}
    assert ("hanabi.too_high" in maker.lines()) == warns


def test_a_pull_into_the_ground_or_cut_short_by_a_pause_launches_nothing():
    maker = Maker()
    maker.pull(down=-60)
    maker.hold(SKY, (SKY.x, SKY.y + 60))
    maker.session.step(Command(pressed=(POINTER_LOST,)))
    assert not maker.shell.flying and len(maker.show.deck) == 5


def test_there_is_no_ceiling_and_a_marker_shows_a_shell_above_the_screen():
    maker = Maker()
    maker.pull(down=100)
    maker.wait(20)
    assert not sprites(maker, "hanabi_shell.arrow")
    assert len(maker.drawn(Sparks)) > 10  # Its trail.
    for _ in range(5):
        maker.wait(40)
        maker.pull(down=100)
    maker.wait(10)
    assert maker.shell.y < -300
    assert sprites(maker, "hanabi_shell.arrow")
    assert maker.night.view(maker.night.tick).camera[1] == 0


def test_the_camera_follows_on_a_spring_and_the_world_does_not_wrap():
    maker = Maker("--set", "hanabi.launch_speed=620")
    maker.pull(across=-80, down=50)
    eye = speed = 0
    for tick in range(150):
        if tick:
            maker.wait()
        speed += (60 * (maker.shell.x - eye) - 14 * speed) / 60
        eye += speed / 60
    assert maker.shell.x > 1200
    assert maker.night.view(maker.night.tick).camera[0] == pytest.approx(eye * PIXELS_A_UNIT - 135)
    stars = sorted(sprite.x / PIXELS_A_UNIT for sprite in sprites(maker, "hanabi_stars"))
    assert stars[0] < eye - 200 < eye + 200 < stars[-1] + 800
    assert stars[1] - stars[0] == pytest.approx(800)


def test_the_first_deck_is_shuffled_and_five_are_dealt():
    maker = Maker()
    cards = maker.show.hand + maker.show.deck
    assert Counter(c.colour for c in cards) == {"red": 3, "blue": 3, "green": 3, "rainbow": 1}
    assert len(maker.show.hand) == 5
    assert "5" in [text.text for text in maker.drawn(Text)]
    assert len({tuple(maker.start(seed).colours) for seed in range(6)}) > 3


def test_landing_discards_the_hand_with_a_flash_and_draws_five():
    maker = Maker().deal("red", "red", deck=["blue"] * 7)
    maker.play()
    maker.night.cues.clear()
    maker.land()
    assert maker.colours == ["blue"] * 5 and len(maker.show.deck) == 2
    assert maker.cues(Flash)


def test_the_deck_is_gone_through_once():
    maker = Maker()
    for _ in range(2):
        assert not maker.show.over
        maker.pull()
        maker.land()
    maker.end_scene()
    assert maker.session.summary()["outcome"] == "lost"


def test_a_tap_selects_the_card_to_play():
    maker = Maker().deal("red", "blue", "green")
    maker.tap((card_x(1, 3), CARD_ROW))
    maker.play()
    assert maker.colours == ["red", "green"]


def test_a_drag_reorders_while_the_others_ease_aside():
    maker = Maker().deal("red", "blue", "green", "rainbow", "rainbow")
    maker.wait(90)
    maker.hold((card_x(0), CARD_ROW))
    for tick in range(1, 8):
        maker.hold((card_x(2), CARD_ROW))
        left = 3 + 53 * exp(-16 * tick / 60)
        assert sprites(maker, "hanabi_card.blue")[0].x == pytest.approx(left, abs=0.5)
    maker.wait()
    assert maker.colours[:3] == ["blue", "green", "red"]
    assert not maker.shell.flying


def test_a_selected_card_stays_selected_when_another_is_dragged_past_it():
    maker = Maker().deal("red", "blue", "green")
    maker.tap((card_x(1, 3), CARD_ROW))
    maker.tap((card_x(2, 3), CARD_ROW), (card_x(0, 3), CARD_ROW))
    maker.play()
    assert maker.colours == ["green", "red"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("red high paint+1", ["hanabi.condition.high", "hanabi.result.paint"]),
        (
            "rainbow low paint+1",
            ["hanabi.condition.low", "hanabi.paint_rainbow.first", "hanabi.paint_rainbow.second"],
        ),
    ],
)
def test_a_face_has_a_badge_and_large_results_and_names_no_colour(text, said):
    maker = Maker().deal(text)
    face = [each for each in maker.drawn(Text) if each.y > 400]
    assert [each.text.key for each in face] == said
    assert [each.font for each in face] == ["small"] + ["large"] * (len(said) - 1)
    assert sprites(maker, f"hanabi_card.{text.split()[0]}")
