"""The list of a mod's stages, in which they are chosen, added, copied and reordered."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from nyango.engine.core.faults import CONTAINED
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.workbench.editor.excerpt import Excerpt
from nyango.workbench.editor.judge import Judge, problem_of
from nyango.workbench.editor.project import Spot
from nyango.workbench.editor.screens.desk_menu import DeskMenu


class StagesScreen(DeskMenu):
    """It judges the stages one after another, and marks each as its verdict comes."""

    fills_page = True

    def heading(self) -> Words:
        return words("editor.button.stages")

    def on_open(self) -> None:
        self._judges: dict[Spot, Judge] = {}
        self._judged, self._judging = self.desk.state.files, self._judge_all()
        super().on_open()

    def update(self, ms: float) -> None:
        if self._judged != self.desk.state.files:
            self._judges, self._judged, self._judging = {}, self.desk.state.files, self._judge_all()
        if next(self._judging, False):
            self.refresh()
        super().update(ms)

    def rows(self) -> Sequence[Row]:
        desk = self.desk
        place, order = desk.state.spot.place, desk.order

        def shift(way: int) -> None:
            if 0 <= place + way < len(order):
                order.insert(place + way, order.pop(place))
                desk.arrange(order, place + way)

        def copy() -> None:
            desk.arrange([*order[: place + 1], *order[place:]], place + 1)

        def delete() -> None:
            desk.arrange([n for n in order if n != place], min(place, len(order) - 2))

        def row(name: str, icon: str, action: Callable[[], object] | None) -> Row:
            about = words(f"editor.{name}_about", stage=desk.title())
            return Row(words(f"editor.{name}"), action, icon=icon, about=about)

        position = row("order", "editor_icon.down", None)
        several = [
            position._replace(value=f"{place + 1}/{len(order)}", adjust=shift),
            row("delete", "editor_icon.erase", delete),
        ]
        return [
            row("add", "editor_icon.add", self.opener(partial(AddStageScreen, desk))),
            row("copy", "editor_icon.stages", copy),
            *several * (len(order) > 1),
            *map(self._stage_row, desk.state.spots),
        ]

    def _stage_row(self, spot: Spot) -> Row:
        def open_stage() -> None:
            if self.desk.go_to(spot):
                self.screens.pop()

        judge, is_in_hand = self._judges.get(spot), spot == self.desk.state.spot
        verdict = judge.headline if judge else words("editor.mark.thinking")
        return Row(
            self.desk.title(spot),
            open_stage,
            words("editor.in_hand") if is_in_hand else "",
            icon=judge.icon if judge else "editor_icon.thinking",
            about=words(
                "editor.listed",
                file=Path(spot.file).name,
                mark=verdict,
                par=judge.par if judge else "",
            ),
        )

    def _judge_all(self) -> Iterator[bool]:
        state = self.desk.state
        for spot in state.spots:
            try:
                judge = self.desk.judge_of(self.desk.playable_at(state._replace(spot=spot)))
            except CONTAINED as error:
                problem_of(error)  # Choosing the stage says what is wrong with it.
                continue
            while not judge.is_done:
                yield False
                judge.work()
            self._judges[spot] = judge
            yield True


class AddStageScreen(DeskMenu):
    width = 240

    def heading(self) -> Words:
        return words("editor.add")

    def rows(self) -> Sequence[Row]:
        def add(stage: Excerpt) -> None:
            self.screens.pop(2)
            self.desk.add(stage)

        return self.desk.studio.start_rows(add)
