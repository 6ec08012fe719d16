"""Works the stage editor as a player does, with one device alone."""

from collections import deque

from nyango.engine.core.command import DIRECTIONS
from nyango.engine.grid.geometry import Cell
from nyango.workbench.editor.screens.layout import neighbour

CONFIRM = {"keyboard": "ENTER", "gamepad": "a"}
BACK = {"keyboard": "ESCAPE", "gamepad": "b"}


class Author:
    def __init__(self, driver, device="keyboard"):
        self.driver, self.device = driver, device

    @property
    def screen(self):
        return next(each for each in self.driver.game.screens if hasattr(each, "brush"))

    @property
    def editor(self):
        return self.screen.editor

    @property
    def rows(self):
        return list(self.editor.board.rows)

    def choose(self, *labels):
        for label in labels:
            self.driver.choose(label, self.device)
        return self.driver.on

    def use(self, target):
        """Chooses a button by its name, or a piece by its glyph."""
        screen, driver = self.screen, self.driver
        if self.device == "pointer":
            driver.click(*screen.targets()[target].centre)
            return driver.on
        if not screen.focus:
            driver.press(BACK[self.device], device=self.device)
        ways, pending = {screen.focus: []}, deque([screen.focus])
        while target not in ways:
            start = pending.popleft()
            for way in DIRECTIONS:
                if (end := neighbour(screen.targets(), start, way)) not in ways:
                    ways[end] = [*ways[start], way]
                    pending.append(end)
        driver.press(*map(self._arrow, ways[target]), CONFIRM[self.device], device=self.device)
        if driver.screen is screen and screen.focus:
            driver.press(BACK[self.device], device=self.device)
        return driver.on

    def stroke(self, *cells):
        """Puts the tool down on the first cell, drags it through the others, and lifts it."""
        game = self.driver.game
        if self.device == "pointer":
            points = [self.screen.camera.place_of(Cell(*cell)).centre for cell in cells]
            game.point("down", *points[0])
            for point in points[1:]:
                game.point("drag", *point)
                self.driver.wait(17)
            game.point("up", *points[-1])
        else:
            self._walk(Cell(*cells[0]))
            game.press(self.device, CONFIRM[self.device])
            for cell in cells[1:]:
                self._walk(Cell(*cell))
            game.release(self.device, CONFIRM[self.device])
        self.driver.wait(17)

    def put(self, glyph, *cells):
        self.use(glyph)
        for cell in cells:
            self.stroke(cell)

    def draw_a_line_in_one(self):
        """Turns the blank board into one that a push to the right clears."""
        self.put("o", (3, 2), (10, 1), (10, 3))

    def verdict(self):
        while not self.driver.screen.editor.check.is_done:
            self.driver.wait(100)
        self.driver.wait(0)
        return self.editor.check.mark

    def _arrow(self, way):
        return way.upper() if self.device == "keyboard" else f"dp{way}"

    def _walk(self, goal):
        while (at := self.screen.brush.cell) != goal:
            across = "right" if goal.x > at.x else "left"
            way = across if goal.x != at.x else "down" if goal.y > at.y else "up"
            self.driver.press(self._arrow(way), device=self.device)
