"""Walks graphs of dependencies, without recursion."""

from collections.abc import Callable, Collection, Iterable, Mapping

Graph = Mapping[str, Collection[str]]


def reachable(starts: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    """Returns the starts, and all that they lead to."""
    found = set(starts)
    pending = list(found)
    while pending:
        fresh = set(neighbours(pending.pop())) - found
        found |= fresh
        pending += fresh
    return found


def inverted(graph: Graph) -> dict[str, list[str]]:
    """Returns the graph with its edges reversed, leaving out names that are not its keys."""
    sources: dict[str, list[str]] = {name: [] for name in graph}
    for name, targets in graph.items():
        for target in targets:
            if target in sources:
                sources[target].append(name)
    return sources
