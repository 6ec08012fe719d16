"""Loads what the screens need ahead of time, so that each of them opens at once."""

import gc
import pkgutil
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module

from nyango.app import screens
from nyango.engine.assets.library import Library
from nyango.engine.assets.text import LANGUAGES
from nyango.engine.assets.typeface import typeface
from nyango.engine.core.background import in_background
from nyango.engine.core.plugin import Pack
from nyango.engine.files.folders import shipped
from nyango.launcher.bundled_modes import bundled_modes
from nyango.launcher.launcher import Launcher

MENU_SHEETS = "panel", "menu_icon", "menu_plate", "menu_cursor", "widget", "icon", "editor_icon"


def read_title(library: Library, language: str) -> None:
    """Reads the pictures, words and fonts of the first frame, for either shape of window."""
    scene = library.scene("title")
    for prop in (*scene.landscape, *scene.portrait):
        library.sprite(prop.sprite)
    library.sprite(f"logo.{language}")
    for sheet in MENU_SHEETS:
        library.sheet(sheet)
    library.catalogue(language)
    typeface("small")
    typeface("bold")


def warm_up(launcher: Launcher, modules: Sequence[str] = ()) -> Iterator[None]:
    """Takes a step a frame while the title rests. It only fills caches, and runs no mod's code."""
    catalogue = launcher.catalogue
    jobs: list[Callable[[], object]] = [
        _import_screens,
        lambda: catalogue.mods,
        lambda: catalogue.problems_if_on,
        partial(catalogue.load, launcher.switches(), launcher.trusted(), run_code=False),
        partial(_read_text, launcher),
        *(partial(_compile, launcher, name) for name in bundled_modes()),
        *(partial(import_module, name) for name in ("nyango.medals.checks", *modules)),
    ]
    for job in jobs:
        yield from in_background(job)
    # What is left will last, and to walk it again would add to a frame that loads a mode.
    gc.collect()
    gc.freeze()


def _import_screens() -> None:
    for module in pkgutil.iter_modules(screens.__path__):
        import_module(f"{screens.__name__}.{module.name}")


def _read_text(launcher: Launcher) -> None:
    mods = (mod for mod in launcher.catalogue.mods.values() if mod.is_readable)
    library = Library([Pack(shipped("assets")), *(Pack(mod.folder) for mod in mods)])
    for language in LANGUAGES:
        library.catalogue(language)


def _compile(launcher: Launcher, mod_id: str) -> None:
    from nyango.engine.modding.loading.importer import syntax_problems

    syntax_problems(launcher.catalogue.mods[mod_id])
