"""Reasons why a valid mod cannot load. Their words are in the game's text files."""

from functools import cache

from nyango.engine.assets.library import Library
from nyango.engine.core.plugin import Pack
from nyango.engine.files.folders import shipped
from nyango.engine.files.messages import current_language
from nyango.engine.view.drawables import Words, words


class Unplayable(Exception):
    """A recording or a share code cannot be played. `reason` is for the player."""

    def __init__(self, reason: Words) -> None:
        super().__init__(reason.key)
        self.reason = reason


class _LoadProblem(str):
    words: Words

    def __str__(self) -> str:
        return load_problem(self.words.key, **dict(self.words.values))


def load_problem(key: str, **values: object) -> str:
    """Returns a problem that follows the language. `in_words` gets its text key back."""
    said = words(key, **values)
    made = _LoadProblem(in_text(said))
    made.words = said
    return made


def in_words(problem: str) -> str | Words:
    return problem.words if isinstance(problem, _LoadProblem) else problem


def in_text(said: Words) -> str:
    return _library().translator(current_language())(said)


@cache
def _library() -> Library:
    return Library([Pack(shipped("assets"))])
