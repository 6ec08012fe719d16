"""Number faces: white with an ink outline, so that the game can tint them."""

from assets.source.art.things.parts import Motion, strip, write

# In the order 0123456789+-x:, and one pixel in from the corner, to leave room for the outline.
LARGE = strip(
    """
    .wwwww. ..www.. .wwwww. .wwwww. ...www. wwwwwww .wwwww. wwwwwww .wwwww. .wwwww.
    wwwwwww .wwww.. wwwwwww wwwwwww ..wwww. wwwwwww wwwwww. wwwwwww wwwwwww wwwwwww
    www.www wwwww.. ww..www ww..www .wwwww. www.... www.... ww..www www.www www.www
    www.www ..www.. ....www ....www www.ww. wwwwww. wwwwww. ....www www.www www.www
    www.www ..www.. ..wwwww ..wwww. ww..ww. wwwwwww wwwwwww ...www. .wwwww. wwwwwww
    www.www ..www.. .wwwww. ..wwwww ww..ww. ....www www.www ...www. wwwwwww .wwwwww
    www.www ..www.. wwww... ....www wwwwwww ....www www.www ..www.. www.www ....www
    www.www ..www.. www.... ww..www wwwwwww ww..www www.www ..www.. www.www ....www
    wwwwwww wwwwwww wwwwwww wwwwwww ...www. wwwwwww wwwwwww ..www.. wwwwwww .wwwwww
    .wwwww. wwwwwww wwwwwww .wwwww. ...www. .wwwww. .wwwww. ..www.. .wwwww. .wwwww.
    """,
    x=1,
    y=1,
) + strip(
    """
    ...... ...... ....... ..... .....
    ...... ...... ....... ..... .....
    ..ww.. ...... ....... ..www .....
    ..ww.. ...... ww...ww ..www .....
    wwwwww wwwwww www.www ..... .....
    wwwwww wwwwww .wwwww. ..... .....
    ..ww.. ...... ..www.. ..... .....
    ..ww.. ...... .wwwww. ..www ..www
    ...... ...... www.www ..www ..www
    ...... ...... ww...ww ..... .www.
    """,
    x=1,
    y=1,
)
SMALL = strip(
    """
    www .w. www www w.w www www www www www ... ... ... ... ...
    w.w ww. ..w ..w w.w w.. w.. ..w w.w w.w .w. ... w.w .w. ...
    w.w .w. www .ww www www www ..w www www www www .w. ... ...
    w.w .w. w.. ..w ..w ..w w.w .w. w.w ..w .w. ... w.w .w. .w.
    www www www www ..w www www .w. www www ... ... ... ... w..
    """,
    x=1,
    y=1,
)


def bake() -> None:
    write("digits", {"glyphs": Motion([glyph.boxed() for glyph in LARGE])}, (9, 12))
    write("digits_small", {"glyphs": Motion([glyph.boxed() for glyph in SMALL])}, (5, 7))
