"""Names the place of a text board from the shape of its sand alone, by the nearest mean."""

import statistics

from stage_checker import neighbours, walkable


def in_squares(cells, side):
    """The share of `cells` that lie in a full square of them."""
    offsets = [(dx, dy) for dx in range(side) for dy in range(side)]
    squares = ({(x + dx, y + dy) for dx, dy in offsets} for x, y in cells)
    return len(set().union(*(square for square in squares if square <= cells))) / len(cells)


def heaps(board):
    """The sand, split into the parts that touch."""
    found, left = [], set(board.sand)
    while left:
        found.append(walkable(min(left), left))
        left -= found[-1]
    return found


def features(board):
    """Measures that ignore which way a board is turned. Its open rate is not among them."""
    streets = board.open
    across, down = (
        sum(neighbours(cell)[side] not in streets for cell in streets) for side in (0, 2)
    )

    def share_at(*depths):
        return sum(board.rim_distance(cell) in depths for cell in streets) / len(streets)

    return (
        in_squares(streets, 2),
        in_squares(streets, 3),
        in_squares(board.sand, 2),
        in_squares(board.sand, 3),
        abs(across - down) / (across + down),
        (across + down) / len(streets),
        len(heaps(board)),
        share_at(1),
        share_at(6, 7),
    )


def hit_rates(known, unknown):
    """How often each place's `unknown` boards are named rightly. Both map places to boards."""
    samples = {place: list(map(features, boards)) for place, boards in known.items()}
    means = {
        place: list(map(statistics.mean, zip(*rows, strict=True)))
        for place, rows in samples.items()
    }
    pooled = [row for rows in samples.values() for row in rows]
    scales = list(map(statistics.stdev, zip(*pooled, strict=True)))

    def name(board):
        row = features(board)
        return min(
            means,
            key=lambda place: sum(
                ((value - mean) / scale) ** 2
                for value, mean, scale in zip(row, means[place], scales, strict=True)
            ),
        )

    return {
        place: statistics.mean(name(board) == place for board in boards)
        for place, boards in unknown.items()
    }
