"""An icon for each designed charm. The names head the grids that stand side by side."""

from assets.source.art.mods import sprites_of
from assets.source.art.things.parts import Part, strip, write

YARN = """
    boomerang     scissors      fishing_rod   compass       broom         pinwheel
    .LLLLLRRLLo.. .w.........w. ..........lA. ....YYYYY.... ...........lA ....R........
    LLoooRRRooor. .wm.......wt. ........llA.w ..YYwwwwwYa.. ..........lA. ....RR.......
    Looorrrrrrr.. ..wm.....wt.. ......llAA..w .YwwwwwwwRwa. .........lA.. ....RRp..uuuu
    Loorr........ ..wmm...wmt.. .....lAA....w .YwwwwwwRRwa. ........lA... ....RRppSSuu.
    Loor......... ...wmm.wmt... ....lA......w YwwwwwRRRwwwa .......lA.... ...iiRpSSuu..
    RRr.......... ....wmwmt.... ...lA.......w YwwwwwRRRwwwa .....RRA..... ..giiiwLLY...
    RRr.......... .....wYt..... ..lA......pPp YwwwuukRwwwma ...YYRRR..... .ggiiYYLLY...
    Lor.....pPp.. ....RRtRR.... ..lA.....pPppR YwwwuuuwwwwmA .YYYYlRRa.... gggg.bYYY....
    Lor....pPppR. .RRRRW.RRRRW. .RRmm....ppRpR YwwwuuuwwwmmA YYlYYlaaa.... .....b.YY....
    Lor....ppRpR. RR..RW.RR..RW .RWmt....pRpRW .awuuwwwwmmA. YlYYlaYaA.... .....b..Y....
    Lor....pRpRW. RW..RW.RW..RW RRW.......RRW .awuwwwmmmmA. .YYlaYaA..... .....b.......
    .r......RRW.. RW..RW.RW..RW RW........... ..aammmmmAA.. ..laYaAA..... .....b.......
    ............. .WWWW...WWWW. RW........... ....AAAAA.... ...aaA....... .....B.......

    spider        handball      comet         drum          iron_ball     toy_train
    ......w...... ....RRYRR.... .........S..w l...........l ....mmmmt.... ..ww.w.......
    ......w...... ..RRRYwYRRW.. .......SS..S. .l.........l. ..mmwwmttts.. .ww..........
    .v....w....v. .RRRYwwwYRRW. .....SSw.SS.. ..l.......l.. .mwwwmttttss. .......RRRRRR
    v.v..vvv..v.v .YRYwwuwwYRY. ....SwwSSw..S ...ccccccc... .mwwmtttstss. .ttt....RSSR.
    ...vvPvvVv... YwYwwuSuwwYwY ...SwwwwwS.S. .cccwwcccccl. mmwmtttstttsd ..t.....RSSR.
    vv.vPvvvVV.vv wwwwuSYSuwwww ..YYwwwwSSS.. .lccccccccla. mmmtttsttstsd .giiiYiiRRRR.
    ..vvvvvvVVv.. YwYwwuSuwwYwY .YwwYYwwwS... .RlllllllaaW. mttttsttstssd YgggggYgRRRW.
    ...vvvvVVV... RYRYwwuwwYRYW YwwwwYYwS.... .RYRRYRRYRYW. mtttsttstsssd YggggGYGRRRW.
    .vv.vVVVV.vv. RRRRYwwwYRRWW YwwwYYLS..... .RRRRRRRRRWW. tttsttstsssdd .GGGGGYGWWWW.
    v..vwkVwkv..v .RRRRYwYRRWW. YYwYYLL...... .RpRRRRRRRWW. .tsttstsssdd. tssssssssssss
    ..v.wwVww.v.. .WRRRRYRRWWW. .YYYLL....... .RYRRYRRYWYW. .ssssssssddd. ..YYa...YYYa.
    ..v..VVV..v.. ..WWWYwYWWW.. ..LLL........ ..WRRRRWWWW.. ..sssddddddd. ..Yka...YkYa.
    ............. ....WWYWW.... ............. ..b.......b.. ....ddddd.... ..aaa...aaaa.
"""
DASH = """
    ram           sickle        caltrops      scarecrow     clogs
    ............. ...wwwwww.... ...w......... .....YYa..... .....RRR.....
    ....B.B.bb... .wwwmmmmmwbb. ...wt........ ...YYYYYaa... ...RRp.RRW...
    ..BBbBbBbPb.. wwmttt..ttAb. ...wt........ .YYYYYYYaaaA. ..Rp.....RW..
    .BAAAAAAbbAb. wmt.......lb. ..wmts....w.. ...cccccccl.. ..R.......W..
    bAAAAAAAAwkA. mt........lb. .wmsssst..wt. ...ckcccckl.. mwwwwwwwwmmmt
    .AAAAAAAAAAPP m.........lb. wt....ss.wmts ...ccckcccl.. mmmmmmmmmttts
    .AAAAAAAAwApp ..........lb. ........wt..s ....cccccl... sssssssssssss
    .bAAAAAAAwwbp ...S......lb. .....w....... YYuuuuRuuuUYY ..mts...mts..
    .bbAAAbbbbb.. .SS..S....RW. .....wt...... .YUUuuuuuUUY. ..mts...mts..
    ..bbbbbbbb... ....S.....RW. ....wmts..... ....uuuuU.... ..mts...mts..
    .Bb.....bB... ..SS......RW. ...wmssst.... .....lb...... ..sss...sss..
    BB.......BB.. ..........lb. ..wt....ss... .....lb...... Y...Y.Y.....Y
    ............. ..........bb. ............. .....lb...... .Y.........Y.

    fan           feather       sweater       skates
    ...wwwwwww... ..........RRR ....uu.uu..Y. ..wwwww......
    .wwwwwwwwwwm. .......RRRpRW ..uuSwwwSuY.. ..wPPPm......
    wwwwRRRRwwwwm .....RRpppRWW .uSSSSSSSYYY. ..wwwwR......
    wwwRRRRRRwwwm ....RppppRRW. uSSSSSSSSSYSu ..wwwRm......
    wwwRRRRRRwwwm ...wwpppRRWW. uSuwSwSwSYuSu ..wwwwR......
    uwwwRRRRwwwuU ..wwwwplRW... uSuSwSwSwSuSu ..wwwwwRw....
    uuuwwwwwwuuuU ..wwwwlmRRW.. uSuSSSSSSSuSu ..wwwwwwwwwm.
    .uuSuuluuSuU. .wwwwlmmmm... wwuSSSSSSSuww ..wwwwwwwwwmm
    ..UuullluUU.. .wwwlmmm..... ..uSSSSSSSu.. ..mmmmmmmmmmt
    ....UUlUU.... .wwlmmmmt.... .Y.uuuuuuu... ..bbb...bbbb.
    ......lA..... ..lmmtt...... Y..wwwwwww... ...t.....t..S
    ......lA..... .l........... YY........... SSSSSSSSSSSS.
    ......lA..... l............ Y............ .............
"""
SAND = """
    firesand      rake          goggles       mallet
    .........Y.Y. .l..l..l..l.. ............. ....ll.......
    ..........w.. l..l..l..l... ............. ...llla......
    ........lY.Y. l..l..l..l..l ..YYY...YYY.. ..llaRRa.....
    .......l..... .l..l.l.l..l. .YSwSa.YSwSa. .llaaaRRa....
    ....YYYY..... ..l.l.l.l.l.. YSwSSSYSwSSua llaaaaaRRA...
    ..RRpRRRRW... ...lllllll... bwSSSuYwSSuub laRRaaaaAAA..
    .RppRRRRRRW.. ...RRRRRRW... bSSSuuaSSuuub .aaRRaaAAAb..
    .RpRRYRRRRW.. ....lllaA.... aSuuuuaSuuuuA ..aaRRAAAb...
    .RRRYwYRRWW.. .....lA...... .auuuA.auuuA. ...aaRAAblA..
    .RRRRYRRRWW.. .....lA...... ..aAA...aAA.. ....AAAb..lA.
    llRRRRRWWWll. .....lA...... ............. .....bb....lA
    llllWWWWllaaa .....lA...... ..l..lll..a.. ............b
    aaaaaaaaaaaAA .....AA...... .llllaaaaaaA. .............

    shovel        antlion       sieve         powder_keg
    .........RRRR ..bb.....bb.. ...lllllll... .......l.Y...
    .........R..R .bA.......Ab. .llmtmtmtmla. ......l.YwY..
    .........RR.W .bAb.....bAb. lmtmtYYmtmtma ...AAAlAAY...
    ........lAWWW .bA.......Ab. ltmtYwYatmtmA ..AllllllAb..
    .......lA.... ..bAb...bAb.. aalmtYamtmaAA .tmmmmmmttts.
    ...w..lA..... llllbbbbbllll aaaaaaaaaAAAb .AlAAAAAAAbb.
    ..wwmlA...... laabwkbwkbaaA .aaaaaaAAAAb. .AlAAwwwAAbb.
    .wwmmtt...... .aaAbbbbbAaA. ...AAAAAbb... .AlAwkwkwAbb.
    wwmmtmmt..... .laaAAAAAaaA. ............. .AlAAwwwAAbb.
    wmmtmmtt..... ..llaaaaaaA.. ..l...l...l.. .AlAAwAwAAbb.
    wmmmmtt...... ...lllaaAA... ....a...a.... .tmmmmmmttts.
    mmmttt....... ....laaAA.... ......l...... ..AAAAAAbbb..
    .ttt......... ............. ............. ...bbbbbbb...
"""
TREE = """
    acorn         temple_bell   woodpecker    tapir
    ......bb.ii.. .....ggG..... AAb...RRR.... ........S.SSS
    ......b.iig.. .....g.G..... Alb..RRRRR... ..v..v.....S.
    ...AAAbAA.... ...qqgggGG... Alb..wwkwR... .vvvvvV...S..
    .AAlAlAlAbb.. ..qqgggggGG.. AlYYYwwwws... .vPvvvVww.SSS
    AAlAlAAAbAbb. ..qYgYgYgYG.. Alb.awwwsss.. vvvvvvVwwww..
    AAAAAbAbbbbb. ..qggggggGG.. Alb..wwsssss. vkkvvvVwwwwwV
    .bbbbbbbbbb.. ..qYgYgYgYG.. Abb..wwswsws. vvvvvVVwwwwmV
    .LLcLoooorr.. ..qggggggGG.. Alb..wwssssss vPVvvVVwwwmmV
    .LLcLoooorr.. ..GGGGYGGGM.. Alb..Pwwswsws vv.VVVVwmmmVV
    .LLLooooorr.. ..qggYwYgGG.. AlbYYPPwsssss vV.vvVVmmmVVV
    ..LLoooorr... .qqgggYggGGG. Alb...RRRssss V..vV....vVV.
    ...Looorr.... .GGGGGGGMMMM. Abb......sss. ...vV....vVV.
    .....rr...... ............. Alb.......ss. ...tt....ttt.

    cat_paw       icicle        conch         whirlpool
    Y...ww.ww...Y wwwwwwwwwwwww ...........cl ....uuuuu....
    ...wppwppw... wwwwwSwwwwSSS .........ccla ..uuSSSSSuu..
    .wwwppwppwww. wSSuSwSSuSwSu .......cAcla. .uSSwwwwwSSu.
    wppwwwwwwwppw wSu.wwSSu.wSu .....ccccAa.. .uSwuuuuuwwSu
    wppwwpppwwppm wSu.wwSSu.wSu ...ccAcclla.. uSwuUSSSuuwSu
    wwwwpPPppwwwm .Su.wwSu..wu. .cccccAAlaR.. uSwuSwwwSuuwu
    .wwpPpppppwm. .S...wSu..wu. cPPPccclAaR.. uSwuSwUwSUuwu
    .wwpppppppmm. .....wSu...S. PppPPcllaa.R. uSwuSwUUSUuSU
    ..wwppwppmm.. .S...wSu..... PpWppPlaa..R. uSwuuSwSUuSwU
    ..LLwwwwmoo.. .....wS...... PpWWpPaa..RRR .uSwuuUUuSwU.
    Y.LLoooooor.Y ......S....S. .PppPPa...R.R .uuSwwSSwwUU.
    ..Lorrrroor.. ......S...... ..PPPa....... ..UuuSSSuUU..
    ..Loooooorr.. ............. ............. ....UUUUU....
"""
LINE = """
    corner        bridge        clappers      sacred_rope
    YYYa......... ............. Y.....Y.....Y ll.........ll
    YYka...pPp... .Y....Y....Y. .Y....Y....Y. lall.....llaA
    YYYa..pPppR.. .R..RRRRR..R. ..cll...cla.. .AlallllalaA.
    Ykka..ppRpR.. .RRRp.R.pRRR. ..cla...cla.. ..AlaAlaAlA..
    YYYa..pRpRW.. RR.R..R..R.RW ..cla...cla.. ..wAAAAAAAw..
    YYka...RRW... R..RlllllR..W .cllA...clla. .ww...ww..ww.
    YYYa......... RllllaaaaaaaW .claA...ccla. ww...ww..ww..
    Ykka......... llaRRRRRRRaAA .cla.....cla. .ww...ww..ww.
    YYYa......... aRRW.....RRWA cllA.....clla ..wm...wm..wm
    YYYYYYYYYYYYa RRW.......RWW claA.....clla .wm...wm..wm.
    YYYYkYkYkYkYa RW.........WW AAA.......AAA .m...wm...m..
    YYYYYYkYYYkYa uSuuSSuuSSuuS .RR.......RR. .....m.......
    aaaaaaaaaaaaA .uuUUuuUUuuU. ...RRRRRRR... .............

    rice_cake     skyrocket     knot          basket
    ......gi..... .........YYYY .RRR.....www. ....AAAAA....
    .....LLo..... ........RYYYa RR.RR...ww.wm ...A.....A...
    ....LcLor.... .......RRRYaa R...RR.ww...m ..A.pPp...A..
    ....Loorr.... ......wpRRRWa RR...RYw...wm ..ApPppR.SA..
    ...wwwwwwm... .....wwwRRW.. .RRRRYwYwwwm. .YYppRpRSwuu.
    ..wwwwwwwmm.. ....RpwwmW... ....RYYYw.... YwYYRpRSSuuU.
    ..mwwwwmmmt.. ...RpRRmm.... ...RRwRww.... llllllllllaaA
    .wwmmmmmmmwm. ..uuRRRW..... ..RR.w.R.w... aAaAaAaAaAAbb
    wwwwwwwwwwwmm ...luRW...... .RR.w...R.w.. .lalalalaaAb.
    mwwwwwwwwmmmt ..YY.u....... .R.ww...RR.w. .aAaAaAaAAbb.
    RRRRRRRRRRRRW .YwY......... R..w.....R..m .lalalalaAAb.
    ..RRW.Y.RRW.. oYYo.Y....... R.ww.....RR.m ..AAAAAAbbb..
    ..RRRRRRRWW.. oo........... ............. .............
"""
LUCK = """
    umbrella      chestnut      beckoning_cat thunder       wind_chime
    ......b...... ...i..i..i... .w....w...... ....mmmt..... ......R......
    ....RRRRW.... .i.gi.gg.g..i .Pw..wP..ww.. ..mmwwmmt.mt. ....SSSSS....
    ..RRpRRRRWW.. ..giiggggggg. .wwwwww..Pw.. .mwwmmmmtmmtt ...SwwSSSu...
    .RwwwwwwwwmW. iiigbbbbbgGg. wwwwwwww.ww.. mmmmmmtttttts ..SwwSSSSSu..
    RpRRpRRRRWRWW ..gbAAbAAbGGi wkkwwkkwwwm.. mttttttttssss ..SwSRRSRSu..
    RRRRRRRRWWWWW iigbAlbAlbG.. wwwppwwwwm... .ssssYYYssss. ..SSSRRRSSu..
    R.R.R.lW.W.WW ..gbAAbAAbGgi .RRRRRRRm.... ....YwYa..... ..uuuuuuuuU..
    ......l...... .igbAbbAbbG.. .wwwYwwwm.... ...YwYa...... ......w......
    ......l...... i.ggccccccGGi wwYYYawwwm... ..YYYYYYa.... .....PPp.....
    ......l...... ..gGgGGGGGG.. wwYaYawoom... .....YYa..... ......PPp....
    ......R...... .i.GG.GG.G.i. wwYYYawoom... ....YYa...... ......PPp....
    ......R...... ...i..i..i... wmYaaawwmm... ....Ya....... .......PPp...
    ......W...... ............. .mmmmmmmm.... ...Y......... .......ppp...

    mirror        full_moon     axe           stone_statue
    ....YYYYY.... ....ccccY.... .........lb.. ....mmmmt....
    ...YSSSwSa... ..ccwwccYYY.. ..ww....lAb.. ...mwmmmmt...
    ..YSSSwwSSa.. .cwwccYlYYYl. .wwmmt.tlA... ..mwmmmmmtt..
    ..YSSwwSSwa.. .cwccYYllYYl. wwmmmttttts.. ..mssmmsstt..
    ..YSwwSSwSa.. cccYYYYYYYYll wmmmtttttss.. ..mmmmmmmtt..
    ..YwwSSwSua.. ccYllYYYYYlll wmmmtts.lA... ...mmssmtt...
    ..YSSSwSuua.. cYYllYYYlYlla wwmtts..lA... ..RRRRRRRRW..
    ...aSuuuuA... YYYYYYYYYllaa .wmts...lA... .mmRpRRRRWts.
    ....aaYAA.... YYYYYlYYmmmma ..wt....lA... .mmmRRRRWtts.
    .....RRW..... .mmmYYmmwwwwm ........lA... .mmmmRRWttts.
    .....RRW..... mwwwmlllmmmm. ........RW... .mmmtmmtttss.
    .....RRW..... .mmmllaaaaa.. ........RW... .tmmttttttss.
    .....YYa..... ....aaaaa.... ........AA... gggGgggGGgGGG
"""


def named(text: str) -> dict[str, Part]:
    """Reads rows of grids, each under its name."""
    parts: dict[str, Part] = {}
    for row in text.strip().split("\n\n"):
        names, _, grids = row.partition("\n")
        parts.update(zip(names.split(), strip(grids), strict=True))
    return parts


def bake() -> None:
    icons = {
        name: part.outlined().centred()
        for family in (YARN, DASH, SAND, TREE, LINE, LUCK)
        for name, part in named(family).items()
    }
    write("patrol_charm", icons, (16, 16), folder=sprites_of("patrol"))
