"""The tools' icons: things from a fireworks maker's bench and from a festival's stalls."""

from assets.source.art.hanabi import write
from assets.source.art.places.canvas import Canvas
from assets.source.art.places.output import clip

LEGEND = {
    "w": "white", "m": "mist", "s": "steel", "k": "dusk", "c": "cream", "t": "sand",
    "d": "sand_dark", "n": "brown", "r": "red", "v": "wine", "p": "pink", "o": "orange",
    "y": "yellow", "l": "lime", "g": "green", "a": "aqua", "e": "sky", "b": "blue", "u": "navy",
    "i": "violet",
}  # fmt: skip

# Each picture is twelve rows of twelve, four rows to a line.
PICTURES = {
    "fuse": """
        ........y.y. .........w.. ....tttto.y. ...t........
        ...t........ ....tttttt.. ..........t. ..........t.
        ..tttttttt.. .t.......... .t.......... ..dddddd....""",
    "dye": """
        ............ ..mmmmmmmm.. .meebbbbbbm. ..mbbbbbbm..
        ..nnbbnnnn.. .ddnbnnnnnn. .dnnbnnnnnn. .dnnnnnnnnn.
        .dnnbnnnnnn. .nnnnnnnnnn. ..nnnnnnnn.. ...nnnnnn...""",
    "glasses": """
        ............ ............ .y........y. y..........y
        y..........y yyyyyyyyyyyy ywiiy..ywiiy yiiiy..yiiiy
        yiiiy..yiiiy .yyy....yyy. ............ ............""",
    "drum": """
        t..........t .t........t. ...cccccc... .cccccccccc.
        .cccccccccc. .rccccccccv. .ryrryrrvyv. .rrrrrrrvvv.
        .rrrrrrrvvv. .ryrryrrvyv. ...rrrrrv... ..n......n..""",
    "banner": """
        ..t......... ..tttttttt.. ..tbbbbbbb.. ..tbbwwwbb..
        ..tbbbwbbb.. ..tbwwwwwb.. ..tbbwbwbb.. ..tbwbbbwb..
        ..tbbbbbbb.. ..tuuuuuuu.. ..t......... ..t.........""",
    "prism": """
        ............ .....w...... ....wee..... ....wee...rr
        ...weeeerryy wwwweeeeyygg ..weeeeeeggb ..weeeeee.bb
        .weeeeeeee.. .weeeeeeee.. wbbbbbbbbbb. ............""",
    "brush": """
        ..........tt .........ttd ........ttd. .......ttd..
        ......ttd... ....mmtd.... ...wwmm..... ..wwwwm.....
        ..ppww...... .pppp....... .ppr........ pr..........""",
    "kaleidoscope": """
        .......yyy.. ......yeapy. .....ryplay. ....rryaiey.
        ...irrryyy.. ..iiirrrv... .riiiirv.... yrriiiv.....
        yyrriv...... .yyrv....... ..yy........ ............""",
    "dango": """
        .......ppp.. ......pwppp. ......ppppp. ....wwwpppp.
        ...wwwwwpp.. ...wwwwm.... ..lllwwm.... .lwlllm.....
        .llllg...... ..llg....... .t.......... t...........""",
    "pinwheel": """
        .....r...... ....rr...... ...rrr...... ...rrryyy...
        ....rryyyy.. .bbbbwyyyyy. ..bbbbgg.... ...bbbggg...
        .....tggg... .....tgg.... .....tg..... .....t......""",
    "fan": """
        ...wwwwww... ..wwwwwwww.. .wwwwrrwwww. .wwwrrrrwww.
        .wwwrrrrwww. .eewwrrwwee. ..ebewwebe.. ...btttbb...
        .....tt..... .....td..... .....td..... .....td.....""",
    "tray": """
        ............ ....www..... .eeewrwlll.. .ebewrwlgl..
        .ebewrwlgl.. .ebewrwlgl.. .eeewwwlll.. r..........r
        rrrrrrrrrrrr .vvvvvvvvvv. ..vv....vv.. ............""",
    "balloon": """
        ....mm...... ....m.m..... .....m...... .....m......
        ....ppp..... ..ppppppp... .pwppppppp.. .yyppyyppy..
        .ppyyppyyp.. .eeeeeeeee.. ..ppppppp... ....ppp.....""",
    "scoop": """
        .....pppp... ....pwwwwp.. ...pwwwwwwp. ...pwrrwrwp.
        ...pworrwwp. ...pwwwwrwp. ....pwwwwp.. ...pppppp...
        ..pp........ .pp......... pp.......... ............""",
    "feather": """
        ........www. ......wwwwm. .....wwwsww. ....wwwswwm.
        ...wwwswwm.. ...wwswww... ..wwswwmm... ..wswwm.....
        ..smm....... .s.......... s........... ............""",
    "box": """
        ............ ...rr..rr... ...r.rr.r... .ccccrrcccc.
        .ttttrrtttt. .ddddrrdddd. ..tttrrttd.. ..tttrrttd..
        ..tttrrttd.. ..dddvvddd.. ............ ............""",
    "bell": """
        .....rr..... ....r..r.... ....yyyy.... ...ywyyyo...
        ..ywyyyyyo.. ..ywyyyyyo.. ..yyyyyyyo.. ..yyyyyyyo..
        .yyyyyyyyoo. .oooooooooo. .....nn..... ............""",
    "mortar": """
        ....y.o.y... .....oyo.... ..mmmmmmmm.. ..mkkkkkkm..
        ...msssss... ...tttttd... ...msssss... ...msssss...
        ...tttttd... ...msssss... .nnnnnnnnnn. .nnnnnnnnnn.""",
    "shell": """
        .......m.y.. ......m..... ....ccrr.... ..ccccrrtt..
        .cwcccrrttt. .cccccrrttd. .rrrrrrrrvv. .cccttrrttd.
        .ctttttrtdd. ..ttttrvdd.. ....ddvv.... ............""",
    "ladder": """
        ..t......t.. ..tttttttt.. ..d......d.. ..t......t..
        ..tttttttt.. ..d......d.. ..t......t.. ..tttttttt..
        ..d......d.. ..t......t.. ..tttttttt.. ..d......d..""",
    "mirror": """
        ....yyyy.... ...yeeeey... ..yeeweeey.. ..yeweewey..
        ..yeeeweey.. ..yeeweeby.. ...yeebby... ....yooy....
        .....rv..... .....rv..... .....rv..... .....rv.....""",
    "kite": """
        .......r.... ......rrw... .....rrrww.. ....rrrrwww.
        .....wwwrr.. ......wwr... .......w.... ......m.....
        ...y.m...... ..mym....... em.y........ e...........""",
    "chime": """
        .....m...... ....eee..... ...eweee.... ..eweeeee...
        ..eerereb... ..bbbbbbb... .....m...... .....m......
        .....pp..... .....ppp.... ......ppp... ......ppp...""",
    "sparkler": """
        .....p...... .....i...... .....p...... .....i......
        .....p...... .y...m...y.. ..y..m..y... ....ooo.....
        yy..owo..yy. ....ooo..... ..y.....y... .y...y...y..""",
    "clappers": """
        .....y...... ...y...y.... .ctd....ctd. .ctd....ctd.
        .ctd....ctd. ..ctd..ctd.. ..ctd..ctd.. ..ctd..ctd..
        ...r....r... ...r....r... ....rrrr.... ............""",
    "lantern": """
        .....mm..... ...nnnnnn... ..rrrrrrrr.. .rroyyyyorr.
        .vrrooooorv. .rroywwyorr. .vrrooooorv. .rroyyyyorr.
        ..rrrrrrrr.. ...nnnnnn... .....yy..... .....yy.....""",
    "steps": """
        ............ .........www .........mss ......wwwsss
        ......msssss ...wwwssssks ...mssskssss wwwsssssssss
        msssskssskss ssksssssssss kkkkkkkkkkkk ............""",
    "purse": """
        ............ ....yy.y.... ....y.yy.... ...yyyyyy...
        ..yggggggy.. .ygwggggggy. .gggggwgggg. gggwgggggwgg
        ggggggwggggg .ggwggggggg. ..gggggggg.. ............""",
}


def bake() -> None:
    write("tool", {name: clip([icon(rows)]) for name, rows in PICTURES.items()})


def icon(rows: str) -> Canvas:
    art = Canvas(16, 16)
    art.put(Canvas.drawn("\n".join(rows.split()), **LEGEND).outlined(), 1, 1)
    return art
