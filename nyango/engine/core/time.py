"""Converts between ticks, the rules' only clock, and other units of time."""

TICKS_PER_SECOND = 60


def ticks(ms: float) -> int:
    """Returns the nearest whole number of ticks."""
    return int(ms * TICKS_PER_SECOND / 1000 + 0.5)


def millis(tick_count: float) -> float:
    return tick_count * 1000 / TICKS_PER_SECOND


def clock_text(tick_count: int) -> str:
    """Returns `M:SS`, rounded up, so that a countdown shows 0:00 only when it is over."""
    minutes, seconds = divmod(-(-tick_count // TICKS_PER_SECOND), 60)
    return f"{minutes}:{seconds:02}"
