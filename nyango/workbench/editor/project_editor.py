"""A project that is open: its stage in hand, the edits that can be made, and its saving."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from typing import Any

from nyango.app.screens.dialogs import Choice
from nyango.engine.core.plugin import Pack
from nyango.engine.files.documents import flatten
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import reason_of
from nyango.engine.grid.plan import StagePlan
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.manifest.mod_file import Manifest
from nyango.engine.modding.manifest.models import MANIFEST
from nyango.engine.modding.manifest.versions import Requirement
from nyango.engine.replay.inputs import Inputs
from nyango.engine.replay.session import Session
from nyango.engine.view.drawables import Words, words
from nyango.workbench.editor import toml_edits
from nyango.workbench.editor.board import Board
from nyango.workbench.editor.clears import LONGEST_TICKS, Clears, Result
from nyango.workbench.editor.clipping import clipped
from nyango.workbench.editor.context import Context
from nyango.workbench.editor.excerpt import HOLDER, Excerpt, Playable
from nyango.workbench.editor.palette import Piece, pieces_of
from nyango.workbench.editor.project import TEXTS, ChangedOutside, Project, Spot, State, known_part
from nyango.workbench.editor.stage_check import StageCheck
from nyango.workbench.editor.toml_edits import Edit, put

LOOK_EVERY_MS = 1000
MOST_CHECKS = 256
TITLE_WIDTH = 115


class ProjectEditor:
    """Each edit is checked, becomes a step of the history, and is saved off the main thread."""

    def __init__(self, context: Context, project: Project) -> None:
        self.context, self.project = context, project
        self.clears = Clears(project.folder)
        self.trouble = ""
        """Why the latest edits are not in the mod's files: `outside`, `disk` or nothing."""
        self._checks: dict[str, StageCheck] = {}
        self._writer = ThreadPoolExecutor(1, "editor")
        self._saving: Future[None] | None = None
        self._unwatched_ms = 0.0
        self.check: StageCheck
        self._show(self.playable_at(project.state))

    @property
    def state(self) -> State:
        return self.project.state

    @property
    def plan(self) -> StagePlan:
        return self.playable.mode.stages[0]

    @property
    def installed(self) -> Mod | None:
        return self.context.launcher.catalogue.mods.get(self.project.id)

    def title(self, spot: Spot | None = None) -> Words:
        state = self.state._replace(spot=spot or self.state.spot)
        name = state.row.get("name") or f"place.{state.row.get('place', 'rooftops').lower()}"
        said = clipped(self.context.ui.say(Words(name)), TITLE_WIDTH)
        return words("editor.stage_title", number=state.spot.place + 1, name=said)

    def playable_at(self, state: State) -> Playable:
        """Loads a stage. One that is generated gets the board that the generator gives it."""
        mod = self.installed
        own = mod and (
            mod.kind == "code" or known_part(mod.rule_data(), Manifest).keys() - {"stage"}
        )
        try:
            playable = self.context.loader.load(Excerpt.of(state, mod if own else None))
            layout, drawn = playable.preview().layout, playable.mode.stages[0].board
        except BadInput as error:
            raise BadInput(error.problems[0].message, self.project.origin(state)) from None
        # The text has the pieces of a mechanic that is off, and the layout has not.
        return playable.with_board((Board.read(drawn) if drawn else Board.of(layout)).text)

    def check_of(self, playable: Playable) -> StageCheck:
        key = playable.excerpt.fingerprint()
        # The latest go last, and the oldest are forgotten.
        check = self._checks.pop(key, None) or StageCheck(
            playable, self.clears.of(playable.excerpt)
        )
        kept = [*self._checks.items()][-MOST_CHECKS:]
        self._checks = {name: each for name, each in kept if each.is_done} | {key: check}
        return check

    def go_to(self, spot: Spot) -> bool:
        return self._apply(self.state._replace(spot=spot))

    def draw(self, board: Board, piece: Piece | None = None) -> None:
        if board != self.board:
            state = self._with_stage(self.state, lambda row: put(row, "board", board.text))
            is_used = piece and piece.kind.glyph in board.text
            self._apply(self._requiring(state, [piece.mod] if piece and is_used else []))

    def edit(self, edit: Edit) -> None:
        self._apply(self._with_stage(self.state, edit))

    def arrange(self, order: Sequence[int | Mapping[str, Any]], place: int) -> None:
        """Rewrites the list that the stage in hand is in, and takes up the one at `place`."""
        self._apply(self._arranged(order, place))

    def add(self, stage: Excerpt) -> None:
        """Adds a stage after the one in hand."""
        place, order = self.state.spot.place + 1, self.order
        state = self._arranged([*order[:place], stage.row, *order[place:]], place)
        self._apply(self._requiring(state, stage.requires))

    @property
    def order(self) -> list[int]:
        return list(range(len(toml_edits.stages_of(self.state.files[self.state.spot.file]))))

    def require(self, mod_id: str, on: bool) -> None:
        kept = [each for each in self._required(self.state) if Requirement.parse(each).id != mod_id]
        state = self._with_manifest(self.state, "requires", kept)
        if on:
            self._apply(self._requiring(self.state, [mod_id]))
        elif self.context.attempt(partial(self._load_all, state)):  # Another stage may need it.
            self._apply(state)

    def rename(self, name: str) -> None:
        """Names the mod, and with it the card of a campaign that was named alike."""
        key, old = f"mode.{self.project.id}", self.project.name
        state = self._with_manifest(self.state, "name", name)
        for file in state.files.keys() & set(TEXTS):
            text = state.files[file]
            if flatten(dict(toml_edits.data_of(text))).get(key) == old:
                edit = partial(toml_edits.put_dotted, key=key, value=name or self.project.id)
                state = state.with_text(file, toml_edits.edited(text, edit))
        self._apply(state)

    def undo(self) -> None:
        self._travel(self.project.past, self.project.undo)

    def redo(self) -> None:
        self._travel(self.project.future, self.project.redo)

    def record(self, session: Session) -> None:
        """Keeps a try that has cleared the stage, if it is the best so far."""
        self.check.finish_replay()
        result = Result.of(session) if session.ticks <= LONGEST_TICKS else None
        if result and result.beats(self.check.best):
            self.clears.add(self.playable.excerpt, Inputs.of(session.tape.commands))
            self._checks.pop(self.playable.excerpt.fingerprint(), None)
            self.check = self.check_of(self.playable)
            self.save()

    def update(self, ms: float) -> None:
        self._unwatched_ms += ms
        if self._saving and self._saving.done():
            self._hear_of_save()
        elif not self._saving and self._unwatched_ms >= LOOK_EVERY_MS:
            self._unwatched_ms = 0
            if self.trouble == "disk":
                self.save()
            elif not self.trouble:
                # A file that is half typed is left alone, until it is whole or is in our way.
                with suppress(BadInput, OSError):
                    self._take_outside_changes()

    def save(self, overwrite: bool = False) -> None:
        def write() -> None:
            self.project.save(overwrite)
            self.clears.save()

        self._saving = self._writer.submit(write)

    def flush(self) -> bool:
        """Waits for the latest save, and returns whether the mod's files have every edit."""
        if self._saving:
            wait([self._saving])
            self._hear_of_save()
        return not self.trouble

    def close(self) -> None:
        self._writer.shutdown()

    def ways_to_settle(self) -> list[Choice]:
        """Returns what can be done about a file that has changed both here and outside."""
        return [
            (words("editor.outside.theirs"), self._take_theirs),
            (words("editor.outside.mine"), self._keep_mine),
        ]

    def _keep_mine(self) -> None:
        self.save(overwrite=True)
        self.flush()

    def _take_theirs(self) -> None:
        self.flush()
        if self.context.attempt(self._take_outside_changes):
            self.save()

    def _take_outside_changes(self) -> None:
        if changes := self.project.outside_changes():
            state = self.project.state_with(changes)
            self.context.rescan()
            playable = self.playable_at(state)
            self.project.accept(changes)
            self._checks.clear()
            self._show(playable)
            self.context.tell(words("editor.outside.loaded", file=next(iter(changes))))

    def _hear_of_save(self) -> None:
        assert self._saving
        error, before, self._saving = self._saving.exception(), self.trouble, None
        self.trouble = "outside" if isinstance(error, ChangedOutside) else "disk" if error else ""
        if isinstance(error, ChangedOutside):
            if before != self.trouble:
                message = words("editor.outside.message", file=str(error))
                self.context.ask(words("editor.outside.heading"), message, *self.ways_to_settle())
        elif error and not isinstance(error, OSError):
            raise error
        elif error and before != self.trouble:
            self.context.tell(words("editor.not_saved", reason=reason_of(error)))

    def _apply(self, state: State) -> bool:
        def apply() -> None:
            playable, is_edit = self.playable_at(state), state.files != self.state.files
            self.project.change(state)
            self._show(playable)
            if is_edit:
                self.save()

        return self.context.attempt(apply)

    def _travel(self, steps: Sequence[State], move: Callable[[], None]) -> None:
        def travel() -> None:
            playable = self.playable_at(steps[-1])
            move()
            self._show(playable)
            self.save()

        self.context.ui.audio.play("menu_back" if steps else "menu_deny")
        if steps:
            self.context.attempt(travel)

    def _show(self, playable: Playable) -> None:
        self.playable, self.check = playable, self.check_of(playable)
        self.board = Board.read(self.plan.board)
        self.pieces = pieces_of(playable.rules.without(self.plan.disable), self.context.mods.rules)
        own = [Pack(self.project.folder)] if self.installed else []
        self.library = self.context.library_for(playable.rules, *own)

    def _load_all(self, state: State) -> None:
        for spot in state.spots:
            self.playable_at(state._replace(spot=spot))

    def _arranged(self, order: Sequence[int | Mapping[str, Any]], place: int) -> State:
        file = self.state.spot.file
        state = self.state.with_text(file, toml_edits.with_stages(self.state.files[file], order))
        return state._replace(spot=Spot(file, place))

    def _requiring(self, state: State, mod_ids: Sequence[str]) -> State:
        required = self._required(state)
        had = {"", HOLDER, self.project.id, *(Requirement.parse(each).id for each in required)}
        more = [name for name in mod_ids if name not in had]
        return self._with_manifest(state, "requires", [*required, *more]) if more else state

    @staticmethod
    def _required(state: State) -> list[str]:
        return list(state.manifest.get("requires", ()))

    @staticmethod
    def _with_manifest(state: State, key: str, value: object) -> State:
        text = toml_edits.edited(state.files[MANIFEST], lambda table: put(table, key, value))
        return state.with_text(MANIFEST, text)

    @staticmethod
    def _with_stage(state: State, edit: Edit) -> State:
        file, place = state.spot
        return state.with_text(file, toml_edits.with_stage_edited(state.files[file], place, edit))
