"""The rows that choose a theme."""

from nyango.app.screens.menu import cycled
from nyango.app.themes import HIGH_CONTRAST, Themes
from nyango.app.ui import Ui
from nyango.engine.view.drawables import words
from nyango.engine.view.menu import Row


def theme_row(ui: Ui, themes: Themes, in_run: bool = False) -> Row:
    def turn(change: int) -> None:
        themes.choose(str(cycled(themes.available, themes.in_use, change)), in_run)

    name = themes.name(themes.in_use, ui.language) if themes.in_use else words("mods.no_theme")
    return Row(
        words("mods.theme"),
        value=name,
        adjust=turn,
        icon="menu_icon.palette",
        about=words("mods.theme_about"),
    )


def contrast_row(themes: Themes, in_run: bool) -> Row:
    return Row(
        words("options.high_contrast"),
        lambda: themes.switch_contrast(in_run),
        on=themes.in_use == HIGH_CONTRAST,
        icon="menu_icon.contrast",
        about=words("options.high_contrast_about"),
    )
