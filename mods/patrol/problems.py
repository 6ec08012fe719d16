"""The checks that all of the patrol's tables make of a row."""

from collections.abc import Collection, Iterable, Iterator

from nyango import BadInput, Change, Rules, unknown

Problems = Iterator[tuple[str, str]]
"""Each is the row's key that is wrong, and a message."""


def unknown_names(key: str, what: str, names: Iterable[str], known: Collection[str]) -> Problems:
    return ((key, unknown(what, name, known)) for name in names if name not in known)


def refused_change(key: str, change: Change, rules: Rules) -> Problems:
    try:
        rules.check_change(change)
    except BadInput as error:
        yield key, str(error)
