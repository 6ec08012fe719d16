"""Names the files of a mod that the game never reads, with what to use instead."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from nyango.engine.assets.library import ASSET_FOLDERS, PALETTE, folded
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import joined, tr
from nyango.engine.modding.discovery.mod import ENTRY, Mod
from nyango.engine.modding.manifest.models import MANIFEST
from nyango.testing.mod_under_test import TESTS
from nyango.workbench.check.findings import Findings, did_you_mean
from nyango.workbench.pack import packed_name

SOURCE = "source"
PLACES = (*ASSET_FOLDERS, "campaigns", "daily", "mechanics", TESTS, PALETTE, ENTRY)
FOLDERS = ASSET_FOLDERS | {"campaigns": (".toml",)}
NOTES = (".md", ".txt", ".rst", ".pdf", ".html")
# What people read, and what packaging leaves about.
HARMLESS = (*NOTES, "", ".zip", ".lock", ".typed", ".pyi", ".cfg", ".ini", ".url")
_REMEDIES = {
    ".tmx .tmj .tsx .tsj .ldtk .ogmo .sok .xsb": tr(
        "draw the map as a text `board` in a [[stage]] of campaigns/ID.toml"
    ),
    ".ase .aseprite": tr("export a sprite sheet with its JSON data, as sprites/ID.png and .json"),
    ".psd .xcf .kra .clip .ora .pxo .piskel .pyxel .edg .svg .jpg .jpeg .gif .bmp .webp .avif "
    ".tga .tif .tiff .heic .apng": tr("export it as a PNG, to sprites/ID.png"),
    ".mid .midi .mod .xm .it .s3m .mml .ftm .flp .mmpz .aup3 .sfxr .bfxr .m4a .aac .wma .aif "
    ".aiff .opus .oga .caf": tr("export it as WAV, Ogg, FLAC or MP3, to music/ or sounds/"),
    ".gpl .pal .hex .act": tr('write the colours in palette.toml, as NAME = "#rrggbb"'),
    ".po .mo .xliff": tr("write the lines in text/en.toml and text/ja.toml"),
    ".ttf .otf .woff .woff2 .bdf": tr("the game's font cannot be replaced"),
}
REMEDIES = {suffix: remedy for names, remedy in _REMEDIES.items() for suffix in names.split()}


def check_unread(mod: Mod, findings: Findings) -> None:
    """Reports each such file. It is a problem only where the mod plainly counts on it."""
    packs = {folded(part.assets) for part in mod.manifest.on_stages if part.assets}
    packs = {PurePosixPath(name.replace("\\", "/")).as_posix() for name in packs}
    misnamed = set(_check_top_names(mod, {pack.partition("/")[0] for pack in packs}, findings))
    mentions = _mentions(mod)
    for name, path in mod.files.items():
        try:
            packed_name(mod, path)
        except BadInput as error:
            findings.warn(error)
        pack = max((each for each in packs if name.startswith(f"{each}/")), key=len, default="")
        file = PurePosixPath(name).relative_to(pack)
        top = file.parts[0]
        if top in (*misnamed, TESTS, SOURCE) or _is_read(mod, file, is_staged=bool(pack)):
            continue
        if top in ASSET_FOLDERS or (top in FOLDERS and mod.kind == "data" and not pack):
            _report_stray(mod, file, path, findings)
        elif file.suffix not in HARMLESS and file.name not in mentions:
            # Code may put together the name of a file of its own.
            remedy = REMEDIES.get(file.suffix) or (mod.kind == "data" and _place_for(file))
            if remedy:
                findings.warn(tr("is never read; {remedy}", remedy=remedy), Origin(path))


def _check_top_names(mod: Mod, staged: set[str], findings: Findings) -> Iterator[str]:
    """Reports and yields the names in a mod's own folder that nearly match one of the game's."""
    tops = {name.partition("/")[0]: path for name, path in reversed(mod.files.items())}
    # Code may read files of its own, under any name.
    report = findings.problem if mod.kind == "data" else findings.warn
    for top, path in sorted(tops.items()):
        lacking = (place for place in PLACES if place not in tops)
        is_module = mod.kind == "code" and path.suffix == ".py"
        if top in (*PLACES, *staged, SOURCE) or is_module:
            continue
        if nearest := did_you_mean(top.removesuffix(".txt"), lacking, cutoff=0.84):
            report(
                tr("the game never reads {name}; rename it{hint}", name=repr(top), hint=nearest),
                Origin(path),
            )
            yield top
        elif top.endswith(".py"):
            findings.warn(tr("is never run; code starts from {entry}", entry=ENTRY), Origin(path))
            yield top


def _is_read(mod: Mod, file: PurePosixPath, is_staged: bool) -> bool:
    top = file.parts[0]
    if top in ASSET_FOLDERS:
        return len(file.parts) == 2 and file.suffix in ASSET_FOLDERS[top]
    if top in ("campaigns", "daily") and not is_staged:
        return file.suffix == ".toml"
    is_code = mod.kind == "code" and file.suffix == ".py"
    return is_code or str(file) in (MANIFEST, PALETTE, "pyproject.toml")


def _report_stray(mod: Mod, file: PurePosixPath, path: Path, findings: Findings) -> None:
    """Reports a file that lies among those that the game reads."""
    folder, kinds = file.parts[0], FOLDERS[file.parts[0]]
    inner = folded(path.relative_to(mod.folder).with_suffix("").as_posix())
    exported = [mod.files[inner + kind] for kind in kinds if inner + kind in mod.files]
    is_source = exported and len(file.parts) == 2
    if is_source:
        remedy = tr("the game reads {name}, so keep this one in source/", name=exported[0].name)
    else:
        remedy = REMEDIES.get(file.suffix) or tr(
            "put only {kinds} files straight into {folder}/",
            kinds=joined(tr(" or "), kinds),
            folder=folder,
        )
    report = findings.warn if is_source or file.suffix in (*NOTES, "") else findings.problem
    report(tr("is never read; {remedy}", remedy=remedy), Origin(path))


def _place_for(file: PurePosixPath) -> str:
    folders = [f"{folder}/" for folder, kinds in FOLDERS.items() if file.suffix in kinds]
    if file.suffix == ".py":
        return tr("code starts from {entry}", entry=ENTRY)
    if folders and file.suffix != ".json":
        return tr("move it into {folders}", folders=joined(tr(" or "), folders))
    return tr("keep it in source/, or leave it out")


def _mentions(mod: Mod) -> str:
    """Returns the mod's notes and code, which name the screenshots and data that they use."""
    texts = (path for name, path in mod.files.items() if name.endswith((".py", ".md", ".html")))
    return folded("\n".join(path.read_text("utf-8", "replace") for path in texts))
