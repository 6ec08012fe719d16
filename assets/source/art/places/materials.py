"""The ramps that more than one place uses."""

from assets.source.art.places.canvas import Ramp

KAWARA = Ramp("steel", "slate", "dusk")
BLUE = Ramp("sky", "blue", "navy")
TERRACOTTA = Ramp("orange", "rust", "wine")
WOOD = Ramp("sand_dark", "brown", "brown_dark")
PALE_WOOD = Ramp("sand_light", "sand", "sand_dark")
PLASTER = Ramp("white", "cream", "sand")
WHITE = Ramp("white", "white", "mist")
STONE = Ramp("mist", "steel", "slate")
RED = Ramp("pink", "red", "wine")
LACQUER = Ramp("orange", "red", "wine")
GOLD = Ramp("cream", "yellow", "orange")
LEAF = Ramp("lime", "green", "pine")
DARK_LEAF = Ramp("green", "pine", "moss")
BLOSSOM = Ramp("white", "blush", "pink")
