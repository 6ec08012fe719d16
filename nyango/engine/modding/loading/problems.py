"""Reasons why a valid mod cannot load. The player can fix these, so they are translated."""

from functools import cache

from nyango.engine.assets.library import Library
from nyango.engine.assets.text import Translator
from nyango.engine.core.plugin import Pack
from nyango.engine.files.folders import shipped
from nyango.engine.view.drawables import Words, words


class Unplayable(Exception):
    """A recording or a share code cannot be played. `reason` is for the player."""

    def __init__(self, reason: Words) -> None:
        super().__init__(reason.key)
        self.reason = reason


class _LoadProblem(str):
    words: Words


def load_problem(key: str, **values: object) -> str:
    """Returns a problem in English, from which `in_words` can get the text key back."""
    said = words(key, **values)
    made = _LoadProblem(in_english(said))
    made.words = said
    return made


def in_words(problem: str) -> str | Words:
    return problem.words if isinstance(problem, _LoadProblem) else problem


def in_english(said: Words) -> str:
    return _english()(said)


@cache
def _english() -> Translator:
    return Library([Pack(shipped("assets"))]).translator("en")
