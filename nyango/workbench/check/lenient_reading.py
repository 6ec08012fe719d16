"""Reads a mod past its mistakes, so that the first does not hide the rest."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Origin, Problem
from nyango.engine.files.messages import tr
from nyango.engine.files.structure import StructureError, structure
from nyango.engine.modding.built_in import reserved_ids
from nyango.engine.modding.data_rules.definitions import NUMBERS
from nyango.engine.modding.discovery.manifest_reader import read_manifest
from nyango.engine.modding.manifest.mod_file import Manifest
from nyango.engine.modding.manifest.models import ID, Keys
from nyango.engine.modding.manifest.versions import parse_version
from nyango.testing.mod_under_test import ModUnderTest
from nyango.workbench.check.findings import nearest

T = TypeVar("T")
Report = Callable[[object], None]


def read_leniently(under_test: ModUnderTest, report: Report) -> None:
    """Reads the manifest again, reporting each mistake and going on without that part.

    The mod is left with a `problem` only if nothing can be made of its manifest.
    """
    mod, known_ids = under_test.mod, {*reserved_ids(), *under_test.catalogue.mods}
    mod.read_document = lambda path: _LenientDocument(Document.read(path), report)
    if mod.document:
        document = _LenientDocument(mod.document, report)
        for key, fallback in (("id", mod.id), ("version", "0")):
            if not isinstance(document.data.get(key), str):
                report(mod.problem)
                document.data[key] = fallback
        try:
            parse_version(document.data["version"])
        except ValueError as error:
            report(Problem(tr("the mod {problem}", problem=error), document.origin("version")))
            document.data["version"] = "0"
        manifest = document.as_model(Manifest)
        _drop_numbers_out_of_range(document, report)
        _correct_requirements(document, manifest, known_ids, report)
        mod.problem = None
        read_manifest(mod, lambda: document)


def _drop_numbers_out_of_range(document: Document, report: Report) -> None:
    for table in ("enemy", "item", "tile"):
        for index, row in enumerate(document.data.get(table, ())):
            for key, (_, least, most) in NUMBERS.items():
                if not least <= row.get(key, least) <= most:
                    message = tr(
                        "{key} must be from {least} to {most}, not {value}",
                        key=repr(key),
                        least=least,
                        most=most,
                        value=row.pop(key),
                    )
                    report(Problem(message, document.origin(table, index, key)))


def _correct_requirements(
    document: Document, manifest: Manifest, known_ids: Collection[str], report: Report
) -> None:
    for index, written in enumerate(manifest.requires):
        if ID.fullmatch(name := written.lower()) and name not in known_ids:
            others = (other for other in known_ids if other != manifest.id)
            if meant := nearest(name, others, cutoff=0.65):
                place = document.origin_of(written, document.origin("requires").line)
                message = tr(
                    "{name} is not installed; install it (or did you mean {meant}?)",
                    name=repr(name),
                    meant=repr(meant),
                )
                report(Problem(message, place))
                document.data["requires"][index] = meant


class _LenientDocument(Document):
    """A document that reports what does not fit its model, and goes on without it."""

    def __init__(self, strict: Document, report: Report) -> None:
        super().__init__(strict.text, strict.path)
        self._report = report
        self._rows_gone: list[Keys] = []

    def as_model(self, model: type[T]) -> T:
        first = True
        while True:
            try:
                return structure(self.data, model)
            except StructureError as invalid:
                # What is missing in later rounds has only been taken out here.
                problems = [Problem(text, self.origin(*keys)) for keys, text in invalid.found]
                for problem in problems * first:
                    self._report(problem)
                places = {keys for keys, _ in invalid.found if keys}
                if not places:
                    raise BadInput(problems if first else self._emptied()) from None
                for keys in sorted(places, key=_order, reverse=True):
                    self._remove(keys)
                first = False

    def origin(self, *keys: str | int) -> Origin:
        """Rows keep the lines that they had before others were taken out."""
        for *table, row in reversed(self._rows_gone):
            depth = len(table)
            index = keys[depth] if len(keys) > depth and list(keys[:depth]) == table else None
            if isinstance(index, int) and isinstance(row, int) and index >= row:
                keys = (*table, index + 1, *keys[depth + 1 :])
        return super().origin(*keys)

    def _remove(self, keys: Keys) -> None:
        holder: Any = self.data
        for key in keys[:-1]:
            holder = holder[key]
        del holder[keys[-1]]
        if isinstance(keys[-1], int):
            self._rows_gone.append(keys)

    def _emptied(self) -> list[Problem]:
        return [Problem(tr("has nothing left that can be read; fix it"), Origin(Path(self.path)))]


def _order(keys: Keys) -> list[tuple[int, str]]:
    """Returns a sort key that, reversed, puts a key before its table, and later rows first."""
    return [(key, "") if isinstance(key, int) else (-1, key) for key in keys]
