"""The list of a mod's stages, in which they are chosen, added, copied and reordered."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from nyango.engine.core.faults import CONTAINED
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.workbench.editor.excerpt import Excerpt
from nyango.workbench.editor.project import Spot
from nyango.workbench.editor.screens.project_menu import ProjectMenu
from nyango.workbench.editor.stage_check import StageCheck, problem_of


class StagesScreen(ProjectMenu):
    """It checks the stages one after another, and marks each as its verdict comes."""

    fills_page = True

    def heading(self) -> Words:
        return words("editor.button.stages")

    def on_open(self) -> None:
        self._check_again()
        super().on_open()

    def update(self, ms: float) -> None:
        if self._checked != self.editor.state.files:
            self._check_again()
        if next(self._checking, False):
            self.refresh()
        super().update(ms)

    def rows(self) -> Sequence[Row]:
        editor = self.editor
        place, order = editor.state.spot.place, editor.order

        def shift(way: int) -> None:
            if 0 <= place + way < len(order):
                order.insert(place + way, order.pop(place))
                editor.arrange(order, place + way)

        def copy() -> None:
            editor.arrange([*order[: place + 1], *order[place:]], place + 1)

        def delete() -> None:
            editor.arrange([n for n in order if n != place], min(place, len(order) - 2))

        def row(name: str, icon: str, action: Callable[[], object] | None) -> Row:
            about = words(f"editor.{name}_about", stage=editor.title())
            return Row(words(f"editor.{name}"), action, icon=icon, about=about)

        position = row("order", "editor_icon.down", None)
        several = [
            position._replace(value=f"{place + 1}/{len(order)}", adjust=shift),
            row("delete", "editor_icon.erase", delete),
        ]
        return [
            row("add", "editor_icon.add", self.opener(partial(AddStageScreen, editor))),
            row("copy", "editor_icon.stages", copy),
            *several * (len(order) > 1),
            *map(self._stage_row, editor.state.spots),
        ]

    def _stage_row(self, spot: Spot) -> Row:
        def open_stage() -> None:
            if self.editor.go_to(spot):
                self.screens.pop()

        check, is_in_hand = self._checks.get(spot), spot == self.editor.state.spot
        verdict = check.headline if check else words("editor.mark.thinking")
        return Row(
            self.editor.title(spot),
            open_stage,
            words("editor.in_hand") if is_in_hand else "",
            icon=check.icon if check else "editor_icon.thinking",
            about=words(
                "editor.listed",
                file=Path(spot.file).name,
                mark=verdict,
                par=check.par if check else "",
            ),
        )

    def _check_again(self) -> None:
        self._checks: dict[Spot, StageCheck] = {}
        self._checked, self._checking = self.editor.state.files, self._check_all()

    def _check_all(self) -> Iterator[bool]:
        state = self.editor.state
        for spot in state.spots:
            try:
                check = self.editor.check_of(self.editor.playable_at(state._replace(spot=spot)))
            except CONTAINED as error:
                problem_of(error)  # Choosing the stage says what is wrong with it.
                continue
            while not check.is_done:
                yield False
                check.work()
            self._checks[spot] = check
            yield True


class AddStageScreen(ProjectMenu):
    width = 240

    def heading(self) -> Words:
        return words("editor.add")

    def rows(self) -> Sequence[Row]:
        def add(stage: Excerpt) -> None:
            self.screens.pop(2)
            self.editor.add(stage)

        return self.editor.context.start_rows(add)
