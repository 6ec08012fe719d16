"""`nyango edit`: opens the stage editor, on a mod if one is named."""

from argparse import Namespace
from pathlib import Path

from nyango.app.game import Game
from nyango.app.launch import run_in_window
from nyango.cli.choices import Choices
from nyango.cli.play import game_maker
from nyango.engine.files.errors import BadInput, unknown
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.discovery.scanning import mods_at
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.workbench.editor.context import Context
from nyango.workbench.editor.screens.home import EditorScreen


def run(args: Namespace) -> int:
    path = Path(args.mod).expanduser() if args.mod else None
    if path and path.exists():
        args.mods_dir.append(path)
    choices = Choices(args)
    mod = _named_mod(args.mod, path, choices.launcher.catalogue) if path else None

    def open_screens(game: Game) -> None:
        game.screens.push(game.routes.title())
        game.screens.push(editor := EditorScreen(Context(game)))
        if mod:
            editor.open(mod)

    run_in_window(choices.launcher, choices.rules, args.lang, open_screens, game_maker(args))
    choices.tell()
    return 0


def _named_mod(name: str, path: Path, catalogue: Catalogue) -> Mod:
    mod = mods_at(path)[0] if path.exists() else catalogue.mods.get(name.lower())
    if not mod:
        raise BadInput(unknown("mod", name, catalogue.mods))
    if not mod.document:
        raise BadInput(str(mod.problem))
    listed = catalogue.mods.get(mod.id)
    return listed if listed and listed.location == mod.location else mod
