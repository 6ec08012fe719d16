"""The daytime places as a patrol sees them: the same land, by moonlight."""

from assets.source.art.mods import sprites_of
from assets.source.art.places import harbour, night, output, rooftops, sandbox
from assets.source.art.places.canvas import Canvas
from assets.source.art.sheet import write_sheet

# Each colour of the night, with the day's colours that turn into it. Yellow stays, as lamplight.
MOONLIGHT = {
    "ink": "night brown_dark moss",
    "night": "dusk navy plum wine brown",
    "dusk": "slate blue sand_dark slate_light timber mauve",
    "slate": "steel sky mist sand sand_light verdigris aqua",
    "steel": "white cream",
    "moss": "pine green turf",
    "pine": "lime",
    "plum": "rust pink violet",
    "wine": "red orange",
    "violet": "blush",
}
# The height of the horizon and the place of the moon, in portrait and in landscape.
SKIES = {
    rooftops: ((94, (196, 62)), (126, (404, 96))),
    sandbox: ((84, (168, 62)), (112, (60, 74))),
    harbour: ((78, (150, 54)), (112, (402, 84))),
}


def moonlit(land: Canvas) -> Canvas:
    return land.recoloured({day: dark for dark, days in MOONLIGHT.items() for day in days.split()})


def bake() -> None:
    for place, skies in SKIES.items():
        lands = {"portrait": place.portrait(), "landscape": place.landscape()}
        for (shape, land), (horizon, moon) in zip(lands.items(), skies, strict=True):
            sky = night.night_sky((land.width, land.height), horizon, moon)
            sky.put(moonlit(land))
            name = f"patrol_{place.__name__.rpartition('.')[2]}_{shape}"
            write_sheet(name, {"still": output.clip([sky])}, folder=sprites_of("patrol"))
