"""Medals, and the pictures on them. Each picture is a subject with a small sign in its corner."""

from assets.source.art.things import icon, items, yarn
from assets.source.art.things.digits import SMALL
from assets.source.art.things.menu_icon import STAR
from assets.source.art.things.parts import Motion, Part, block, disc, grid, stack, strip, write

TIERS = {"bronze": "LAbBBgG", "silver": "wmsUnuU", "gold": "cYoWBRW"}
"""The three inks of each one's metal, the two of its face and the two of its ribbon."""

TREE, SAND, MOON, CROWN = strip(
    """
....iiig..... ............. ....ccY...... .............
..iiigggGg... ............. ..ccYY....... c.....c.....Y
.iiggggiggG.. .....cl...... .ccYY.....w.. cY...cYY...YL
iiggGggggggG. ....clll..... .cYY.....www. cYY..cYY..YYL
igggggiigGGG. ...cllala.... cYYY......w.. cYYYcYYYYYYYL
gggiggggggGM. ...lllaaa.... cYYY......... cYYYYYYYYYYYL
gGgggGGgGGGM. ..cllalaaA... cYYYY........ cYRRYYuuYYRRL
.GGgGGGGGMM.. .cllllaaaAA.. YYYYYL.....L. cYRWYYuUYYRWL
..MGGbBMMM... .llalaaaAaA.. .YYYYYLLLLL.. YYYYYYYYYYYLL
.....bB...... lllaaaaAaAAA. .LYYYYYYLLo.. LLLLLLLLLLLLo
.....bB...... laaaAaaAAAAb. ..LLLYLLoo... ooooooooooooo
....AbBB..... .AAAAAAAbbb.. ....oooo..... .............
"""
)
SHIELD, BOLT, DOVE, CHAIN = strip(
    """
wwwwwmmmmmt ....cYYYL ....ww........ .wwm.........
wSSSSuuuuut ...cYYYL. ....www....... wm.mt........
wSSSSuuuuut ..cYYYL.. ....wwwm..ww.. m...t........
wSSSwwuuuut .cYYYL... .....wwm.wwkwL mt.cYYL......
wSSwwwwuuut cYYYYYYYL w....wwmwwww.. .ttYt.LL.....
muuuwwUUUUs YYYYYYYL. ww..wwwwwwww.g ...Y...L.....
muuuuUUUUUs ....YYL.. wwwwwwwwwwwmgi ...YL.wwm....
.muuuUUUUs. ...YYL... .mwwwwwwwwm.g. ....LLwo.mt..
.muuuUUUUs. ..YYL.... ..mmwwwwmm.... ......m...t..
..muuUUUs.. ..YL..... ....mmmm...... ......mt.tt..
...ttsss... .Lo...... .............. .......ttt...
"""
)
TARGET = stack(disc(ink, 8, 8, r) for ink, r in (("R", 6.6), ("w", 5), ("R", 3.4), ("w", 1.5)))
CAPE = grid(
    """
    Aaaaaaaaaaaab .pRRRRRRRRRW. .pRRWRRRWRRW. .pRRWRRRWRRW. .pRRWRRRWRW.. pRRRWRRRWRW..
    pRRWRRRWRRW.. pRRWRRRWRW... .YRWRRYYY.... ..YYYY.......
    """
)
CHART = block("S", 0, 6, 3, 6) + block("Y", 4, 3, 3, 9) + block("p", 8, 0, 3, 12)
COLLAR = (disc("R", 8, 6, 6.6) - disc("R", 8, 4.5, 4.6)) + grid(".cY. cYYL YkkL .LL.", 6, 10)

UP, DOWN, CROSS, PLUS, LOVE, SPARK, TICK, ALARM = strip(
    """
    ..i.. YYYYY p...p ..i.. pp.pR ..w.. ....i .YY..
    .iii. .YYY. .p.p. ..i.. pRRRR ..Y.. ...ii .YY..
    iiiii ..Y.. ..p.. iiiii RRRRW wYYYw i.ii. .YY..
    .ggg. ..... .p.p. ..g.. .RRW. ..Y.. iii.. .....
    .ggg. ..... p...p ..g.. ..W.. ..w.. .i... .YY..
    """
)
CLAWS = grid("w.w.w w.w.w w.w.w m.m.m m.m.m")
BEAD = grid(".Pp. PwpR pRpW .RW.")
LEAF = grid("..iii .iigg iiggG igGG. G....")
WATCH = grid(".www. wwkww wwkkw wwwww .www.")
STICK = grid("...pp ..wwp .wRw. ww... w....")
GIFT = grid(".Y.Y. ppYpR YYYYL pRYRW RRLWW")
LOCK = grid(".mmm. .m.m. YYYYL YYkLL LLLLo")


def digit(number: int) -> Part:
    return SMALL[number].swapped("w", "Y")


def subject(art: Part) -> Part:
    """Centres and outlines a drawing, and trims what would not fit."""
    return art.centred().outlined().where(lambda x, y: 0 <= x < 16 and 0 <= y < 16)


def in_corner(sign: Part, top: bool = False) -> Part:
    xs, ys = zip(*sign.pixels, strict=True)
    return sign.at(14 - max(xs), 1 - min(ys) if top else 14 - max(ys)).boxed()


def beads(count: int) -> Part:
    """A line of balls, which climbs so that five fit."""
    step = 9 / (count - 1)
    places = ((1 + round(step * n), 10 - round(step * n)) for n in range(count))
    return stack(icon.BEAD.at(*place) for place in places)


def medal(tier: str, shine: int | None = None) -> Part:
    light, body, shade, face, shadow, band, fold = list(TIERS[tier])
    tail = stack(grid(f"{band * 2}w{band}{fold * 2}", 5 + y // 2, 1 + y) for y in range(7))
    ribbon = Part({(27 - x, y): ink for (x, y), ink in tail.pixels.items()}).outlined()
    whole = disc(body, 14, 18, 12.6)
    rim = whole + whole.edge(-1, -1).filled(light) + whole.edge(1, 1).filled(shade)
    inner = disc(face, 14, 18, 9.7)
    if shine is not None:
        rim += whole.where(lambda x, y: 0 <= x + y - shine < 4).filled("w")
    middle = inner + inner.edge(-1, -1).filled(shadow)
    return ribbon + tail.outlined() + rim.outlined() + middle.outlined(shade)


def mount(tier: str) -> Part:
    """The hollow in which a medal is to lie. Its ring hints at the metal."""
    ring = {"bronze": "b", "silver": "s", "gold": "A"}[tier]
    return disc(ring, 14, 18, 12.6) + disc("k", 14, 18, 11.4) + disc("d", 14, 18, 10.4)


def pictures() -> dict[str, Part]:
    ball, tree, sand = subject(yarn.ball()), subject(TREE), subject(SAND)
    cat, crow, dog = subject(icon.CAT), subject(icon.ENEMY), subject(icon.DOG_DIG)
    skull, clock, cup = subject(icon.WIPEOUT), subject(icon.CLOCK), subject(icon.TROPHY)
    churu, milk, heart = subject(items.CHURU), subject(items.MILK), subject(icon.HEART)
    moon, shield, dove, chain = subject(MOON), subject(SHIELD), subject(DOVE), subject(CHAIN)
    signed = {
        "two_birds": (ball, digit(2)),
        "hat_trick": (ball, digit(3)),
        "strike": (ball, digit(4)),
        "long_shot": (subject(TARGET), BEAD),
        "snack_time": (beads(4), STICK),
        "latecomer": (beads(3), PLUS),
        "full_house": (beads(5), digit(5)),
        "sitting_ducks": (crow, WATCH),
        "both_ways": (skull, BEAD),
        "shake_and_roll": (tree, BEAD),
        "windfall": (tree, digit(4)),
        "excuse_me": (subject(icon.ACTION), LEAF),
        "underdog": (dog, CLAWS),
        "sharp_claws": (subject(items.NAIL), digit(3)),
        "excavator": (sand, DOWN),
        "clean_paws": (sand, CROSS),
        "tables_turned": (dog, STICK),
        "rampage": (churu, digit(6)),
        "zoomies": (subject(items.MATATABI), digit(2)),
        "every_trick": (ball + in_corner(CLAWS, top=True), STICK),
        "saved_by_milk": (milk, ALARM),
        "fat_cat": (heart, digit(5)),
        "prospector": (subject(items.GEM), digit(6)),
        "lucky_cat": (subject(items.KOBAN), digit(3)),
        "by_a_whisker": (clock, ALARM),
        "dogs_first": (dog, digit(1)),
        "night_shadow": (moon, TICK),
        "straight_to_the_top": (subject(CROWN), digit(1)),
        "crown_collector": (subject(CROWN), digit(3)),
        "top_cat": (cup, UP),
        "ninth_life": (heart, digit(1)),
        "knitter": (ball, LOVE),
        "no_stragglers": (skull, digit(5)),
        "gentle_soul": (dove, digit(5)),
        "untouchable": (shield, digit(5)),
        "home_for_tea": (subject(items.FISHBONE), WATCH),
        "on_a_roll": (chain, digit(4)),
        "unbroken": (chain, digit(9)),
        "legend": (cup, SPARK),
    }
    return {name: art + in_corner(sign) for name, (art, sign) in signed.items()} | {
        "matador": subject(CAPE),
        "neat_row": beads(3),
        "clean_sweep": skull,
        "quick_paws": subject(BOLT),
        "peacemaker": dove,
        "unruffled": shield,
        "night_owl": moon,
        "town_hero": cat,
        "tiger": cat.swapped("oLr", "Yck"),
        "gold_star": subject(STAR),
        # For the statistics, the wardrobe and the page itself
        "yarn": ball,
        "tree": tree,
        "sand": sand,
        "heart": heart,
        "chain": chain,
        "chart": subject(CHART),
        "coat": cat.swapped("oLr", "tms"),
        "collar": subject(COLLAR),
        "gift": in_corner(GIFT),
        "lock": in_corner(LOCK, top=True),
        "worn": in_corner(TICK, top=True),
    }


def bake() -> None:
    clips: dict[str, Motion | Part] = {}
    for tier in TIERS:
        shining = [medal(tier, shine) for shine in range(14, 50, 6)]
        clips[tier] = Motion([medal(tier)] * 30 + shining, ms=70)
        clips[f"{tier}_mount"] = mount(tier)
    write("medal", clips, (28, 32))
    write("medal_icon", pictures(), (16, 16))
