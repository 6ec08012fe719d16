"""Decides which mods load, and in which order. It reads manifests alone."""

import heapq
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from nyango.engine.core.graph import Graph, inverted, reachable
from nyango.engine.modding.built_in import VERSION, reserved_ids
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.problems import load_problem
from nyango.engine.modding.manifest.versions import Requirement


class LoadRequest(NamedTuple):
    """What the player has asked to load."""

    switches: Mapping[str, bool]
    """What the player wants on or off."""
    trusted: Collection[str]
    """The mods that may run code."""
    last: str = ""
    """A mod to load as late as can be: the chosen theme."""
    together: bool = True
    """Whether the mods are also checked against each other, for `optional` and `conflicts`."""


class Selection:
    """The mods to load, in `order`, and in `problems` why each of the others cannot."""

    def __init__(
        self, mods: Mapping[str, Mod], request: LoadRequest, failed: Mapping[str, str]
    ) -> None:
        self._mods, self._request = mods, request
        named = (name for name, on in request.switches.items() if on and name in mods)
        self._wanted = {name: mods[name] for name in sorted(reachable(named, self._implied))}
        self._needs = {name: _ids(mod.requires, self._wanted) for name, mod in self._wanted.items()}
        self.problems: dict[str, str] = {}
        self._rule_out(
            lambda mod: mod.problem or failed.get(mod.id) or self._requirement_problem(mod)
        )
        self._rule_out(self._cycle_problem)
        if request.together:
            self._rule_out(self._conflict_problem)
        self.order = self._sorted()

    def _implied(self, name: str) -> Iterator[str]:
        """Yields the requirements that come on by themselves: not outside code, nor any off."""
        for needed in _ids(self._mods[name].requires, self._mods):
            if not self._mods[needed].outside_code and needed not in self._request.switches:
                yield needed

    def _rule_out(self, problem_of: Callable[[Mod], str | None]) -> None:
        """Records each mod's problem, and rules out the mods that require it."""
        for name, mod in self._wanted.items():
            if name not in self.problems and (problem := problem_of(mod)):
                self.problems[name] = problem
        dependents, pending = inverted(self._needs), list(self.problems)
        while pending:
            failed_id = pending.pop()
            for name in dependents[failed_id]:
                if name not in self.problems:
                    self.problems[name] = load_problem("obstacle.fallen", mod=failed_id)
                    pending.append(name)

    def _requirement_problem(self, mod: Mod) -> str | None:
        if mod.outside_code and mod.id not in self._request.trusted:
            return load_problem("obstacle.untrusted", mod=mod.id)
        unmet = (problem for needed in mod.requires if (problem := self._unmet_requirement(needed)))
        return next(unmet, None)

    def _unmet_requirement(self, needed: Requirement) -> str | None:
        if needed.id in reserved_ids():
            fits = needed.accepts(VERSION)
            return None if fits else load_problem("obstacle.game", needed=needed, version=VERSION)
        if (other := self._mods.get(needed.id)) is None:
            return load_problem("obstacle.missing", needed=needed, mod=needed.id)
        if other.problem:
            return load_problem("obstacle.fallen", mod=other.id)
        if not needed.accepts(other.version):
            key = "obstacle.too_new" if needed.is_behind(other.version) else "obstacle.too_old"
            return load_problem(key, needed=needed, version=other.version, mod=other.id)
        if needed.id not in self._wanted:
            return load_problem(
                "obstacle.code" if other.outside_code else "obstacle.off", mod=other.id
            )
        return None

    def _cycle_problem(self, mod: Mod) -> str | None:
        partners = _in_cycle(mod.id, self._needs[mod.id], self._needs)
        return load_problem("obstacle.cycle", mod=min(partners)) if partners else None

    def _conflict_problem(self, mod: Mod) -> str | None:
        for optional in mod.optional:
            if (version := self._version_on(optional.id)) and not optional.accepts(version):
                return load_problem(
                    "obstacle.optional", needed=optional, version=version, mod=optional.id
                )
        for rival in mod.conflicts:
            version = self._version_on(rival.id)
            if version and rival.id != mod.id and rival.accepts(version):
                return load_problem("obstacle.conflict", mod=rival)
        return None

    def _version_on(self, name: str) -> str | None:
        if name in reserved_ids():
            return VERSION if self._request.switches.get(name, True) else None
        is_on = name in self._wanted and name not in self.problems
        return self._wanted[name].version if is_on else None

    def _sorted(self) -> list[Mod]:
        """Returns the mods by id, each after its requirements and, cycles aside, optionals."""
        loadable = {name: mod for name, mod in self._wanted.items() if name not in self.problems}
        named = {
            name: _ids(mod.requires + mod.optional, loadable) for name, mod in loadable.items()
        }
        waits = {
            name: others - _in_cycle(name, others - self._needs[name], named)
            for name, others in named.items()
        }
        followers, last = inverted(waits), self._request.last
        ready = sorted((name == last, name) for name, earlier in waits.items() if not earlier)
        order = []
        while ready:
            _, name = heapq.heappop(ready)
            order.append(loadable[name])
            for follower in followers[name]:
                waits[follower].remove(name)
                if not waits[follower]:
                    heapq.heappush(ready, (follower == last, follower))
        return order


def _in_cycle(name: str, others: Iterable[str], graph: Graph) -> set[str]:
    """Returns those of `others` that lead back to `name`."""
    return {other for other in others if name in reachable([other], graph.__getitem__)}


def _ids(requirements: Iterable[Requirement], among: Collection[str]) -> set[str]:
    return {each.id for each in requirements if each.id in among}
