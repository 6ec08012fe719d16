"""Hanabi in the real window, with a real pointer."""

import numpy as np
from fireworks import CALM, CARD_ROW, HANABI, card_x
from PIL import Image

# The shell hangs in the air for minutes, so the test does not race it on a slow machine.
SLOW = (
    "--disable",
    "hanabi.lesson",
    "--set",
    "hanabi.gravity=20",
    "--set",
    "hanabi.launch_speed=100",
)
HAND = "[card.serial for card in stage.show.hand]"
DECK = "stage.shop_menu.shop.workshop.deck"


def drag(window, start, end):
    window.point("mousedown", *start)
    window.point("mousemove", *end)
    window.point("mouseup", *end)


def click_row(window, label):
    index = window.ask("[game.say(row.label) for row in screen._rows]").index(label)
    window.until("not game.screens.fade_ms and getattr(screen, 'age_ms', 999) > 400")
    window.point("click", *window.ask(f"screen._layout().places[{index}].centre"))


def click_spot(window, kind):
    items = window.ask("[(item.kind, item.area.centre) for item in stage.shop_menu.items()]")
    window.point("click", *next(centre for name, centre in items if name == kind))
    window.until(f"stage.tick > {window.ask('stage.tick') + 2}")


def lit_share_of_sky(window, path):
    window.screenshot(path)
    with Image.open(path) as picture:
        pixels = np.asarray(picture)
    return (pixels[len(pixels) * 3 // 8 : len(pixels) * 5 // 8].max(axis=2) > 150).mean()


def test_a_night_by_pointer_then_building_quitting_and_continuing(open_window, tmp_path):
    args = "play", *HANABI, *CALM, *SLOW, "--seed", 1
    window = open_window(*args)
    click_row(window, "Play")
    window.until("stage and stage.tick > 0")

    a, b, c, d, e = window.ask(HAND)
    drag(window, (card_x(0), CARD_ROW), (card_x(2), CARD_ROW))
    window.until(f"{HAND} == {[b, c, a, d, e]}")

    lit = {}
    while not window.ask("stage.show.over"):
        before = window.ask("stage.shell.flying, stage.show.bursts")
        drag(window, (135, 200), (135, 250 if window.ask("len(stage.show.hand)") > 1 else 150))
        window.until(f"[stage.shell.flying, stage.show.bursts] != {before}")
        if (bursts := window.ask("stage.show.bursts")) in (0, 4):
            window.until(f"stage.tick > {window.ask('stage.tick') + 40}")
            lit[bursts] = lit_share_of_sky(window, tmp_path / "sky.png")
        window.until("stage.show.hand or stage.show.over")
    window.reach("TallyScreen")
    assert window.ask("stage.show.bursts") == 10
    assert lit[0] < 0.005 and lit[4] > 0.02
    click_row(window, "Next")

    window.until("stage.shop_menu")
    offer = window.ask("stage.shop_menu.shop.offers[0]")
    window.point("mousemove", 30, 120)
    window.until("stage.hover and stage.shop_menu.items()[0].area.holds(stage.hover)")
    for kind in ("card", "service", "card", "confirm"):
        click_spot(window, kind)
    deck = window.ask(DECK)
    assert len(deck) == 10 and deck[-1] == offer
    score = window.ask("stage.run.score")
    assert window.close() == 0

    window = open_window(*args)
    click_row(window, "Continue")
    window.until("getattr(screen, 'countdown', 0) is None")
    assert window.ask(f"stage.number, stage.run.score, {DECK}") == [2, score, deck]
    window.until("stage.tick >= stage.shop_menu.starts_from")
    click_spot(window, "start")
    assert window.ask("len(stage.show.hand), len(stage.show.deck)") == [5, 5]
    assert window.ask("game.library.problems") == []
