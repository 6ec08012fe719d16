"""The conditions, the results and the first deck. One row adds or removes an entry."""

from .cards import RAINBOW, Condition, FirstCard, Result

CONDITIONS = (
    Condition("always", 3),
    Condition("first", 5, "combo", most=1),
    Condition("last", 5, "others_in_hand", most=0, never_with=("repaint",)),
    Condition("combo_3", 4, "combo", least=3),
    Condition("combo_5", 7, "combo", least=5),
    Condition("chain_2", 4, "chain", least=2),
    Condition("chain_3", 5, "chain", least=3),
    Condition("chain_5", 7, "chain", least=5),
    Condition("change", 7, "changed_colour", least=1, never_on=(RAINBOW,)),
    Condition("trio", 9, "colours_shown", least=3),
    Condition("high", 4, "altitude", least=62),
    Condition("low", 4, "altitude", most=36),
    Condition("falling", 4, "falling", least=1),
    Condition("full_pull", 4, "pull", least=100),
    Condition("after_rainbow", 9, "after_rainbow", least=1, icon="hanabi_emblem.rainbow"),
)

RESULTS = (
    Result("draw", cost=3, most=2, draw=1),
    Result("size", cost=2, most=4, size=1),
    Result("paint", cost=2, paints="next"),
    Result("guard", cost=2, most=2, guard=1),
    Result("extra", cost=4, most=2, extra=1),
    Result("rainbow", cost=4, paints="next", paint="rainbow"),
    Result("repaint", cost=5, paints="hand"),
)

FIRST_DECK = (
    FirstCard("red_1", "red", "always", "size"),
    FirstCard("red_2", "red", "chain_2", "size"),
    FirstCard("red_3", "red", "first", "draw"),
    FirstCard("blue_1", "blue", "always", "size"),
    FirstCard("blue_2", "blue", "chain_2", "size"),
    FirstCard("blue_3", "blue", "first", "draw"),
    FirstCard("green_1", "green", "always", "size"),
    FirstCard("green_2", "green", "chain_2", "size"),
    FirstCard("green_3", "green", "first", "draw"),
    FirstCard("rainbow_1", "rainbow", "always", "size"),
)
