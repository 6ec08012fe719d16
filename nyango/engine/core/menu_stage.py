"""A stage that is a menu, such as a shop or a choice of paths."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Self

import attrs

from nyango.engine.core.command import IDLE, Command
from nyango.engine.core.plugin import owner_of
from nyango.engine.core.random import Random, derive_seed
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Goal, Player, Run, Skill, Stage
from nyango.engine.core.state import TRANSIENT
from nyango.engine.core.time import ticks
from nyango.engine.core.type_checks import conforms, wrong_return
from nyango.engine.files.messages import tr
from nyango.engine.view.drawables import HudItem, View, Words, words

FOCUS, CHOOSE = "menu_focus", "menu_choose"
"""Each comes in `Command.pressed`, followed by a choice's id."""
BOT_PAUSE = ticks(400)
BOT_PATIENCE = 50 * BOT_PAUSE
"""After this the bot leaves, or it would take a free choice for ever."""


class Choice(NamedTuple):
    """One row or card of a `MenuStage`."""

    id: str
    """Recordings store it, so keep it from one version of the mod to the next."""
    label: str | Words
    action: Callable[[Any], object] | None = None
    """Called with the `MenuStage` when the player takes this choice."""
    value: str | Words = ""
    """Shown beside the label, such as a price."""
    about: str | Words = ""
    icon: str = ""
    enabled: bool = True
    """Without it, the choice is dimmed and cannot be taken."""
    stays: bool = False
    """Whether the menu stays open afterwards, as a shop's does."""
    worth: float = 0
    """The bot takes the choice that is worth most. It takes one that `stays` only above 0."""
    badges: tuple[str, ...] = ()
    """Up to four more icons, shown small beside a card's own."""


LEAVE = Choice("leave", words("tally.next"))


@attrs.define(eq=False, kw_only=True)
class MenuStage(Stage):
    """A stage of rows or cards, for keys, pad and pointer. The player's choices are recorded.

    While no choice that closes it is enabled, it gets the choice `leave`, labelled Next.
    """

    has_tally = False

    id: str
    """Its heading is the text `stage.ID`."""
    choices: Callable[["MenuStage"], Iterable[Choice]] = attrs.field(metadata=TRANSIENT)
    """Called as it opens and after each choice."""
    text: str | Words = attrs.field(default="", metadata=TRANSIENT)
    """A line or two under the heading."""
    cards: bool = False
    """Whether the choices are shown as cards, and not as rows."""
    columns: int = attrs.field(default=0, metadata=TRANSIENT)
    """With any, the choices are small tiles: so many to a row, or half where that is too wide."""
    scene: str = "bonus"
    music: str = "bonus"
    hud: Sequence[HudItem] | None = attrs.field(default=None, metadata=TRANSIENT)
    """What the HUD shows in place of the score. `choices` may set it, and `text`."""
    offered: Sequence[Choice] = attrs.field(default=(), metadata=TRANSIENT)
    """What `choices` last returned."""
    focus: int = 0
    """The place of the choice that has the cursor."""

    @classmethod
    def of(
        cls,
        run: Run,
        id: str,
        choices: Callable[["MenuStage"], Iterable[Choice]],
        *,
        text: str | Words = "",
        cards: bool = False,
        columns: int = 0,
        scene: str = "bonus",
        music: str = "bonus",
    ) -> Self:
        """Returns a menu for the place that the run has reached."""
        menu = cls(
            rules=run.rules,
            seed=derive_seed(run.seed, run.stage, id),
            run=run,
            number=run.stage,
            values=run.rules.values(run.stage),
            id=id,
            choices=choices,
            text=text,
            cards=cards,
            columns=columns,
            scene=scene,
            music=music,
        )
        menu._offer()
        return menu

    @property
    def title(self) -> str | Words:
        return words(f"stage.{self.id}")

    def update(self, command: Command) -> None:
        if len(command.pressed) != 2 or command.pressed[0] not in (FOCUS, CHOOSE):
            return
        verb, wanted = command.pressed
        for place, choice in enumerate(self.offered):
            if choice.id == wanted:
                self.focus = place
                if verb == FOCUS:
                    self.sound("menu_move")
                else:
                    self._take(choice)
                return

    def view(self, now: float) -> View:
        hud = [HudItem("centre", text=f"{self.run.score:06}")] if self.hud is None else self.hud
        return View((256, 256), (), hud=hud, scene=self.scene, music=self.music)

    def hashed_state(self) -> object:
        # Recordings store its hash, so it must never change.
        return self.focus, [choice.enabled for choice in self.offered]

    def bot(self, skill: Skill, goal: Goal, seed: int) -> Player:
        random = Random(derive_seed(seed, self.seed))

        def play(_: Stage) -> Command:
            if (self.tick + 1) % BOT_PAUSE:
                return IDLE
            enabled = [choice for choice in self.offered if choice.enabled]
            if skill == "random" or goal == "blind":
                return Command(pressed=(CHOOSE, random.choice(enabled).id))
            patient = self.tick < BOT_PATIENCE
            wanted = (each for each in enabled if not each.stays or (patient and each.worth > 0))
            return Command(pressed=(CHOOSE, max(wanted, key=lambda each: each.worth).id))

        return play

    def switch_rules(self, rules: Rules) -> None:
        super().switch_rules(rules)
        if self.outcome != "playing":
            return
        if owner_of(self.choices) in ("", *rules.plugins):
            self._offer()
        else:
            self.outcome = "cleared"

    def _take(self, choice: Choice) -> None:
        self.sound("menu_select" if choice.enabled else "menu_deny")
        if not choice.enabled:
            return
        if choice.action:
            choice.action(self)
        if self.outcome == "playing" and not choice.stays:
            self.outcome = "cleared"
        elif self.outcome == "playing":
            self._offer()

    def _offer(self) -> None:
        offered: Any = self.choices(self)
        offered = list(offered) if isinstance(offered, Iterator) else offered
        if not conforms(offered, list[Choice]) or len({c.id for c in offered}) < len(offered):
            wanted = tr("a list of Choice, each with an id of its own")
            raise wrong_return(owner_of(self.choices), self.choices, offered, wanted)
        can_leave = any(choice.enabled and not choice.stays for choice in offered)
        self.offered = offered if can_leave else [*(c for c in offered if c.id != LEAVE.id), LEAVE]
        self.focus = min(self.focus, len(self.offered) - 1)
