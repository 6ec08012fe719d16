"""Everything that can be switched on, and the rules that a choice among it gives."""

from collections.abc import Iterable, Mapping

from nyango.engine.kernel.errors import BadInput, Origin, unknown
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.settings import Change
from nyango.engine.modding.built_in import built_in_plugins

EVERY_MECHANIC = "all"


class Catalogue:
    def __init__(self) -> None:
        self.mechanics = [plugin.id for plugin in built_in_plugins() if plugin.kind == "mechanic"]

    def switches(
        self, enable: Iterable[str], disable: Iterable[str], origin: Origin
    ) -> dict[str, bool]:
        """Checks two lists of ids, and says for each id whether it is to be on."""
        on, off = (self._ids(names, origin) for names in (enable, disable))
        if both := [name for name in on if name in off]:
            raise BadInput(f"{both[0]!r} is both enabled and disabled; keep one", origin)
        chosen = dict.fromkeys(off, False) | dict.fromkeys(on, True)
        if EVERY_MECHANIC in chosen:
            return dict.fromkeys(self.mechanics, chosen.pop(EVERY_MECHANIC)) | chosen
        return chosen

    def rules(self, switches: Mapping[str, bool], changes: Iterable[Change | str] = ()) -> Rules:
        """`changes` are checked here; text among them is read as `ID.KEY=VALUE`."""
        off = [name for name, on in switches.items() if not on]
        schema = Rules(built_in_plugins()).schema
        checked = [
            schema.parse(change, Origin("--set"))
            if isinstance(change, str)
            else schema.checked(change)
            for change in changes
        ]
        return Rules(built_in_plugins(), off, checked)

    def _ids(self, names: Iterable[str], origin: Origin) -> list[str]:
        ids = [name.strip().lower() for name in names if name.strip()]
        for name in ids:
            if name not in self.mechanics and name != EVERY_MECHANIC:
                raise BadInput(unknown("mechanic or mod", name, self.mechanics), origin)
        return ids
