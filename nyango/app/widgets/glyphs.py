"""Key caps, pad buttons and the mouse, and lines that say what they do."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nyango.engine.assets.text import Translator
from nyango.engine.assets.typeface import typeface
from nyango.engine.shell.input.bindings import Device
from nyango.engine.view.drawables import Drawable, Panel, Sprite, Text, Words

SIDE = 14
LONGEST_CAP = 70
PROMPT_GAP = 10
ARROWS = {"←": "left", "↑": "up", "↓": "down", "→": "right"}
ROUND_BUTTONS = ("A", "B", "X", "Y")
CLICK, WHEEL = "click", "wheel"
DPAD = {"←↑↓→": "dpad", "←→": "dpad_across", "↑↓": "dpad_upright"} | {
    arrow: f"dpad_{way}" for arrow, way in ARROWS.items()
}
"""The pad's cross, with the arms lit that these arrows name."""


class Prompt(NamedTuple):
    """Keys, by their labels, and what they do."""

    keys: Sequence[str]
    does: str | Words


def key_width(device: Device, key: str) -> int:
    if _picture(device, key) or key in ARROWS:
        return SIDE
    return min(max(SIDE, typeface("small").measure(key) + 7), LONGEST_CAP)


def keys_width(device: Device, keys: Sequence[str]) -> int:
    return sum(key_width(device, key) - 1 for key in _joined(device, keys)) + 1


def draw_keys(device: Device, keys: Sequence[str], x: int, y: int) -> Iterator[Drawable]:
    """Draws keys or buttons side by side, from this top left corner."""
    for key in _joined(device, keys):
        width, picture = key_width(device, key), _picture(device, key)
        is_dark = device == "gamepad" and not picture
        if picture:
            yield Sprite(f"glyph.{picture}", x, y)
        else:
            yield Panel("menu_plate.pill" if is_dark else "panel.key", x, y, width, SIDE)
        if key in ARROWS and not picture:
            yield Sprite(f"glyph.{ARROWS[key]}", x, y - 1)
        elif not picture or key in ROUND_BUTTONS:
            colour, top = "white" if is_dark else "ink", y + (device == "gamepad")
            yield Text(key, x + (width + 1) // 2, top, colour, align="centre", width=width - 4)
        x += width - 1


def prompts_width(say: Translator, device: Device, prompts: Sequence[Prompt]) -> int:
    return sum(_prompt_width(say, device, each) + PROMPT_GAP for each in prompts) - PROMPT_GAP


def draw_prompts(
    say: Translator, device: Device, prompts: Sequence[Prompt], x: int, y: int
) -> Iterator[Drawable]:
    """Draws prompts in a line, from this top left corner."""
    for prompt in prompts:
        yield from draw_keys(device, prompt.keys, x, y)
        yield Text(prompt.does, x + keys_width(device, prompt.keys) + 3, y + 1, "mist")
        x += _prompt_width(say, device, prompt) + PROMPT_GAP


def centred_prompts(
    say: Translator, device: Device, prompts: Sequence[Prompt], x: int, y: int
) -> Iterator[Drawable]:
    return draw_prompts(say, device, prompts, x - prompts_width(say, device, prompts) // 2, y)


def _prompt_width(say: Translator, device: Device, prompt: Prompt) -> int:
    return keys_width(device, prompt.keys) + 3 + typeface("small").measure(say(prompt.does))


def _joined(device: Device, keys: Sequence[str]) -> Sequence[str]:
    """Returns the keys, with a pad's arrows as its one cross."""
    return [arms] if device == "gamepad" and (arms := "".join(keys)) in DPAD else keys


def _picture(device: Device, key: str) -> str:
    if device == "gamepad":
        return key.lower() if key in ROUND_BUTTONS else DPAD.get(key, "")
    return key if device == "pointer" else ""
