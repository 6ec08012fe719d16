"""The pouch of a generated charm: its family's colour, and the sign of its first result."""

from assets.source.art.mods import sprites_of
from assets.source.art.mods.patrol_charms.icons import named
from assets.source.art.things.parts import Part, grid, write

POUCH = grid(
    """
    ...ww.ww...
    ....wYw....
    ..PPwpwpp..
    .PpppppppR.
    PpppppppppR
    PpppppppppR
    PpppppppppR
    PpppppppppR
    PpppppppppR
    PpppppppppR
    PpppppppppR
    PpppppppppR
    pRRRRRRRRRR
    """,
    2,
    1,
)
TONES = {"yarn": "pRW", "dash": "uUd", "sand": "aAb", "tree": "gGM", "line": "vVn", "luck": "Lor"}
SIGNS = """
    blast   strike  wound   ghost   kick    trap    stun    shove   gather  slow
    w..w..w ....YY. w..w..w ..www.. ...ww.. ...w... ...Y... w..w... .wwww.. ....w.w
    .wYYYw. ...YY.. w..w..w .wwwww. w.wwww. ...w... ...Y... .w..w.. w....w. .YYY.w.
    .YYwYY. ..YY... w..w..w wkwwkww ..wwwww ..www.. YYYwYYY ..w..w. w.YY..w YYkYYw.
    wYwwwYw .YYYYY. w..w..w wwwwwww w.wwwww ..www.. .YwwwY. ...w..w w.Y.Y.w YkYkYw.
    .YYwYY. ...YY.. .w..w.w wwwwwww ..wwww. .wwwww. ..YYY.. ..w..w. w...Y.w YYYkYw.
    .wYYYw. ..YY... .w..w.. wwwwwww w..ww.. ww.w.ww .YY.YY. .w..w.. .YYY..w .YYYww.
    w..w..w ..Y.... .w..... w.w.w.w ....... w.....w .Y...Y. w..w... .....w. wwwww..

    decoy   crumble shake   shield  haste   drop    time    koban   heal
    w.....w w...w.. ..iii.. wwwwwww ...w... .wwwww. wwwwwww ..YYY.. .ww.ww.
    ww...ww ..w...w .iiiii. wwwqwww ....w.. ..www.. .w...w. .YwYYY. wwwwwww
    wwwwwww ...c... iiiiiii wwqqqww wwwwww. ...w... ..wYw.. .YaaaY. wwwwwww
    wkwwwkw ..cck.. iiiiiii wwwqwww ......w ....... ...Y... .YYYYY. wwwwwww
    wwwwwww .cckcc. .iiwii. .wwwww. wwwwww. Y.....Y ..w.w.. .YaaaY. .wwwww.
    .wwkww. ccckccc ...w... ..www.. ....w.. Y.....Y .wYYYw. .YYYYY. ..www..
    ..www.. cckcccc ..www.. ...w... ...w... YYYYYYY wwwwwww ..YYY.. ...w...
"""
STITCHES = grid("YYY Y.Y YYY ... YYY .Y. YYY", 6, 5)


def bake() -> None:
    clips: dict[str, Part] = {"empty": POUCH.where(lambda x, y: y > 2).filled("_").outlined("s")}
    for family, tones in TONES.items():
        pouch = POUCH.swapped("PpR", tones).outlined()
        clips[family] = pouch + STITCHES
        clips |= {f"{family}_{verb}": pouch + sign.at(4, 5) for verb, sign in named(SIGNS).items()}
    write("patrol_pouch", clips, (16, 16), folder=sprites_of("patrol"))
