"""Walks over who depends on whom. Each takes linear time, and none recurses."""

from collections.abc import Callable, Collection, Iterable, Mapping

Graph = Mapping[str, Collection[str]]


def reachable(starts: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    """The starts, and all that they lead to."""
    found = set(starts)
    pending = list(found)
    while pending:
        fresh = set(neighbours(pending.pop())) - found
        found |= fresh
        pending += fresh
    return found


def inverted(graph: Graph) -> dict[str, list[str]]:
    """Who points at each name. Names that are not keys of the graph are left out."""
    sources: dict[str, list[str]] = {name: [] for name in graph}
    for name, targets in graph.items():
        for target in targets:
            if target in sources:
                sources[target].append(name)
    return sources


def cycles(graph: Graph) -> dict[str, set[str]]:
    """For each name, those that it leads to and that lead back, itself included (Kosaraju)."""
    finished, seen = [], set()
    stack = [(name, False) for name in graph]
    while stack:
        name, is_leaving = stack.pop()
        if is_leaving:
            finished.append(name)
        elif name not in seen:
            seen.add(name)
            stack += [(name, True), *((target, False) for target in graph[name])]
    sources = inverted(graph)
    found: dict[str, set[str]] = {}

    def unplaced_sources(name: str) -> Iterable[str]:
        return (source for source in sources[name] if source not in found)

    for name in reversed(finished):
        if name not in found:
            cycle = reachable([name], unplaced_sources)
            found.update(dict.fromkeys(cycle, cycle))
    return found
