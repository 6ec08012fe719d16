"""Nine-slice panels. Each is drawn small, and its middle row and column are repeated."""

from assets.source.art.things.parts import Part, strip, write

SIZE = 24

WINDOW, BUBBLE, BAR = strip(
    """
    .kkkkkkkkkkkkk. ...kkkkkkkkk... ..===========..
    kcYYLkcllkcYYLk .kkwwwwwwwwwkk. .=sssssssssss=.
    kYLLokaaakYLLok .kwwcccccccclk. =s===========d=
    kYLookAAAkYLook kwwcccccccccclk ===============
    kLoorkkkkkLoork kwccccccccccclk ===============
    kkkkkkkkkkkkkkk kwccccccccccclk ===============
    kcaAkknnndkcaAk kwccccccccccclk ===============
    klaAkknnndklaAk kwccccccccccclk ===============
    klaAkknnndklaAk kwccccccccccclk ===============
    kkkkkkddddkkkkk kwccccccccccclk ===============
    kcYYLkkkkkcYYLk kwccccccccccclk ===============
    kYLLoklllkYLLok klcccccccccclak ===============
    kYLookaaakYLook .klllllllllllk. ===============
    kLoorkbbbkLoork .kkaaaaaaaaakk. .=============.
    .kkkkkkkkkkkkk. ...kkkkkkkkk... ..===========..
    """
)
BUTTON, BUTTON_FOCUS, FIELD, KEY = strip(
    """
    ..kkkkkkk.. ..kkkkkkk.. .kkkkkkkkk. .kkkkkkkkk.
    .kSSuuuuuk. .kwwwwwwck. kssssssssdk kmwwwwwwwmk
    kSuUUUUUUuk kwwccccccYk ksddddddddk kwwwwwwwwmk
    kuUUUUUUUdk kwcYYYYYYLk ksddddddddk kwwwwwwwwmk
    kuUUUUUUUdk kcYYYYYYYLk ksddddddddk kwwwwwwwwmk
    kuUUUUUUUdk kcYYYYYYYLk ksddddddddk kwwwwwwwwmk
    kuUUUUUUUdk kcYYYYYYYLk ksddddddddk kwwwwwwwwmk
    kUUUUUUUUdk kYYYYYYYYLk ksddddddddk kwwwwwwwwmk
    kdUUUUUUddk koLLLLLLLok ksddddddddk kmmmmmmmmtk
    .kdddddddk. .koooooork. kdddddddddk kttttttttsk
    ..kkkkkkk.. ..kkkkkkk.. .kkkkkkkkk. .kkkkkkkkk.
    """
)


def stretched(small: Part) -> Part:
    side = max(x for x, _ in small.pixels) + 1
    middle = side // 2
    source = [*range(middle), *[middle] * (SIZE - 2 * middle), *range(middle + 1, side)]
    return Part(
        {
            (x, y): small.pixels[column, row]
            for y, row in enumerate(source)
            for x, column in enumerate(source)
            if (column, row) in small.pixels
        }
    )


def bake() -> None:
    panels = {
        "window": WINDOW,
        "button": BUTTON,
        "button_focus": BUTTON_FOCUS,
        "field": FIELD,
        "bubble": BUBBLE,
        "bar": BAR,
        "key": KEY,
    }
    write("panel", {name: stretched(small) for name, small in panels.items()}, (SIZE, SIZE))
