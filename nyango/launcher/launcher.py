"""Works out a run's rules from the player's options, one command's choices, or a recording."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from nyango.engine.core.plugin import mod_part
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change
from nyango.engine.core.steps import Steps
from nyango.engine.files.errors import BadInput, Origin, unknown
from nyango.engine.files.messages import tr
from nyango.engine.modding.built_in import NO_THEME, reserved_ids
from nyango.engine.modding.containment import crash_log
from nyango.engine.modding.loading.catalogue import LoadResult, cannot_load, rules_of
from nyango.engine.modding.loading.problems import in_words
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.storage.data_folder import DataFolder
from nyango.engine.storage.options import StoredOptions
from nyango.engine.view.drawables import Words, words
from nyango.launcher.bundled_modes import bundled_modes, extras_of, needs_of
from nyango.launcher.catalogue import game_catalogue
from nyango.launcher.compatibility.share_code import Share

# Most launches restore, share and install nothing, so that code is imported where it is used.
if TYPE_CHECKING:
    from nyango.engine.modding.discovery.mod import Mod
    from nyango.launcher.compatibility.restorer import Restorer


class Launcher:
    """Chooses and loads the mods, from the stored options and one command's choices.

    What the player should be told is put in `notices`.
    """

    def __init__(self, home: Path, folders: Sequence[Path] = ()) -> None:
        self.data_folder = DataFolder(home)
        self.notices = self.data_folder.notices
        self.options = StoredOptions(self.data_folder)
        self.mods_folder = home / "mods"
        self.catalogue = game_catalogue([self.mods_folder, *folders], home)
        self.named: dict[str, bool] = {}
        """This command's switches. Naming a mod is the player's consent to run its code."""
        self.borrowed: set[str] = set()
        """What is on only for the sake of the bundled mode that has been chosen."""
        self._borrowed_settings: set[str] = set()
        self.assignments: list[str] = []
        self.named_theme = ""
        self.share: Share | None = None
        """This command's share code."""
        self.problems: dict[str, str] = {}
        """Why each mod that was wanted, or that failed in play, is off."""
        for fault in crash_log.read(home):
            self.options.change(switches={fault.mod: False})
            self.data_folder.flush()  # Its note is gone, and this process may die too.
            self.problems[fault.mod] = str(fault)
            self.notices.append(words("notice.crashed", mod=fault.mod, place=str(fault.origin)))

    def choose(
        self, enable: Iterable[str], disable: Iterable[str], assignments: list[str], theme: str
    ) -> None:
        """Takes one command's choices, which are never stored."""
        self.named = self.catalogue.switches(enable, disable, Origin())
        self.assignments = assignments
        self.named_theme = theme = theme.strip().lower()
        if theme and theme != NO_THEME:
            mods = self.catalogue.mods
            if theme not in mods:
                themes = [name for name, mod in mods.items() if mod.is_theme]
                raise BadInput(unknown("theme", theme, [NO_THEME, *themes]), Origin("--theme"))
            self.named[theme] = True

    def borrow_for(self, mode_id: str) -> None:
        """Has on what a bundled mode needs, in place of what an earlier one did. It stores nothing.

        Raises BadInput if this command has switched any of that off.
        """
        self.borrowed = set()
        needed = needs_of(mode_id, self.catalogue) if mode_id in bundled_modes() else set()
        if off := sorted(name for name in needed if self.named.get(name) is False):
            message = tr(
                "the mode {mode} needs {name}, which is switched off; leave it out of --disable",
                mode=repr(mode_id),
                name=repr(off[0]),
            )
            raise BadInput(message)
        extras = extras_of(mode_id, self.catalogue) if needed else set()
        self.borrowed = needed | {name for name in extras if self.named.get(name, True)}

    def rescan(self) -> None:
        """Looks for the mods' files again.

        A named data mod that has gained code is no longer named, as that was no consent to run it.
        """
        before = self.catalogue
        self.catalogue = game_catalogue(before.folders, self.data_folder.folder)
        for name in [name for name, on in self.named.items() if on]:
            was, now = before.mods.get(name), self.catalogue.mods.get(name)
            if now and now.outside_code and not (was and was.outside_code):
                del self.named[name]

    @property
    def theme(self) -> str:
        name = self.named_theme or self.options.current.theme
        return "" if name == NO_THEME else name

    def switches(self) -> dict[str, bool]:
        """Returns what is on or off, before a run's own set-up."""
        # Options that were edited by hand could name the core, which nothing can do without.
        core = reserved_ids().difference(self.catalogue.mechanics)
        stored = {
            name: on for name, on in self.options.current.switches.items() if name not in core
        }
        theme = self.theme
        if theme and not self.named_theme:
            if (mod := self.catalogue.mods.get(theme)) and mod.kind == "data" and mod.cosmetic:
                stored[theme] = True
            else:
                self.data_folder.notice(words("notice.theme_gone", theme=theme))
        return stored | dict.fromkeys(self.borrowed, True) | self.named

    def missing(self) -> list[str]:
        """Returns the mods that are switched on, and are no longer installed."""
        on = (name for name, on in self.options.current.switches.items() if on and "." not in name)
        return [
            name for name in on if name not in (*self.catalogue.mechanics, *self.catalogue.mods)
        ]

    def trusted(self) -> set[str]:
        answers = (*self.options.current.trusted.items(), *self.named.items())
        return {name for name, agreed in answers if agreed}

    def switch(self, plugin_id: str, on: bool) -> None:
        """Stores a switch. Switching on a mod that has code is consent to run it."""
        mods = self.catalogue.mods
        mod = mods.get(plugin_id)
        comes_on_unasked = (
            plugin_id in self.catalogue.mechanics
            or "." in plugin_id
            or (
                not on and any(r.id == plugin_id for other in mods.values() for r in other.requires)
            )
        )
        # Only what differs from a new install is kept.
        stored = None if on == comes_on_unasked else on
        self._store(plugin_id, stored, on, trusted=bool(on and mod and mod.outside_code))

    def forget(self, mod_id: str) -> None:
        """Leaves a mod as if it had never been seen: off, and not trusted."""
        self._store(mod_id, None, on=False, trusted=False)

    def rules(
        self,
        for_run: Mapping[str, bool] | None = None,
        changes: Iterable[Change] = (),
        share: Share | None = None,
    ) -> Rules:
        """Loads the mods that are on, and returns their rules.

        A mod that this command names must load. Any other that cannot is left out.

        A share code brings the data of its edition, and its settings in place of the stored ones.
        """
        switches, catalogue = self.switches() | dict(for_run or {}), self.catalogue
        if share := share or self.share:
            from nyango.launcher.compatibility.sharing import catalogue_for

            catalogue = catalogue_for(share, catalogue)
        result = catalogue.load(switches, self.trusted(), last=self.theme)
        if any(self.named.get(name) or name in self.borrowed for name in result.problems):
            raise cannot_load(result.problems)
        self._report(result, switches)
        loaded = Rules(result.plugins)
        chosen = _shared_settings(share, loaded) if share else self._stored_settings(loaded)
        # A mechanic that its mod has renamed stays as the player switched it.
        switches = {loaded.present_name(n): on for n, on in switches.items() if "." in n} | switches
        return rules_of(result, switches, [*chosen, *changes, *self._assignments_for(loaded)])

    def loading(self) -> Steps[LoadResult]:
        """Returns steps that load the mods that are on now, after which `rules` is quick."""
        return self.catalogue.loading(self.switches(), self.trusted(), last=self.theme)

    def restorer(self, altered: bool = False) -> "Restorer":
        """Returns a `Restorer`, which gives recordings their rules.

        If `altered`, `--set` and `--disable` apply on top.
        """
        from nyango.launcher.compatibility.restorer import Restorer

        restorer = Restorer(self.catalogue, self.switches(), self.trusted(), self.theme)
        off = [name for name, on in self.named.items() if not on]
        return restorer._replace(off=off, assignments=self.assignments) if altered else restorer

    def take_code(self, code: str) -> tuple[Share, dict[str, bool]]:
        """Returns a share code's content, and the switches that it asks for.

        Raises BadInput for a wrong code, and Unplayable for one whose mods cannot be used.
        """
        from nyango.launcher.compatibility import sharing

        share = sharing.read_code(code, self.catalogue)
        switches = sharing.switches_for(share, self.restorer())
        self.notices += sharing.other_versions(share, self.catalogue)
        return share, switches

    def share_code(self, rule_set: RuleSet, rules: Rules, seed: int) -> str:
        """Returns the code that lets another player play these boards under these rules."""
        from nyango.launcher.compatibility import sharing

        return sharing.share_code(rule_set, rules, seed, self.catalogue)

    def install(self, source: Path) -> list["Mod"]:
        """Installs the mods in a file or a folder, and returns them.

        A mod that was not there before is off, whatever an earlier one of its id was.
        """
        from nyango.launcher.installing.installer import install

        self.options.check_usable()  # An earlier consent to the id may have to be withdrawn.
        self.rescan()
        known = self.catalogue.mods
        mods = install(source, self.mods_folder, self.catalogue, self.switches(), self.trusted())
        self.rescan()
        for mod in mods:
            self.problems.pop(mod.id, None)
            if mod.id not in known:
                self.forget(mod.id)
            elif mod.kind == "data" or not known[mod.id].outside_code:
                self.options.change(trusted={mod.id: None})
        return mods

    def _store(self, plugin_id: str, switch: bool | None, on: bool, trusted: bool) -> None:
        self.named.pop(plugin_id, None)
        self.problems.pop(plugin_id, None)
        self.options.change(switches={plugin_id: switch}, trusted={plugin_id: trusted or None})
        if not on and self.named_theme == plugin_id:
            self.named_theme = ""
        if not on and self.options.current.theme == plugin_id:
            self.options.change(theme="")

    def _assignments_for(self, loaded: Rules) -> list[str]:
        """Returns this command's settings, but for those of a mode that has been left."""
        if self.borrowed:
            self._borrowed_settings.update(loaded.schema)
        absent = self._borrowed_settings and self._borrowed_settings.difference(loaded.schema)
        return [a for a in self.assignments if a.partition("=")[0].strip().lower() not in absent]

    def _stored_settings(self, loaded: Rules) -> list[Change]:
        """Returns the stored settings that the loaded mods accept. The rest are kept, unused."""
        if not (stored := self.options.current.settings):
            return []
        schema, changes = loaded.schema, []
        renamed = {loaded.present_name(key): stored[key] for key in stored if key not in schema}
        for key, value in sorted((renamed | stored).items()):
            if key in schema and schema[key].accepts(value):
                changes.append(Change(key, value, origin=Origin("options.json")))
            elif mod_part(key) in loaded.plugins and (key in schema or key in renamed):
                self.data_folder.notice(words("notice.unfit_setting", setting=key))
        return changes

    def _report(self, result: LoadResult, switches: Mapping[str, bool]) -> None:
        self.problems |= result.problems
        for name, problem in result.problems.items():
            self.data_folder.notice(
                words("notice.cannot_load", mod=name, problem=in_words(problem))
            )
        loaded = {plugin.id for plugin in result.plugins}
        for name, on in switches.items():
            if on and "." not in name and name not in loaded and name not in result.problems:
                self.data_folder.notice(words("notice.mod_gone", mod=name))


def _shared_settings(share: Share, loaded: Rules) -> list[Change]:
    keys = (
        (key if key in loaded.schema else loaded.present_name(key), v) for key, v in share.settings
    )
    return [
        loaded.schema.parse(f"{key}={text}", Origin(tr("the share code"))) for key, text in keys
    ]


def dropout_notices(rules: Rules) -> list[Words]:
    return [
        words("notice.dropout", plugin=name, needs=needs) for name, needs in rules.dropouts.items()
    ]
