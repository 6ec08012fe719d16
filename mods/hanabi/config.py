"""Hanabi's settings. Lengths are in units of a screen 400 wide and 711 high."""

from nyango import setting, settings


@settings
class Settings:
    gravity: float = setting(230.0, "Units a second, each second", least=20, most=5000)
    launch_speed: float = setting(400.0, "Units a second at full pull", least=100, most=5000)
    fling_share: float = setting(
        0.7, "The share of that speed that a pull gives in the air", least=0.1, most=5, before=1.0
    )
    least_pull: int = setting(25, "A shorter pull cancels", least=1, most=60)
    full_pull: int = setting(130, "A longer pull is no stronger", least=70, most=300)
    key_pull: int = setting(130, "The pull that keys and pads start at", least=10, before=84)
    hand: int = setting(5, "Cards dealt on each landing", least=1, most=12)
    burst_points: int = setting(100, "A burst's worth before any bonus", least=1)
    chain_bonus: float = setting(0.05, "Added for each link after the first", most=10)
    most_chain_bonus: float = setting(10.0, "The chain bonus stops here", least=1, most=1000)
    combo_bonus: float = setting(0.05, "Added for each burst after a flight's first", most=10)
    most_combo_bonus: float = setting(5.0, "The combo bonus stops here", least=1, most=1000)
    half_height: int = setting(260, "A burst this far above the screen is worth half", least=1)
    first_target: int = setting(1000, "The first night's target; the rest scale with it", least=1)
    offers: int = setting(15, "Cards on offer in a build phase", least=1, most=60)
    picks: int = setting(5, "How many of them may be taken", most=60)
    pay: int = setting(100, "Coins for meeting a target exactly")
    night_pay: int = setting(60, "Further coins for each night before it", before=0)
    margin_pay: int = setting(100, "Further coins for doubling it")
    unpicked_pay: int = setting(80, "Coins for each pick that is not used", before=0)
    one_click: bool = setting(
        True, "Whether one click picks a card or puts it back; if not, two pick it", before=False
    )
    double_click_ms: int = setting(
        400, "How soon after a shelf closes a click cannot start the show", most=2000, before=0
    )
    farewell_ms: int = setting(12_000, "How long a lost night waits for a press", before=0)
