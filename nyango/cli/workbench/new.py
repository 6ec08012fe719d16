"""`nyango mods new`: writes a mod from a template."""

from argparse import Namespace

from nyango.cli.choices import launcher_for
from nyango.cli.output import show, warn, writing
from nyango.engine.files.messages import tr
from nyango.workbench.new import new_mod


def run(args: Namespace) -> int:
    with writing(args.dir):
        folder = new_mod(args.id, args.template, args.dir)
    if (twin := launcher_for(args).catalogue.mods.get(folder.name)) and twin.shipped:
        warn(
            tr(
                "the game ships a mod called {mod} too, and plays the higher version of the two",
                mod=twin.id,
            )
        )
    path = f'"{folder}"' if " " in str(folder) else folder
    mode = f" --mode {folder.name}" * (args.template == "stages")
    show(
        tr(
            "Wrote {folder} from the template {template}. Next:",
            folder=folder,
            template=args.template,
        )
    )
    show(f"  nyango play --dev --mods-dir {path} --enable {folder.name}{mode} --stage 1")
    show(f"  nyango mods check {path}\n  nyango mods test {path}")
    return 0
