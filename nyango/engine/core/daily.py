"""The mark of a daily run."""

from nyango.engine.core.state import state


@state
class Daily:
    """Says which day a run was begun for. Such a run is ranked among that day's tries alone."""

    day: str = ""
    """In ISO 8601, or empty for any other run."""
    twist: str = ""
