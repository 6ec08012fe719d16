"""Checks a text board against the stage table, by brute force on sets of coordinates.

It shares no code with the game, so that it can catch the generator's own proofs being wrong.
"""

from fractions import Fraction
from typing import NamedTuple

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Row(NamedTuple):
    open_rate: float
    balls: tuple[int, int]
    lane: int
    crows: int
    dogs: int
    reach: float
    narrow_run: int
    safe_pushes: int
    edge_balls: bool = False
    crumbles: bool = False
    bones: tuple[int, int] = (2, 3)
    sand: bool = True
    trees: bool = True
    lines: bool = True


TABLE = {
    1: Row(0.55, (8, 10), 3, 4, 0, 0.65, 4, 1),
    2: Row(0.50, (7, 9), 3, 6, 1, 0.60, 6, 1),
    3: Row(0.48, (6, 8), 4, 7, 2, 0.60, 6, 2, edge_balls=True, crumbles=True),
    4: Row(0.46, (6, 8), 4, 8, 2, 0.60, 8, 2, crumbles=True),
    5: Row(0.44, (5, 7), 4, 9, 3, 0.58, 8, 2),
}


def step(cell, way, count=1):
    return cell[0] + way[0] * count, cell[1] + way[1] * count


def neighbours(cell):
    x, y = cell
    return (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)


def distance(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def walkable(start, free):
    seen, queue = {start}, [start]
    for cell in queue:
        for near in neighbours(cell):
            if near in free and near not in seen:
                seen.add(near)
                queue.append(near)
    return seen


def longest_line(balls):
    longest = 0
    for x, y in balls:
        for dx, dy in ((1, 0), (0, 1)):
            length = 1
            while (x + dx * length, y + dy * length) in balls:
                length += 1
            longest = max(longest, length)
    return longest


class State(NamedTuple):
    cat: tuple[int, int]
    free: frozenset
    sand: frozenset
    balls: frozenset

    def pushed(self, at, way):
        """The state after the cat pushes `at` from behind; None if nothing gives."""
        stand = step(at, way, -1)
        if at in self.sand:
            return State(stand, self.free | {at}, self.sand - {at}, self.balls)
        rest = at
        while at in self.balls and step(rest, way) in self.free:
            rest = step(rest, way)
        if rest == at:
            return None
        return State(stand, self.free - {rest} | {at}, self.sand, self.balls - {at} | {rest})

    def following(self, crumbling=True):
        ground = walkable(self.cat, self.free)
        for at in self.balls | self.sand if crumbling else self.balls:
            for way in WAYS.values():
                if step(at, way, -1) in ground and (state := self.pushed(at, way)):
                    yield state
                    if at in self.sand:
                        break

    def line_within(self, pushes):
        if longest_line(self.balls) >= 3:
            return True
        # A last push that crumbles cannot make a line.
        return pushes > 0 and any(
            state.line_within(pushes - 1) for state in self.following(crumbling=pushes > 1)
        )

    def line_after(self, route):
        """The line that a route ends in; 0 if a push is impossible or comes after a line."""
        state = self
        for at, name in route:
            ground = walkable(state.cat, state.free)
            if longest_line(state.balls) >= 3 or step(at, WAYS[name], -1) not in ground:
                return 0
            if not (state := state.pushed(at, WAYS[name])):
                return 0
        return longest_line(state.balls)


class Board:
    def __init__(self, rows):
        self.width, self.height = len(rows[0]), len(rows)
        self.glyphs = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}
        self.inside = {cell for cell in self.glyphs if self.rim_distance(cell) > 0}
        self.sand, self.balls, self.enemies = self.find("s"), self.find("o"), self.find("cd")
        self.open = self.inside - self.sand
        self.free = self.open - self.balls
        (self.cat,) = self.find("P")
        self.ground = walkable(self.cat, self.free)
        self.state = State(self.cat, frozenset(self.free), self.sand, self.balls)

    def find(self, glyphs):
        return frozenset(cell for cell, glyph in self.glyphs.items() if glyph in glyphs)

    def rim_distance(self, cell):
        return min(*cell, self.width - 1 - cell[0], self.height - 1 - cell[1])

    def is_open(self, area, rate, slack):
        share = Fraction(len(area & self.open), len(area))
        return abs(share - Fraction(str(rate))) <= Fraction(str(slack))

    def has_rim(self, trees):
        right, bottom = self.width - 1, self.height - 1
        sides = [
            *([self.glyphs[x, y] for x in range(1, right)] for y in (0, bottom)),
            *([self.glyphs[x, y] for y in range(1, bottom)] for x in (0, right)),
        ]
        wanted = {"#", "T"} if trees else {"#"}
        return (
            all(self.glyphs[x, y] == "#" for x in (0, right) for y in (0, bottom))
            and all(set(side[n : n + 2]) == wanted for side in sides for n in range(len(side) - 1))
            and not self.find("#T") & self.inside
        )

    def is_spread(self, rate):
        quarters = {}
        for x, y in self.inside:
            quarters.setdefault((x < self.width // 2, y < self.height // 2), set()).add((x, y))
        piles = (
            sum((x + dx, y + dy) in self.sand for dx in range(5) for dy in range(5))
            for x in range(1, self.width - 5)
            for y in range(1, self.height - 5)
        )
        return all(self.is_open(quarter, rate, 0.15) for quarter in quarters.values()) and all(
            0 < count < 25 for count in piles
        )

    def longest_narrow_run(self):
        longest = 0
        for along, across in (((1, 0), (0, 1)), ((0, 1), (1, 0))):
            narrow = {
                cell
                for cell in self.open
                if step(cell, across) not in self.open and step(cell, across, -1) not in self.open
            }
            for cell in narrow:
                length = 1
                while step(cell, along, length) in narrow:
                    length += 1
                longest = max(longest, length)
        return longest

    def has_lane(self, ball, length):
        return any(
            step(ball, way, -1) in self.inside
            and all(step(ball, way, count) in self.free for count in range(1, length + 1))
            for way in WAYS.values()
        )

    def has_useful_tree(self):
        return any(
            distance(tree, enemy) <= 6
            for tree in self.find("T")
            if self.ground.intersection(neighbours(tree))
            for enemy in self.enemies & self.ground
        )


def broken_guarantees(rows, row, route=(), three_route=()):
    """The names of the guarantees that a board misses. A route is a list of ((x, y), direction)."""
    board = Board(rows)
    balls, cat, dogs = board.balls, board.cat, board.find("d")
    at_edge = [ball for ball in balls if board.rim_distance(ball) <= 3]
    held = {
        "Rim": board.has_rim(row.trees),
        "Fish bones": row.bones[0] <= len(board.find("f")) <= row.bones[1],
        "Reach": Fraction(len(board.ground), len(board.free)) >= Fraction(str(row.reach)),
        "Yarn": row.balls[0] <= len(balls) <= row.balls[1]
        and not any(balls.intersection(neighbours(ball)) for ball in balls)
        and (not row.edge_balls or 2 * len(at_edge) >= len(balls)),
        "Lanes": all(board.has_lane(ball, row.lane) for ball in balls),
        "Start": len(board.free.intersection(neighbours(cat))) >= 2
        and board.rim_distance(cat) >= 3,
        "Enemies": (len(board.find("c")), len(dogs)) == (row.crows, row.dogs)
        and all(distance(enemy, cat) >= 5 for enemy in board.enemies)
        and (not row.sand or all(board.sand.intersection(neighbours(dog)) for dog in dogs)),
    }
    if row.sand:
        held["Open rate"] = board.is_open(board.inside, row.open_rate, 0.02)
        held["Spread"] = board.is_spread(row.open_rate)
        held["Narrow run"] = board.longest_narrow_run() <= row.narrow_run
    else:
        held["Open rate"] = not board.sand
    if row.trees and row.crows + row.dogs:
        held["Useful tree"] = board.has_useful_tree()
    if row.lines:
        held["No free win"] = not board.state.line_within(row.safe_pushes)
    if row.lines and row.balls[1] >= 4:
        crumbles = any(at in board.sand for at, _ in route)
        held["Four-line"] = board.state.line_after(route) >= 4 and (
            crumbles or not (row.crumbles and row.sand)
        )
    if row.lines and row.balls[1] >= 3:
        held["Three-line"] = board.state.line_after(three_route) == 3
    return [name for name, holds in held.items() if not holds]
