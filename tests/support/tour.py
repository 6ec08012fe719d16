"""A walk through every screen, using one device alone."""

import importlib
import pkgutil

from editing import Author
from fake_pads import unknown_pad

from nyango.app import screens
from nyango.app.screen import Screen
from nyango.app.screens import title
from nyango.bot.autoplay import Autopilot
from nyango.engine.core.time import millis
from nyango.workbench.editor.screens import home as editor_home

BACK = {"keyboard": "ESCAPE", "gamepad": "b"}
PAUSE = {"keyboard": "ESCAPE", "gamepad": "start"}
CODE_MOD = 'id = "guest"\nname = "Guest"\nversion = "1.0"\ndescription = "A mod with code."\n'
CODE = """
from nyango import Page, Row, setting, settings

@settings
class Settings:
    treats: int = setting(3, "How many treats.", most=9)

PAGE = Page("guest", lambda rules, stage: [Row("Hello", value="1")])
"""


def every_screen(kind=Screen):
    """Returns the screens that a player without `--dev` can be on."""
    for module in pkgutil.iter_modules(screens.__path__):
        importlib.import_module(f"{screens.__name__}.{module.name}")
    below = [name for child in kind.__subclasses__() for name in every_screen(child)]
    is_players = kind.__module__.startswith((title.__package__, editor_home.__package__))
    return {
        *below,
        *[kind.__name__] * (is_players and kind.__name__.endswith(("Screen", "Entry", "Dialog"))),
    }


def finish_stage(driver, outcome):
    """Ends the stage with this outcome, without playing it."""
    driver.wait(100)
    stage = driver.session.stage
    driver.wait(millis(stage.lead_in))
    stage.award(1200, "enemies")
    stage.after(1, type(stage).finish, outcome, "wipeout" if outcome == "cleared" else "caught")
    driver.wait(3200)


def let_the_bot_play(driver, ms):
    pilot, session = Autopilot("expert", "score"), driver.session
    driver.game.controls.input.command = lambda controls: pilot.command(session)
    driver.wait(ms)
    del driver.game.controls.input.command


def tour(driver, home, device="keyboard"):
    """Yields the name of each screen as it is reached."""
    (home / "mods/guest/campaigns").mkdir(parents=True)
    (home / "mods/guest/campaigns/quiz.toml").write_text("[[stage]]")
    (home / "mods/guest/mod.toml").write_text(CODE_MOD)
    (home / "mods/guest/plugin.py").write_text(CODE)

    def choose(*labels):
        for label in labels:
            driver.choose(label, device)
        return driver.on

    def back(times=1):
        for _ in range(times):
            if device != "pointer":
                driver.press(BACK[device], device=device)
            elif driver.on == "TextEntry":
                driver.click(*list(driver.screen._places())[-4][2].centre)
            elif driver.on == "ReplayScreen":
                driver.click(*driver.screen._keys()["back"].centre)
            elif driver.on in ("DemoScreen", "SolutionScreen"):
                driver.click(100, 100)
            else:
                frame = driver.screen._layout().frame
                driver.click(frame.x + 16, frame.y + 14)

    def pause():
        if device == "pointer":
            driver.click(*driver.game.canvas.tools[0])
        else:
            driver.press(PAUSE[device], device=device)
        return driver.on

    yield driver.on
    yield choose("title.daily")
    back()
    yield choose("title.modes")
    back()
    yield choose("title.setup")
    yield choose("setup.seed")
    back()
    yield choose("setup.code")
    back()
    yield choose("yarn.name", "nail.name", "setup.start")
    back(2)
    yield choose("title.how_to")
    back()
    author = Author(driver, device)
    yield choose("title.editor")
    yield choose("editor.start.blank")
    author.draw_a_line_in_one()
    author.verdict()
    yield author.use("watch")
    back()
    yield author.use("play")
    yield pause()
    yield author.use("stage")
    yield choose("editor.mechanics")
    back()
    yield choose("editor.settings")
    yield choose("crow.name")
    back(3)
    yield author.use("stages")
    yield choose("editor.add")
    back(2)
    yield author.use("share")
    choose("editor.line")
    author.use("leave")
    yield choose("editor.paste")
    back(2)
    yield choose("title.lesson")
    driver.wait(21_500)
    yield driver.on
    yield pause()
    back()
    while driver.on == "LessonScreen":
        driver.session.stage.finish("cleared", "cleared")
        driver.wait(1800)
    yield driver.on
    choose("lesson.go")
    yield choose("title.options")
    yield choose("options.controls")
    yield choose("control.dash")
    choose("menu.cancel") if device == "pointer" else driver.wait(5100)
    driver.game.gamepads.on_connect(unknown_pad())
    yield choose("pads.heading")
    yield choose("Odd Pad")
    back(3)
    yield choose("options.profile")
    back(2)

    yield choose("title.play")
    let_the_bot_play(driver, 4000)
    yield driver.on
    yield pause()
    yield choose("pause.restart")
    back()
    yield choose("pause.leave")
    choose("title.continue")
    yield driver.on
    driver.wait(2200)
    finish_stage(driver, "cleared")
    yield driver.on
    choose("tally.next")
    finish_stage(driver, "lost")
    yield driver.on
    choose("result.watch")
    driver.wait(3000)
    yield driver.on
    back()
    choose("result.retry")
    for _ in range(5):
        finish_stage(driver, "cleared")
        choose("tally.next")
    driver.wait(500)
    yield driver.on
    choose("report.open")
    driver.wait(500)
    yield driver.on
    back()
    yield choose("result.title", "title.records")
    back()
    yield choose("title.medals")
    yield choose("wardrobe.heading")
    back()
    driver.screen.on_menu("right")  # `choose` only goes down, and this one is beside.
    yield choose("statistics.heading")
    back(2)
    yield choose("title.setup", "practice.open")
    choose(driver.labels()[1])
    finish_stage(driver, "cleared")
    yield choose("tally.next")
    driver.wait(500)
    choose("result.title")
    back(2)

    yield choose("title.mods")
    yield choose("Guest", "mods.enabled")
    yield choose("mods.trust")
    back(2)
    yield choose("guest")
    back()
    driver.wait(24_000)
    yield driver.on
    back()
    yield choose("quiz")
