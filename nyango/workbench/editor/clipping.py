"""Cuts an author's words, or an error's, to the room that there is."""

from nyango.engine.assets.typeface import typeface

MOST_LETTERS = 400


def clipped(text: str, width: int, lines: int = 1) -> str:
    face, text = typeface("small"), text[:MOST_LETTERS]
    while text and face.wrap(text, width, lines).cut:
        text = text[: -max(2, len(text) // 16)].rstrip() + "…" if len(text) > 2 else ""
    return text
