"""Decides which mods load, and in which order. It reads manifests alone."""

import heapq
from collections.abc import Collection, Mapping

from nyango.engine.modding.built_in import VERSION
from nyango.engine.modding.mod import Mod


class Selection:
    """`switches` says what the player wants on or off. `trusted` mods may run code.

    `order` lists the mods to load, and `problems` says why each of the others cannot.
    """

    def __init__(
        self,
        mods: Mapping[str, Mod],
        built_in: Collection[str],
        switches: Mapping[str, bool],
        trusted: Collection[str],
        failed: Mapping[str, str],
        last: str = "",
    ) -> None:
        self._mods, self._built_in = mods, built_in
        self._switches, self._trusted = switches, trusted
        self.wanted = self._with_requirements()
        self.problems: dict[str, str] = {}
        for name, mod in self.wanted.items():
            if problem := mod.problem or failed.get(name) or self._obstacle(mod):
                self.problems[name] = problem
        self._take_down_dependents()
        for name, mod in self.wanted.items():
            if name not in self.problems and (problem := self._conflict(mod)):
                self.problems[name] = problem
        self._take_down_dependents()
        self.order = self._sorted(last)

    def _with_requirements(self) -> dict[str, Mod]:
        """A requirement comes on by itself, unless it is outside code or was switched off."""
        pending = [name for name, on in self._switches.items() if on and name in self._mods]
        wanted = set(pending)
        while pending:
            for requirement in self._mods[pending.pop()].requires:
                needed = self._mods.get(name := requirement.id)
                if (
                    needed
                    and not needed.outside_code
                    and name not in wanted
                    and name not in self._switches
                ):
                    wanted.add(name)
                    pending.append(name)
        return {name: self._mods[name] for name in sorted(wanted)}

    def _obstacle(self, mod: Mod) -> str | None:
        if mod.id in self._built_in:
            return f"its id {mod.id!r} is the game's own; give it another"
        if mod.outside_code and mod.id not in self._trusted:
            return f"it has code that you have not agreed to run; run `nyango mods enable {mod.id}`"
        for needed in mod.requires:
            other = self._mods.get(needed.id)
            if needed.id in self._built_in:
                if not needed.accepts(VERSION):
                    return f"it needs {needed}, and the game is {VERSION}; update the game"
            elif other is None:
                return f"it needs {needed}, which is not installed; install that"
            elif other.problem:
                return _fallen(needed.id)
            elif not needed.accepts(other.version):
                return f"it needs {needed}, and {other.version} is installed; update {other.id}"
            elif needed.id not in self.wanted:
                reason = "has code" if other.outside_code else "is switched off"
                return f"it needs {other.id}, which {reason}; enable {other.id} too"
        for wish in mod.optional:
            other = self.wanted.get(wish.id)
            if other and not other.problem and not wish.accepts(other.version):
                return f"it works with {wish}, and {other.version} is on; update or disable that"
        return None

    def _conflict(self, mod: Mod) -> str | None:
        for rival in mod.conflicts:
            other = self.wanted.get(rival.id)
            if rival.id in self._built_in:
                clashes = self._switches.get(rival.id, True) and rival.accepts(VERSION)
            else:
                active = other and other is not mod and other.id not in self.problems
                clashes = bool(other and active and rival.accepts(other.version))
            if clashes:
                return f"it conflicts with {rival}; disable one of the two"
        return None

    def _take_down_dependents(self) -> None:
        dependents: dict[str, list[str]] = {}
        for name, mod in self.wanted.items():
            for needed in mod.requires:
                dependents.setdefault(needed.id, []).append(name)
        pending = [name for name in self.problems if name not in self._built_in]
        while pending:
            fallen = pending.pop()
            for name in dependents.get(fallen, ()):
                if name not in self.problems:
                    self.problems[name] = _fallen(fallen)
                    pending.append(name)

    def _sorted(self, last: str) -> list[Mod]:
        """Each after what it requires and, cycles aside, what it wishes for; otherwise by id."""
        sound = {name: mod for name, mod in self.wanted.items() if name not in self.problems}
        hard = {name: {r.id for r in mod.requires if r.id in sound} for name, mod in sound.items()}
        waits = {
            name: hard[name] | {r.id for r in mod.optional if r.id in sound and r.id != name}
            for name, mod in sound.items()
        }
        followers: dict[str, list[str]] = {name: [] for name in sound}
        for name, earlier in waits.items():
            for other in earlier:
                followers[other].append(name)
        ready = sorted((name == last, name) for name, earlier in waits.items() if not earlier)
        order: list[Mod] = []
        while waits:
            if ready:
                _, name = heapq.heappop(ready)
            elif free := [name for name in waits if not hard[name] & waits[name]]:
                name = next((name for name in free if _in_cycle(name, waits)), free[0])
            else:
                break
            del waits[name]
            order.append(sound[name])
            for follower in followers[name]:
                if follower in waits:
                    waits[follower].remove(name)
                    if not waits[follower]:
                        heapq.heappush(ready, (follower == last, follower))
        for name in waits:
            circle = ", ".join(sorted(hard[name] & waits[name]))
            self.problems[name] = (
                f"it needs {circle}, whose requirements go round in a cycle; make one `optional`"
            )
        return order


def _fallen(needed: str) -> str:
    return f"it needs {needed}, which cannot load; mend or update that first"


def _in_cycle(start: str, waits: Mapping[str, set[str]]) -> bool:
    seen, pending = set(), list(waits[start])
    while pending:
        if (name := pending.pop()) not in seen:
            seen.add(name)
            pending += waits[name]
    return start in seen
