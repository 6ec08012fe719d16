"""Flies the shell, and lets go at the moment and with the pull that score best."""

from math import sqrt

from nyango import TICKS_PER_SECOND, Command, Pointer, Random

from ..input.layout import CARD_WIDTH, hand_slots
from ..night_state import NightState
from ..rules.flight import GROUND, Pull, Shell
from .gestures import ANCHOR, Gesture, pulled, tap, wait
from .planner import Planner
from .skills import SkillLevel

APEX = 165
DANGER = GROUND - 90
PRETTY = 300
"""Given the choice, it bursts above this line, where there is room for the sparks."""
LOOK_EVERY = 8
"""The ticks between the moments that it weighs."""
LONGEST_WAIT = 600
SHOT_MEASURES = {"altitude", "falling", "pull", "sideways", "climb"}


class ShowPlayer:
    def __init__(self, night: NightState, skill: SkillLevel, random: Random) -> None:
        self._night, self._skill, self._random = night, skill, random
        self._planner = Planner(night.show, skill.foresight)

    def play(self) -> Gesture:
        night, show, shell = self._night, self._night.show, self._night.shell
        while not show.over:
            if not show.hand:
                yield Command()
            elif not shell.flying:
                yield from wait(self._skill.pause)
                yield Command(pointer=ANCHOR)
                yield from [pulled(self._lift(shell))] * self._skill.pause
                yield Command()
            elif (place := self._planner.best_place()) is not None:
                yield from self._play(place)
            elif night.teaches and night.flights == 1:  # The shell would wait for ever.
                yield from self._play(0)
            else:
                while shell.flying:
                    yield Command()

    def _play(self, place: int) -> Gesture:
        show, shell = self._night.show, self._night.shell
        if place != self._night.show_input.selected:
            # Its right edge is in sight, however the cards overlap.
            slot = hand_slots(len(show.hand))[place]
            yield from tap(Pointer(slot.x + CARD_WIDTH, slot.centre.y))
        yield Command(pointer=ANCHOR)
        if shell.flying:
            delay, pull = self._best_moment(place)
            yield from [pulled(pull)] * delay
        yield Command()

    def _best_moment(self, place: int) -> tuple[int, Pull]:
        """Returns how many ticks to hold a pull for, and that pull."""
        show, moments = self._night.show, self._moments()
        condition = show.card_pool.conditions[show.hand[place].condition]
        measures = SHOT_MEASURES & {condition.measure, *(each.measure for each in show.modifiers)}
        is_asked = bool(show.request and show.request.place)
        if not (self._random.chance(self._skill.timing) and (measures or is_asked)):
            delay, shell = next((each for each in moments if each[1].y < PRETTY), moments[0])
            return delay, self._lift(shell)

        def worth(option: tuple[int, Shell, Pull]) -> tuple[float, bool]:
            _, shell, pull = option
            shot, after = shell.shot(pull, show.settings), show.copy()
            met = after.holds(after.hand[place], shot)
            after.play(place, shot)
            # Results such as a draw score nothing at once.
            return (after.score - show.score + 1) * (1 + met), shell.y < PRETTY

        options = [(n, at, pull) for n, at in moments for pull in self._pulls(at, measures)]
        delay, _, pull = max(options, key=worth)
        return delay, pull

    def _moments(self) -> list[tuple[int, Shell]]:
        """Returns where the shell will be, from when it can react until it is about to land."""
        now, gravity = self._night.shell, self._night.show.settings.gravity
        moments: list[tuple[int, Shell]] = []
        for delay in (1, *range(self._skill.pause, LONGEST_WAIT, LOOK_EVERY)):
            time = delay / TICKS_PER_SECOND
            y, vy = now.y + (now.vy + gravity * time / 2) * time, now.vy + gravity * time
            if moments and vy > 0 and y > DANGER:
                break
            moments.append((delay, Shell(now.x + now.vx * time, y, now.vx, vy, True)))
        return moments[1:] or moments

    def _pulls(self, shell: Shell, measures: set[str]) -> list[Pull]:
        """Returns the usual pull, and those that a condition or a tool may pay more for."""
        full, lift = self._night.show.settings.full_pull, self._lift(shell)
        side = -1 if shell.vx > 0 else 1
        pulls = [lift]
        if "pull" in measures:
            pulls.append(Pull(side * sqrt(max(0.0, (full + 3) ** 2 - lift.y**2)), lift.y))
            pulls += [Pull(0, -0.48 * full)] * (shell.y < PRETTY)
        if "sideways" in measures and shell.y < PRETTY:
            pulls.append(Pull(side * 0.95 * full, -0.42 * full))
        return pulls

    def _lift(self, shell: Shell) -> Pull:
        """Returns a pull whose arc tops out high in the screen, or where the crowd has asked."""
        show = self._night.show
        settings, place = show.settings, show.request and show.request.place
        top_speed = shell.top_speed(settings)
        rise = max(shell.y - (place.y if place else APEX), 15)
        up = min(top_speed, sqrt(2 * settings.gravity * rise))
        across = (
            (place.x - shell.x) * settings.gravity / up if place else -30 if shell.vx > 0 else 30
        )
        room = sqrt(max(top_speed**2 - up**2, 400))
        scale = settings.full_pull / top_speed
        return Pull(
            min(max(across, -room), room) * scale, -max(up * scale, settings.least_pull + 3)
        )
