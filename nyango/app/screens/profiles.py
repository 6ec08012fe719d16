"""The menu that chooses a profile, or makes one."""

from collections.abc import Sequence
from functools import partial

from nyango.app.preferences import Preferences
from nyango.app.profiles import Profiles
from nyango.app.screens.menu import Menu
from nyango.app.screens.naming import profile_name
from nyango.app.screens.text_entry import TextEntry
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.files.errors import BadInput
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row

LONGEST_NAME = 10


class ProfilesScreen(Menu):
    width = 220

    def __init__(
        self, ui: Ui, screens: ScreenStack, preferences: Preferences, profiles: Profiles
    ) -> None:
        super().__init__(ui, screens)
        self._preferences, self._profiles = preferences, profiles

    def heading(self) -> Words:
        return words("options.profile")

    def rows(self) -> Sequence[Row]:
        current = self._preferences.options.profile
        names = sorted({*self._profiles.stored_names(), current})

        def choose(name: str) -> None:
            self._preferences.change(profile=name)

        def create(name: str) -> None:
            if not name:
                raise BadInput(self.ui.say(words("profile.empty")))
            shown = {self.ui.say(profile_name(known)).casefold(): known for known in names}
            choose(shown.get(name.casefold(), name))

        entry = TextEntry(
            self.ui,
            self.screens,
            words("profile.new"),
            create,
            longest=LONGEST_NAME,
            about=words("options.profile_about"),
        )
        return [
            *(
                Row(profile_name(name), partial(choose, name), on=name == current, icon="icon.cat")
                for name in names
            ),
            Row(words("profile.new"), partial(self.screens.push, entry), icon="menu_icon.star"),
        ]
