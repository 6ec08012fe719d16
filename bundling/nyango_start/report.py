"""Tells the player that the game has failed, with a message box and a log.

Any part of the game may be what is broken, so this finds the language and the data folder itself.
"""

import ctypes
import json
import os
import platform
import plistlib
import re
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from . import message_box

LOG = "error.log"
LONGEST_REASON = 600
TEXTS = {
    "en": {
        "failed": "Nyango could not run.",
        "damaged": "Some of its files are missing or damaged. Unpack the whole archive again.",
        "crashed": "Try updating the graphics driver. If it happens again, please report it.",
        "bug": "If it happens again, please report it.",
        "log": "The details are in:",
    },
    "ja": {
        "failed": "ニャンゴを実行できませんでした。",
        "damaged": "ファイルが足りないか、壊れています。アーカイブ全体を展開しなおしてください。",
        "crashed": "グラフィックスドライバーを更新しても直らないときは、お知らせください。",
        "bug": "くり返し起きるときは、お知らせください。",
        "log": "くわしい記録:",
    },
}


def report(details: str, args: list[str]) -> None:
    log = write_log(details, args)
    message_box.show(message(details, language(args), log))


def write_log(details: str, args: list[str]) -> Path | None:
    """Writes the log in the data folder or, as that may be the trouble, in the temporary one."""
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{platform.platform()}\n{sys.executable}"
    text = f"{heading}\nnyango {' '.join(args)}\n\n{details}"
    for path in (data_folder() / LOG, Path(tempfile.gettempdir(), f"nyango-{LOG}")):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            with path.open("x", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            return path
    return None


def message(details: str, language: str, log: Path | None) -> str:
    """Returns the box's text: what went wrong, what to do, and where the log is."""
    texts = TEXTS[language]
    # The game's own messages name their remedy. Whatever came before the last was only a warning.
    last = re.split(r"(?m)^(?:nyango[\w ]*: |(?=Traceback \(most recent call last\)))", details)[-1]
    if crash := re.search(r"(?m)^(?:Fatal Python error|Windows fatal exception): .*", last):
        reason, advice = crash[0], texts["crashed"]
    elif last.startswith("Traceback"):
        reason = re.split(r"\n(?=\S)", last, maxsplit=1)[-1]  # What follows the indented stack.
        advice = texts["damaged" if re.match("(Import|ModuleNotFound)Error", reason) else "bug"]
    else:
        reason, advice = last, ""
    reason = reason.strip()
    if len(reason) > LONGEST_REASON:
        reason = f"{reason[:LONGEST_REASON]}…"
    paragraphs = texts["failed"], reason, advice, f"{texts['log']}\n{log}" if log else ""
    return "\n\n".join(filter(None, paragraphs))


def data_folder() -> Path:
    if chosen := os.environ.get("NYANGO_HOME"):
        return Path(chosen).expanduser().absolute()
    variable, usual = {
        "win32": ("LOCALAPPDATA", "AppData/Local"),
        "darwin": ("XDG_DATA_HOME", "Library/Application Support"),
    }.get(sys.platform, ("XDG_DATA_HOME", ".local/share"))
    return Path(os.environ.get(variable) or Path.home() / usual, "nyango")


def language(args: list[str]) -> str:
    """Returns `ja` or `en`: that of `--lang`, of the options, or of the system."""
    given = re.search(r"--lang[ =](\S+)", " ".join(args))
    name = (given and given[1]) or _language_of_options() or _language_of_system()
    return "ja" if name.strip().lower().startswith("ja") else "en"


def _language_of_options() -> str:
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        return str(json.loads((data_folder() / "options.json").read_bytes())["language"])
    return ""


def _language_of_system() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        return "ja" if ctypes.windll.kernel32.GetUserDefaultUILanguage() == 0x411 else "en"
    with suppress(OSError, ValueError, LookupError):
        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    return "en"
