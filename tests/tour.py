"""A walk through every screen, using one device alone."""

import importlib
import pkgutil

from nyango.engine.kernel.autoplay import Autopilot
from nyango.engine.shell import screens
from nyango.engine.shell.screen import Screen
from nyango.engine.shell.screens import title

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
    """The screens that a player without `--dev` can be on."""
    for module in pkgutil.iter_modules(screens.__path__):  # The game imports some only when shown.
        importlib.import_module(f"{screens.__name__}.{module.name}")
    below = [name for child in kind.__subclasses__() for name in every_screen(child)]
    is_players = kind.__module__.startswith(title.__package__)
    return {
        *below,
        *[kind.__name__] * (is_players and kind.__name__.endswith(("Screen", "Entry", "Dialog"))),
    }


def finish_stage(couch, outcome):
    """The rules have their own tests; here only what follows an ending matters."""
    couch.wait(1600)
    stage = couch.session.stage
    stage.award(1200, "enemies")
    stage.after(1, type(stage).finish, outcome, "wipeout" if outcome == "cleared" else "caught")
    couch.wait(3200)


def let_the_bot_play(couch, ms):
    pilot, session = Autopilot("expert", "score"), couch.session
    couch.game.input.command = lambda controls: pilot.command(session)
    couch.wait(ms)
    del couch.game.input.command


def tour(couch, home, device="keyboard"):
    """Yields the name of each screen as it is reached."""
    (home / "mods/guest/campaigns").mkdir(parents=True)
    (home / "mods/guest/campaigns/quiz.toml").write_text("[[stage]]")
    (home / "mods/guest/mod.toml").write_text(CODE_MOD)
    (home / "mods/guest/plugin.py").write_text(CODE)

    def choose(*labels):
        for label in labels:
            couch.choose(label, device)
        return couch.on

    def back(times=1):
        for _ in range(times):
            if device != "pointer":
                couch.press(BACK[device], device=device)
            elif couch.on == "TextEntry":
                couch.click(*list(couch.screen._places())[-4][2].centre)
            elif couch.on == "ReplayScreen":
                couch.click(*couch.screen._keys()["back"].centre)
            elif couch.on == "DemoScreen":
                couch.click(100, 100)
            else:
                frame = couch.screen._sheet().frame
                couch.click(frame.x + 16, frame.y + 14)

    def pause():
        if device == "pointer":
            couch.click(*couch.game.canvas.tools[0])
        else:
            couch.press(PAUSE[device], device=device)
        return couch.on

    yield couch.on
    yield choose("title.setup")
    yield choose("setup.seed")
    back()
    yield choose("setup.code")
    back()
    yield choose("yarn.name", "nail.name", "setup.start")
    back(2)
    yield choose("title.how_to")
    back()
    yield choose("title.options")
    yield choose("options.controls")
    yield choose("control.dash")
    choose("menu.cancel") if device == "pointer" else couch.wait(5100)
    back()
    yield choose("options.profile")
    back(2)

    yield choose("title.play")
    let_the_bot_play(couch, 4000)
    yield couch.on
    yield pause()
    yield choose("pause.restart")
    back()
    yield choose("pause.leave")
    choose("title.continue", "pause.resume")
    finish_stage(couch, "cleared")
    yield couch.on
    choose("tally.next")
    finish_stage(couch, "lost")
    yield couch.on
    choose("result.watch")
    couch.wait(3000)
    yield couch.on
    back()
    choose("result.retry")
    for _ in range(5):
        finish_stage(couch, "cleared")
        choose("tally.next")
    couch.wait(500)
    yield couch.on
    yield choose("result.title", "title.records")
    back()

    yield choose("title.mods")
    yield choose("Guest", "mods.enabled")
    yield choose("mods.trust")
    back(2)
    yield choose("guest")
    back()
    couch.wait(24_000)
    yield couch.on
    back()
    yield choose("quiz")
