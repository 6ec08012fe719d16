"""Translates errors and the command line's output, which are written in English in the source."""

import errno
import json
import re
from collections.abc import Callable, Iterable
from functools import cache, partial

from nyango.engine.files.folders import shipped

_language = "en"


class Message(str):
    """Text in the language that was set when it was made. `str()` says it in today's.

    So a problem that is kept follows a change of language, if it is passed on whole: as a value
    of `tr` or `joined`, or as an exception's message. An f-string or a slice fixes its language.
    """

    say: Callable[[], str]

    def __str__(self) -> "Message":
        return _message(self.say)


def set_language(code: str) -> None:
    global _language
    _language = code


def current_language() -> str:
    return _language


def tr(template: str, /, **values: object) -> str:
    """Returns a message, with each value as text in its `{placeholder}`.

    The template is a literal, and has an entry under `messages` in `assets/messages/ja.json`.
    """
    return _message(partial(_filled, template, {name: str(v) for name, v in values.items()}))


def translated(english: str, *, ja: str) -> str:
    """Returns an error's message or advice, which is shown in the player's language.

    It is for `BadInput`, a `Table`'s check and a `Guarantee`. Never keep it in state; the text of
    play is `words`.
    """
    return _message(partial(_either, english, ja))


def joined(separator: str, parts: Iterable[object]) -> str:
    """Joins messages as `str.join` does, so that they still follow the language."""
    return _message(partial(_joined, separator, [str(part) for part in parts]))


def clipped(text: str, most: int) -> str:
    """Cuts text to `most` letters. A message that is short enough still follows the language."""
    return text if len(text) <= most else text[:most]


def recognised(text: object) -> str:
    """Returns a library's message or a term, translated if the catalogue has it as `recognised`."""
    said = str(text)
    return said if isinstance(said, Message) else _message(partial(_looked_up, said))


def reason_of(error: BaseException) -> str:
    """Returns why an operation on a file failed, without the file's name."""
    reason = getattr(error, "strerror", None) or str(error)
    if isinstance(reason, Message) or not isinstance(error, OSError):
        return recognised(reason)
    return _message(partial(_os_reason, errno.errorcode.get(error.errno or 0, ""), reason))


def _message(say: Callable[[], str]) -> Message:
    message = Message(say())
    message.say = say
    return message


@cache
def _catalogue() -> dict[str, dict[str, str]]:
    """Returns each part of the Japanese by its English. JSON loads many times faster than TOML."""
    parts = json.loads((shipped("assets") / "messages" / "ja.json").read_bytes())
    return {
        part: {english: text for group in groups.values() for english, text in group.items()}
        for part, groups in parts.items()
    }


def _either(english: str, japanese: str) -> str:
    return japanese if _language == "ja" else english


def _filled(template: str, values: dict[str, str]) -> str:
    if _language == "ja":
        template = _catalogue()["messages"].get(template, template)
    return template.format_map({name: str(value) for name, value in values.items()})


def _joined(separator: str, parts: list[str]) -> str:
    return separator.join(map(str, parts))


def _looked_up(text: str) -> str:
    for pattern, japanese in _patterns() if _language == "ja" else ():
        if match := pattern.fullmatch(text):
            values = match.groupdict()
            if "problem" in values:
                values["problem"] = _looked_up(values["problem"])
            return japanese.format_map(values)
    return text


@cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    """Returns what `recognised` tries in turn. A `{problem}` is looked up too."""
    return [
        (re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*?)", re.escape(english)), re.S), japanese)
        for english, japanese in _catalogue()["recognised"].items()
    ]


def _os_reason(code: str, reason: str) -> str:
    return _catalogue()["os_errors"].get(code, reason) if _language == "ja" else reason
