"""Versions and requirements, which are compared as pip compares them."""

import re
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from nyango.engine.files.messages import tr


def parse_version(written: str) -> Version:
    try:
        return Version(written[:100])
    except InvalidVersion:
        raise ValueError(
            tr('has the version {written}; write it like "1.0.0"', written=repr(written[:60]))
        ) from None


class Requirement(NamedTuple):
    """An id, and perhaps versions: `other>=1.2`."""

    id: str
    versions: str = ""

    @classmethod
    def parse(cls, written: str) -> "Requirement":
        match = re.fullmatch(r"\s*+([\w.-]{1,99})\s*+([<>=!~].{0,99})?", written.lower())
        try:
            requirement = cls(match[1], (match[2] or "").strip())  # type: ignore[index]
            requirement.accepts("0")
        except (TypeError, ValueError):
            raise ValueError(
                tr('write {written} as "id" or "id>=1.2"', written=repr(written[:60]))
            ) from None
        return requirement

    def accepts(self, version: str) -> bool:
        if not self.versions:
            return True
        return SpecifierSet(self.versions).contains(version, prereleases=True)

    def is_behind(self, version: str) -> bool:
        """Returns whether it refuses `version` for being too new, rather than too old."""
        return any(
            each.operator.startswith("<")
            or (
                each.operator in ("==", "~=")
                and Version(each.version.rstrip(".*")) < Version(version)
            )
            for each in SpecifierSet(self.versions)
            if not each.contains(version, prereleases=True)
        )

    def __str__(self) -> str:
        return self.id + self.versions
