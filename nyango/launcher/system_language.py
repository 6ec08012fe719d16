"""Finds the language of the player's system."""

import locale
import os
import sys
from pathlib import Path


def system_language() -> str:
    """Returns `ja` on a Japanese system, else `en`."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    name = next((value for variable in variables if (value := os.environ.get(variable))), "")
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin" and not name:
        name = _mac_language()
    return "ja" if name.lower().startswith("ja") else "en"


def _mac_language() -> str:
    import plistlib

    try:
        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    except (OSError, ValueError, LookupError):
        return ""
