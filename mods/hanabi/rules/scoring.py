"""The points for a burst, and each night's target and pay."""

from math import prod, sqrt

from ..config import Settings

FACTORS = ("size", "chain", "combo", "twist", "height", "tools", "judge")


def chain_bonus(chain: int, settings: Settings) -> float:
    return min(settings.most_chain_bonus, 1 + settings.chain_bonus * max(0, chain - 1))


def combo_bonus(combo: int, settings: Settings) -> float:
    return min(settings.most_combo_bonus, 1 + settings.combo_bonus * max(0, combo - 1))


def height_factor(y: float, settings: Settings) -> float:
    """Returns the score factor for a height: 1 on screen, falling smoothly above it."""
    above = max(0.0, -y) / settings.half_height
    return 1 / (1 + above * above)


def product(base: int, factors: tuple[float, ...]) -> int:
    return int(prod(factors, start=float(base)) + 0.5)


def itemised(base: int, factors: tuple[float, ...]) -> dict[str, int]:
    """Multiplies the factors out, and credits each with what it added to those before it."""
    parts, exact, so_far = {"bursts": base}, float(base), base
    for reason, factor in zip(FACTORS, factors, strict=True):
        exact *= factor
        parts[reason] = int(exact + 0.5) - so_far
        so_far += parts[reason]
    return parts


def target(night: int, settings: Settings) -> int:
    """Returns the score that a night needs, which is the sum of the two targets before it."""
    earlier, later = 1, 1
    for _ in range(night - 1):
        earlier, later = later, earlier + later
    return later * settings.first_target


def pay(score: int, night: int, settings: Settings) -> int:
    """Returns the coins that a cleared night earns.

    The square root keeps one lucky night from buying the rest of the run.
    """
    goal = target(night, settings)
    margin = int(settings.margin_pay * sqrt((score - goal) / goal)) // 10 * 10
    return settings.pay + settings.night_pay * (night - 1) + margin
