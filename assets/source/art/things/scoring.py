"""Icons for the chain and the bonuses."""

from assets.source.art.things.parts import strip, write

CHAIN, NO_HIT, LIVES = strip(
    """
    .......cYYYL.. .....wSSu..... ..........c...
    ......cYLLYYL. ..wwSSSSSSuu.. .pppR..ppRY...
    .....cYL...YL. .wSSSSSSSSSuU. pPPppRRpcYwYc.
    .....YL....YL. .wSSSSSSSwwuU. pPpRRRRRRRYRW.
    ...wmmt...YYL. .wSSSSSSwwSuU. ppRRRRRRRRcRW.
    ..wmYLmt.YYLo. .wSwwSSwwSSuU. pRRRRRRRRRRRW.
    .wmtYYLYYYLo.. .SSSwwwwSSSuU. .RRRRRRRRRRW..
    wmt..YLLLoo... .SSSSwwSSSuuU. ..RRRRRRRRW...
    wm....mt...... ..SSSSSSSuuU.. ...RRRRRRW....
    mt...mmt...... ...SSSSSuuU... ....RRRRW.....
    mmt.mmt....... ....uSSuuU.... .....RRW......
    .mmmtt........ ......uU...... ......W.......
    """
)


def bake() -> None:
    drawn = {"chain": CHAIN, "no_hit": NO_HIT, "lives": LIVES}
    write("score_icon", {name: art.centred().outlined() for name, art in drawn.items()}, (16, 16))
