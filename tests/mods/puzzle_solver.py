"""Finds a puzzle's shortest solutions by trying everything. It shares no code with the game."""

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
ARROWS = {"^": "up", "v": "down", "<": "left", ">": "right"}
TRACKS = "^v<>~@"
# What a hit leaves of a sleeper.
AFTER_A_HIT = {"Z": "z", "z": "."}


class Puzzle:
    """A position is the board as one string, without cat or tracks, and the cat's place in it."""

    def __init__(self, board, by_line):
        rows = board.split()
        self.width, self.by_line = len(rows[0]), by_line
        self.steps = {way: dx + dy * self.width for way, (dx, dy) in WAYS.items()}
        cells = "".join(rows)
        self.tracks = {at: glyph for at, glyph in enumerate(cells) if glyph in TRACKS}
        plain = "".join("." if glyph in f"P{TRACKS}" else glyph for glyph in cells)
        self.start = plain, cells.index("P")

    def walks(self, cells, cat):
        """Each cell that the cat can get to, with the way there."""
        found, queue = {cat: ()}, [cat]
        for at in queue:
            for way, step in self.steps.items():
                if cells[at + step] == "." and at + step not in found:
                    found[at + step] = (*found[at], way)
                    queue.append(at + step)
        return found

    def pushed(self, cells, at, step):
        after = list(cells)
        after[at] = "."
        if cells[at] == "o":
            cat, hit, turns = at - step, set(), set()
            while True:
                if after[at + step] in AFTER_A_HIT and at + step not in hit:
                    hit.add(at + step)
                    after[at + step] = AFTER_A_HIT[after[at + step]]
                if after[at + step] != "." or at + step == cat:
                    break
                at += step
                if turn := self.steered(after, cat, at, step):
                    if turn in turns:
                        break
                    turns.add(turn)
                    at, step = turn
            after[at] = "o"
        return "".join(after)

    def steered(self, cells, cat, at, step):
        """Where a track sends a ball on from, and which way."""
        track = self.tracks.get(at, "")
        if track in ARROWS:
            return at, self.steps[ARROWS[track]]
        if track == "@":
            warps = [place for place, glyph in self.tracks.items() if glyph == "@"]
            far = warps[(warps.index(at) + 1) % len(warps)]
            return (far, step) if cells[far] == "." and far != cat else None
        if track == "~" and cells[at + step] != ".":
            right = step * self.width if abs(step) == 1 else -step // self.width
            return next(((at, way) for way in (right, -right) if cells[at + way] == "."), None)
        return None

    def is_solved(self, cells):
        if not self.by_line:
            return "z" not in cells.lower()
        return "ooo" in cells or any("ooo" in cells[x :: self.width] for x in range(self.width))

    def solutions(self, most):
        """The shortest, if it takes `most` pushes or fewer. A push is the walk to it and a way."""
        frontier, seen = [(*self.start, ())], set()
        for _ in range(most):
            following = []
            for cells, cat, route in frontier:
                walks = self.walks(cells, cat)
                if (cells, min(walks)) in seen:
                    continue
                seen.add((cells, min(walks)))
                following += [
                    (self.pushed(cells, at + step, step), at, (*route, (walk, way)))
                    for at, walk in walks.items()
                    for way, step in self.steps.items()
                    if cells[at + step] in "os"
                ]
            if solved := [route for cells, _, route in following if self.is_solved(cells)]:
                return solved
            frontier = following
        return []
