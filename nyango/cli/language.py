"""Chooses a command's language, before anything can go wrong in another."""

import argparse
from collections.abc import Sequence
from contextlib import suppress

from nyango.engine.assets.text import LANGUAGES
from nyango.engine.files.errors import BadInput
from nyango.engine.files.folders import home
from nyango.engine.storage.options import OPTIONS
from nyango.launcher.system_language import system_language


def language_for(argv: Sequence[str]) -> str:
    """Returns the language of `--lang`, else of the stored options, else of the system."""
    return _named(argv) or _stored() or system_language()


def _named(argv: Sequence[str]) -> str:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?", default="", const="", type=str.lower)
    language: str = parser.parse_known_args(argv)[0].lang
    return language if language in LANGUAGES else ""


def _stored() -> str:
    # The command reads the options properly later, and reports what is wrong with them.
    with suppress(BadInput, OSError):
        language = OPTIONS.read_edited(home() / "options.json")[0].get("language")
        if isinstance(language, str):
            return language.strip().lower()
    return ""
