"""A modder at work: a mod in a folder, and the game running on it under `--dev`."""

import textwrap

from driver import Driver

from nyango import Mode

MANIFEST = 'id = "mine"\nversion = "1"\n'
YARD = '''
[set]
"crow.speed" = 0
"board.ready_ms" = 0
"fishbone.drop_rate" = 0
"koban.drop_rate" = 0

[[stage]]
board = """
#T########
#Ps......#
#.......c#
##########
"""

[[stage]]
board = "#Ps..c#"
'''


def paying(points):
    return f"""
        from nyango import hookimpl

        @hookimpl
        def on_tile_break(world):
            world.award({points}, "bonus")
    """


def write(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(content).lstrip("\n"), encoding="utf-8")


class DevDriver(Driver):
    def __init__(self, folder, *args, mode="yard", wide=False, **files):
        self.folder = folder / "mine"
        write(self.folder, "mod.toml", MANIFEST)
        write(self.folder, "campaigns/yard.toml", YARD)
        for name, content in files.items():
            write(self.folder, f"{name}.py", content)
        super().__init__("--dev", "--mods-dir", folder, "--enable", "mine", *args, wide=wide)
        if mode:
            self.game.routes.starter.begin(self.game.rules.find(Mode, mode), self.game.rules, 1)
            self.wait(100)

    def save(self, name=None, content=""):
        """Saves a file, and lets no tick pass while the game takes it up."""
        if name:
            write(self.folder, name, content)
        for _ in range(2):
            self.game.ui.clock_ms += 100
            self.game.update(0)
        self.wait(0)

    def break_sand(self):
        self.press("RIGHT", "SPACE")
        self.wait(1000)

    @property
    def score(self):
        return self.session.run.score

    @property
    def error(self):
        return self.game.error and self.game.error[1]
