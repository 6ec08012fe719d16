"""The rules' only clock."""

TICKS_PER_SECOND = 60


def ticks(ms: float) -> int:
    """The nearest whole number of ticks."""
    return int(ms * TICKS_PER_SECOND / 1000 + 0.5)


def millis(tick_count: float) -> float:
    return tick_count * 1000 / TICKS_PER_SECOND


def clock_text(tick_count: int) -> str:
    """Minutes and seconds, rounded up, so that a countdown shows 0:00 only when it is over."""
    minutes, seconds = divmod(-(-tick_count // TICKS_PER_SECOND), 60)
    return f"{minutes}:{seconds:02}"
