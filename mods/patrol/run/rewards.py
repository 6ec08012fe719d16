"""Gives what waits at the end of a street."""

from nyango import Run

from . import deals, streets
from .route import Route, Stop, menu_random
from .rows import Event, Reward


def claim(run: Run, reward_id: str, family: str = "") -> list[Stop]:
    """Takes a reward. Returns the menus that it leads to."""
    if not (reward := run.rules.table(Reward).get(reward_id)):
        return []
    stops = deals.make(run, reward.gives)
    if reward.leads_to == "family":
        stops.append(Stop("offer", family))
    elif reward.leads_to == "shop":
        stops.append(Stop("shop"))
    elif reward.leads_to == "event" and (event := reward.event or _draw_event(run)):
        stops.append(Stop("event", event))
    return stops


def _draw_event(run: Run) -> str:
    """Draws an event that the run has not met, and in which it has a real choice."""
    met, events = run.state(Route).met, run.rules.table(Event).values()
    open_ = [e for e in events if sum(deals.is_possible(run, deal) for deal in e.choice) > 1]
    event = streets.draw(run.rules, run.stage, menu_random(run, "event"), open_, met)
    met += [event.id] if event else []
    return event.id if event else ""
