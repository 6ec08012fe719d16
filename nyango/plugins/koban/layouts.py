"""The bonus stage's drawn boards, without their rims. One roll of a ball reaches every coin."""

from nyango import Random

GROUND = {"s": ".", "o": ".", "T": "#"}
LAYOUTS = {
    # Long lanes that are bowled from either aisle.
    "bowling": """
        .o$$$$$$$$$$s.
        .ssssssssssss.
        .s$$$$$$$$$$o.
        .ssssssssssss.
        .o$$$$$$$$$$s.
        .ssssssssssss.
        ......P.......
        ..............
        .ssssssssssss.
        .s$$$$$$$$$$o.
        .ssssssssssss.
        .o$$$$$$$$$$s.
        .ssssssssssss.
        .s$$$$$$$$$$o.
    """,
    # Sixteen balls burst outward from the middle.
    "firework": """
        sssss$$$$sssss
        sssss$$$$sssss
        sssss$$$$sssss
        sssss$$$$sssss
        sssssoooosssss
        $$$$o....o$$$$
        $$$$o.P..o$$$$
        $$$$o....o$$$$
        $$$$o....o$$$$
        sssssoooosssss
        sssss$$$$sssss
        sssss$$$$sssss
        sssss$$$$sssss
        sssss$$$$sssss
    """,
    # Lanes cross, so the first rolls take what the later ones would have.
    "loom": """
        P.............
        ...o..o..o..o.
        ..s$ss$ss$ss$s
        .o$$$$$$$$$$$$
        ..s$ss$ss$ss$s
        ..s$ss$ss$ss$s
        .o$$$$$$$$$$$$
        ..s$ss$ss$ss$s
        ..s$ss$ss$ss$s
        .o$$$$$$$$$$$$
        ..s$ss$ss$ss$s
        ..s$ss$ss$ss$s
        .o$$$$$$$$$$$$
        ..s$ss$ss$ss$s
    """,
    # Each roll opens the step down to the next.
    "stairs": """
        Po$$$$$$$$$$$$
        ..o$$$$$$$$$$$
        ...o$$$$$$$$$$
        s...o$$$$$$$$$
        ss...o$$$$$$$$
        sss...o$$$$$$$
        ssss...o$$$$$$
        sssss...o$$$$$
        ssssss...o$$$$
        sssssss...o$$$
        ..............
        ssss.ssss.ssss
        ssss.ssss.ssss
        ssss.ssss.ssss
    """,
    # A fish of coins between two banks, swept up from its tail.
    "fish": """
        ssssssssssssss
        ss..sss..sss..
        ..............
        .o.....$$$....
        .o$...$$$$$$..
        .o$$.$$$$$.$$.
        Po$$$$$$$$$$$$
        .o$$$$$$$$$$..
        .o$$.$$$$$$$$.
        .o$...$$$$$$..
        .o.....$$$....
        ..............
        ..sss..sss..ss
        ssssssssssssss
    """,
    # Every ball has a pile behind it, to be dug before it can roll.
    "whirl": """
        .$............
        .$so$$$$$$$$$$
        .$.$........s.
        .$.$so$$$$$$o.
        .$.$......s.$.
        .$.$Pssss.o.$.
        .$.$.ssss.$.$.
        .$.$.ssss.$.$.
        .$.o.ssss.$.$.
        .$.s......$.$.
        .o$$$$$$os$.$.
        .s........$.$.
        $$$$$$$$$$os$.
        ............$.
    """,
}


def board(name: str, random: Random, glyphs: set[str]) -> str:
    """Returns a layout within its rim, turned and mirrored at random.

    What is not among `glyphs`, as its mechanic is gone, gives way to plain ground.
    """
    rows = LAYOUTS[name].split()
    if random.chance(0.5):
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    across, down = random.choice((1, -1)), random.choice((1, -1))
    rows = [row[::across] for row in rows[::down]]
    top = "#" + "T#" * (len(rows[0]) // 2) + "#"
    sides = [f"#{row}T" if y % 2 else f"T{row}#" for y, row in enumerate(rows)]
    text = "\n".join([top, *sides, top[::-1]])
    return text.translate({ord(glyph): GROUND[glyph] for glyph in GROUND.keys() - glyphs})
