"""Decides which mods load, and in which order. It reads manifests alone."""

import heapq
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from nyango.engine.modding.built_in import VERSION, reserved_ids
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.graph import circles, inverted, reachable
from nyango.engine.modding.loading.problems import load_problem
from nyango.engine.modding.manifest.models import Requirement


class Wishes(NamedTuple):
    switches: Mapping[str, bool]
    """What the player wants on or off."""
    trusted: Collection[str]
    """The mods that may run code."""
    last: str = ""
    """A mod to load as late as can be: the chosen theme."""
    together: bool = True
    """Whether the mods must also get on with those that they do not require."""


class Selection:
    """`order` lists the mods to load, and `problems` says why each of the others cannot."""

    def __init__(self, mods: Mapping[str, Mod], wishes: Wishes, failed: Mapping[str, str]) -> None:
        self._mods, self._wishes = mods, wishes
        named = (name for name, on in wishes.switches.items() if on and name in mods)
        self._wanted = {name: mods[name] for name in sorted(reachable(named, self._brought_in))}
        self._needs = {name: _ids(mod.requires, self._wanted) for name, mod in self._wanted.items()}
        self._circles = circles(self._needs)
        self.problems: dict[str, str] = {}
        self._rule_out(lambda mod: mod.problem or failed.get(mod.id) or self._obstacle(mod))
        self._rule_out(self._cycle)
        if wishes.together:
            self._rule_out(self._clash)
        self.order = self._sorted()

    def _brought_in(self, name: str) -> Iterator[str]:
        """A requirement comes on by itself, unless it is outside code or was switched off."""
        for needed in _ids(self._mods[name].requires, self._mods):
            if not self._mods[needed].outside_code and needed not in self._wishes.switches:
                yield needed

    def _rule_out(self, problem_of: Callable[[Mod], str | None]) -> None:
        """Each mod that has a problem takes down those that require it."""
        for name, mod in self._wanted.items():
            if name not in self.problems and (problem := problem_of(mod)):
                self.problems[name] = problem
        dependents, pending = inverted(self._needs), list(self.problems)
        while pending:
            fallen = pending.pop()
            for name in dependents[fallen]:
                if name not in self.problems:
                    self.problems[name] = load_problem("obstacle.fallen", mod=fallen)
                    pending.append(name)

    def _obstacle(self, mod: Mod) -> str | None:
        if mod.outside_code and mod.id not in self._wishes.trusted:
            return load_problem("obstacle.untrusted", mod=mod.id)
        unmet = (problem for needed in mod.requires if (problem := self._unmet(needed)))
        return next(unmet, None)

    def _unmet(self, needed: Requirement) -> str | None:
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

    def _cycle(self, mod: Mod) -> str | None:
        partners = self._needs[mod.id] & self._circles[mod.id]
        return load_problem("obstacle.cycle", mod=min(partners)) if partners else None

    def _clash(self, mod: Mod) -> str | None:
        for wish in mod.optional:
            if (version := self._version_on(wish.id)) and not wish.accepts(version):
                return load_problem("obstacle.optional", needed=wish, version=version, mod=wish.id)
        for rival in mod.conflicts:
            version = self._version_on(rival.id)
            if version and rival.id != mod.id and rival.accepts(version):
                return load_problem("obstacle.conflict", mod=rival)
        return None

    def _version_on(self, name: str) -> str | None:
        if name in reserved_ids():
            return VERSION if self._wishes.switches.get(name, True) else None
        is_on = name in self._wanted and name not in self.problems
        return self._wanted[name].version if is_on else None

    def _sorted(self) -> list[Mod]:
        """Each after what it requires and, cycles aside, what is optional; otherwise by id."""
        sound = {name: mod for name, mod in self._wanted.items() if name not in self.problems}
        named = {name: _ids(mod.requires + mod.optional, sound) for name, mod in sound.items()}
        circle = circles(named)
        waits = {
            name: self._needs[name] | {other for other in others if other not in circle[name]}
            for name, others in named.items()
        }
        followers, last = inverted(waits), self._wishes.last
        ready = sorted((name == last, name) for name, earlier in waits.items() if not earlier)
        order = []
        while ready:
            _, name = heapq.heappop(ready)
            order.append(sound[name])
            for follower in followers[name]:
                waits[follower].remove(name)
                if not waits[follower]:
                    heapq.heappush(ready, (follower == last, follower))
        return order


def _ids(requirements: Iterable[Requirement], among: Collection[str]) -> set[str]:
    return {each.id for each in requirements if each.id in among}
