import attrs

from nyango import Box, Control, HudItem, Mode, Sprite, Stage, View

POUNCE = Control("pounce", keys=("SPACE",), buttons=("a",), icon="icon.action", mode="pounce")


@attrs.define(eq=False, kw_only=True)
class Watch(Stage):
    """A ball rolls past the cat. Pounce as it goes by."""

    ball: int = 0

    def update(self, command):
        self.ball += 1 + self.number
        pounced = POUNCE.id in command.pressed
        if pounced and abs(self.ball - 120) < 12:
            self.add_points(100 * self.number, "bonus")
            self.outcome = "cleared"
        elif pounced or self.ball > 240:
            self.outcome = "lost"

    def view(self, now):
        field = [
            Box(0, 0, 256, 256, "slate"),
            Sprite("cat.idle_down", 120, 110),
            Sprite("yarn.roll_right", self.ball, 130),
        ]
        score = HudItem("centre", text=str(self.run.score))
        return View((256, 256), field, hud=[score], scene="alley", music="alley")


class Pounce(Mode):
    def begin(self, run):
        values = run.rules.values(run.stage)
        return Watch(
            rules=run.rules, seed=run.seed, run=run, number=run.stage, values=values, lead_in=90
        )

    def length(self, rules):
        return 3


MODE = Pounce("pounce")
