"""Nine-slice panels. Each is drawn small, and its middle row and column are repeated."""

from assets.source.art.things.parts import Part, strip, write

SIZE = 24

WINDOW, BUBBLE, BAR = strip(
    """
    ...kkkkkkkkk... ...kkkkkkkkk... ..===========..
    .kkccllllllakk. .kkwwwwwwwwwkk. .=sssssssssss=.
    .kclaaaaaaaaAk. .kwwcccccccclk. =s===========d=
    kclabkkkkkbaaAk kwwcccccccccclk ===============
    kcabkdddddkbaAk kwccccccccccclk ===============
    klakdLnnnLnkaAk kwccccccccccclk ===============
    klakdnnnnnnkaAk kwccccccccccclk ===============
    klakdnnnnnnkaAk kwccccccccccclk ===============
    klakdnnnnnnkaAk kwccccccccccclk ===============
    klakdLnnnLnkaAk kwccccccccccclk ===============
    klabknnnnnkbaAk kwccccccccccclk ===============
    kaaabkkkkkbaAbk klcccccccccclak ===============
    .kAaaaaaaaaAbk. .klllllllllllk. ===============
    .kkAAAAAAAbbkk. .kkaaaaaaaaakk. .=============.
    ...kkkkkkkkk... ...kkkkkkkkk... ..===========..
    """
)
BUTTON, BUTTON_FOCUS, FIELD, KEY = strip(
    """
    ..kkkkkkk.. ..kkkkkkk.. .kkkkkkkkk. .kkkkkkkkk.
    .ktttttssk. .kwwwwwwck. kkkkkkkkkkd kmwwwwwwwmk
    ktsddddddsk kwcYYYYYYLk kkkkkkkkkks kwwwwwwwwmk
    ksddddddddk kcYYYYYYYLk kkkkkkkkkks kwwwwwwwwmk
    ksddddddddk kcYYYYYYYLk kkkkkkkkkks kwwwwwwwwmk
    ksddddddddk kcYYYYYYYLk kkkkkkkkkks kwwwwwwwwmk
    ksddddddddk kcYYYYYYYLk kkkkkkkkkks kwwwwwwwwmk
    ksddddddddk kcYYYYYYYLk kkkkkkkkkks kwwwwwwwwmk
    knddddddnnk koLLLLLLLok kkkkkkkkkks kmmmmmmmmtk
    .knnnnnnnk. .koooooork. kkkkkkkkkds kttttttttsk
    ..kkkkkkk.. ..kkkkkkk.. .dssssssss. .kkkkkkkkk.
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
