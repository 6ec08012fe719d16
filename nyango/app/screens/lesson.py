"""The lesson: a few small rooms that cannot be lost, with a guide beside them."""

from collections.abc import Callable, Iterator, Sequence

from nyango.app.run_keeper import RunKeeper
from nyango.app.screen import Screen
from nyango.app.screens.menu import Menu
from nyango.app.screens.menu_picture import Postcard
from nyango.app.screens.naming import text_or
from nyango.app.screens.play import PlayScreen, PlayServices
from nyango.app.screens.skip_button import skip_button, skip_place
from nyango.app.stack import ScreenStack
from nyango.app.stage_view import hud
from nyango.app.teaching.guide import Advice, read_rooms
from nyango.app.toasts import bubble
from nyango.app.ui import Ui
from nyango.app.widgets.lettering import LINE, label
from nyango.engine.core.stage import Stage
from nyango.engine.core.time import ticks
from nyango.engine.grid.world import World
from nyango.engine.replay.session import Session
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import HINT
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Text, View, Words, words
from nyango.engine.view.menu import Row

RETRY_MS = 1300
NEXT_ROOM_MS = 1700
HURT_TICKS = ticks(3000)


class LessonScreen(PlayScreen):
    """Plays the rooms, and stores nothing of them. `then` is called once it has closed."""

    stored = False

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        services: PlayServices,
        session: Session,
        keeper: RunKeeper,
        options: Callable[[], Screen],
        then: Callable[[], None],
    ) -> None:
        super().__init__(ui, screens, services, session, keeper, fixed_seed=True)
        self._options, self._then = options, then
        self.run_library = ui.library_for(services.mods.rules)  # The look is the player's own.
        self.presenter.counting = "hud.lesson"
        self._rooms = read_rooms()
        self._advice: Advice | None = None
        self._astray_ms = 0.0

    @property
    def world(self) -> World:
        stage = self.session.stage
        assert isinstance(stage, World)
        return stage

    def begin_room(self, number: int) -> None:
        session = self.session
        self.supervisor.session = Session.start(
            session.rules, session.mode, session.run.seed, number
        )
        self._advice, self._astray_ms = None, 0
        self.presenter.effects.clear()
        self._steering.reset()
        self.screens.back_to(self)
        self.next_stage()

    def finish(self) -> None:
        self.leave()
        self._then()

    def save(self) -> None:
        pass

    def pause(self) -> None:
        self.ui.audio.play("pause")
        self.screens.push(LessonPauseScreen(self.ui, self.screens, self, self._options))

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        if phase == "down" and skip_place(self.ui.canvas).holds(x, y):
            self.ui.audio.play("menu_select")
            self.finish()
        else:
            super().on_pointer(phase, x, y)

    def view_of(self, stage: Stage, now: float) -> View:
        view = stage.view(now)
        return view._replace(hud=[item for item in view.hud if item.icons])  # It has no score.

    def layers(self) -> list[Layer]:
        if self.screens.top is not self:
            return self.picture(self._buttons())
        canvas, world = self.ui.canvas, self.world
        self.presenter.hovered, marks = self._hovered_button(), []
        if world.outcome == "playing" and self._advice:
            marks = [*self._advice.marks(world), *self._steering.marks(world, self.presenter)]
        front = list(skip_button(self.ui))
        if canvas.wide or not self.shows_banner():
            front += self._heading()
            if caption := self._caption():
                area = canvas.caption._replace(y=74 if canvas.wide else 59)
                front.append(bubble(self.ui.say(caption), area, 8 if canvas.wide else 3))
        return [*self.picture(self._buttons(), self._controls.input, marks), Layer(front)]

    def _caption(self) -> str | Words:
        world = self.world
        if world.outcome != "playing":
            return ""
        if self._astray_ms:
            return words("lesson.again")
        if world.harms and world.tick - world.cat.hit_at < HURT_TICKS:
            return words("lesson.hurt")
        if not self._advice:
            return ""
        said = self._advice.words(world)
        is_pointed = self.ui.device == "pointer"
        return text_or(self.ui.say, f"{said.key}_click", said) if is_pointed else said

    def _heading(self) -> Iterator[Drawable]:
        """Draws the room's name over a bar with a part for each room."""
        canvas, world, count = self.ui.canvas, self.world, len(self._rooms)
        plate = Rect(372, 100, 106, 30) if canvas.wide else Rect(84, 3, 102, 30)
        x = plate.centre[0]
        yield Panel("panel.bar", *plate)
        room = plate.width - 8
        yield from label(
            self.ui.say, world.subtitle, x, plate.y + 3, room, "yellow", align="centre"
        )
        for place in range(count):
            left, is_reached = x - 7 * count + 14 * place + 1, place < world.number
            yield Box(left, plate.y + 20, 12, 5, "lime" if is_reached else "ink")

    def _coach_play(self, ms: float) -> None:
        world = self.world
        if world.outcome != "playing":
            return
        if advice := self._rooms[world.number - 1].advice_for(world):
            self._advice, self._astray_ms = advice, 0
        elif self._astray_ms or not any(ball.busy for ball in world.tagged("rollable")):
            self._advice = None
            self._astray_ms += ms

    def _after_frame(self, ms: float) -> None:
        world, profile = self.world, self._keeper.profile
        if world.outcome == "playing":
            if self._astray_ms >= RETRY_MS:
                self.begin_room(world.number)
        elif self.ended_ms >= NEXT_ROOM_MS:
            profile.tips_seen.update(self._rooms[world.number - 1].tips)
            profile.remember()
            if world.number < len(self._rooms):
                self.begin_room(world.number + 1)
            else:
                self.screens.push(LessonEndScreen(self.ui, self.screens, self.finish))

    def _press(self, source: object, actions: list[str]) -> None:
        super()._press(source, [action for action in actions if action != HINT])

    def _buttons(self) -> list[hud.Button]:
        return [button for button in super()._buttons() if button.action != HINT]


class LessonPauseScreen(Menu):
    width = 220
    postcard = Postcard("nap", "ending_nyango")

    def __init__(
        self, ui: Ui, screens: ScreenStack, lesson: LessonScreen, options: Callable[[], Screen]
    ) -> None:
        super().__init__(ui, screens)
        self._lesson, self._options = lesson, options
        self.ui.audio.pause(True)

    def heading(self) -> Words:
        return words("pause.heading")

    def rows(self) -> Sequence[Row]:
        lesson = self._lesson
        return [
            Row(words("pause.resume"), self.screens.pop, icon="menu_icon.play"),
            Row(words("lesson.skip_all"), lesson.finish, icon="menu_icon.door"),
            Row(
                words("lesson.room_again"),
                lambda: lesson.begin_room(lesson.world.number),
                icon="menu_icon.again",
            ),
            Row(words("title.options"), self.opener(self._options), icon="menu_icon.gear"),
        ]


class LessonEndScreen(Menu):
    width = 220
    closable = False
    postcard = Postcard("cheer", "title_nyango")

    def __init__(self, ui: Ui, screens: ScreenStack, finish: Callable[[], None]) -> None:
        super().__init__(ui, screens)
        self._finish = finish

    def heading(self) -> Words:
        return words("lesson.done")

    def rows(self) -> Sequence[Row]:
        return [Row(words("lesson.go"), self._finish, icon="menu_icon.play")]

    def preface_height(self) -> int:
        return 8 * LINE

    def preface(self, area: Rect) -> Iterator[Drawable]:
        summary, x = words("lesson.summary"), area.centre[0]
        yield Text(summary, x, area.y + 4, "cream", align="centre", width=area.width, lines=7)
