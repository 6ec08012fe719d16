"""The few shapes that the reference is made of."""

from collections.abc import Iterable, Sequence


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [
        "| " + " | ".join(str(cell).replace("|", "\\|") for cell in row) + " |"
        for row in (headings, *rows)
    ]
    return "\n".join([lines[0], "|" + "---|" * len(headings), *lines[1:]])


def code(*names: object) -> str:
    return ", ".join(f"`{name}`" for name in names if name != "")


def entry(heading: str, about: str) -> str:
    return f"- `{heading}`" + f"<br>{about}" * bool(about)
