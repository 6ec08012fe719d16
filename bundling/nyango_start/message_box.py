"""Shows an error in a message box, which needs no OpenGL."""

import ctypes
import re
import subprocess
import sys
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

TITLE = "Nyango"
WIDTH, ZOOM = 360, 2
"""Of the text on Linux, in the font's pixels."""


def show(text: str) -> None:
    if sys.platform == "win32":
        error_icon, in_front = 0x10, 0x50000
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, error_icon | in_front)
    elif sys.platform == "darwin":
        alert = "display alert (item 1 of argv) message (item 2 of argv) as critical"
        script = f"on run argv\nactivate\n{alert}\nend run"
        subprocess.run(["/usr/bin/osascript", "-e", script, TITLE, text])
    else:
        _show_in_tk(text)


def _show_in_tk(text: str) -> None:
    import tkinter  # Only Linux needs it.

    window = tkinter.Tk(className=TITLE)
    window.title(TITLE)
    window.configure(background="white")
    window.resizable(False, False)
    label = tkinter.Label(text=text, wraplength=WIDTH * ZOOM, justify="left", background="white")
    # The bundle's Tk has only X's bitmap fonts, which seldom include Japanese.
    try:
        picture = tkinter.PhotoImage(data=_drawn(text)).zoom(ZOOM)
        label.configure(image=picture)
    except (ImportError, OSError):
        pass  # Pillow or the font is what is damaged, so the label keeps its text.
    label.pack(padx=24, pady=24)
    tkinter.Button(text="OK", width=8, command=window.destroy).pack(pady=(0, 20))
    for key in ("<Return>", "<Escape>", "<space>"):
        window.bind(key, lambda _: window.destroy())
    window.eval("tk::PlaceWindow . center")
    window.mainloop()


def _drawn(text: str) -> bytes:
    """Returns a PNG file of the text in the game's font."""
    from PIL import Image, ImageDraw, ImageFont

    spec = find_spec("pyxel")
    folder = Path((spec and spec.origin) or "").parent / "examples/assets"
    font = ImageFont.truetype(folder / "PixelMplus12-Regular.ttf", 12)
    lines = []
    for paragraph in text.split("\n"):
        lines.append("")
        for piece in re.findall(r"(?:[!-~]{1,40}|.)[、。）」]* *", paragraph):
            if font.getlength(lines[-1] + piece.rstrip()) > WIDTH:
                lines.append("")
            lines[-1] += piece
    picture = Image.new("1", (WIDTH, 16 * len(lines)), "white")
    for row, line in enumerate(lines):
        ImageDraw.Draw(picture).text((0, 16 * row), line, "black", font)
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()
