"""The command line's grammar."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from nyango.engine.assets.text import LANGUAGES
from nyango.engine.core.random import MAX_SEED
from nyango.engine.files.errors import printable, unknown
from nyango.engine.files.messages import recognised, tr
from nyango.engine.modding.built_in import VERSION

SKILLS = ("novice", "casual", "expert", "random")
GOALS = ("score", "rush", "blind")
TEMPLATES = ("theme", "rules", "stages", "item", "enemy", "mechanic")


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        options["allow_abbrev"] = False
        super().__init__(add_help=False, **options)
        about = tr("show this help message and exit")
        self.add_argument("-h", "--help", action="help", help=about)

    def format_help(self) -> str:
        text = super().format_help()
        # argparse writes these itself.
        text = text.replace("usage: ", tr("usage: "), 1)
        text = text.replace("positional arguments:", tr("positional arguments:"), 1)
        return text.replace("options:", tr("options:"), 1)

    def error(self, message: str) -> NoReturn:
        advice = tr("See `{command} --help`.", command=self.prog)
        self.exit(2, f"{self.prog}: {printable(recognised(message))}\n{advice}\n")


def number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.strip().isdecimal() or len(text) > 30 or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(
                tr(
                    "give a whole number from {least} to {most}, not {text}",
                    least=least,
                    most=most,
                    text=repr(text[:40]),
                )
            )
        return int(text)

    return read


def word(what: str, choices: Sequence[str]) -> dict[str, Any]:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise argparse.ArgumentTypeError(unknown(what, text, choices))
        return text.lower()

    return {"type": read, "metavar": "|".join(choices)}


def path(text: str) -> Path:
    return Path(text).expanduser()


def ids(text: str) -> list[str]:
    return text.split(",")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Parses a command line. With no command given, the command is `play`."""
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["play", *argv]
    return parser(only_play=argv[0] == "play").parse_args(argv)


def parser(only_play: bool = False) -> argparse.ArgumentParser:
    """Returns the parser. Leaving out the other commands makes the game start sooner."""
    top = _Parser(prog="nyango", description=tr("A cat rolls yarn at crows and dogs."))
    about = tr("show program's version number and exit")
    top.add_argument("--version", action="version", version=f"nyango {VERSION}", help=about)
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, about: str, json: bool = True) -> Callable[..., object]:
        sub = commands.add_parser(name, help=about, description=about)
        _add_run_options(sub)
        if json:
            _add_json(sub)
        return sub.add_argument

    stage = {"type": number(1, 9999), "metavar": "N"}
    skill = {**word("skill", SKILLS), "default": "casual", "help": tr("how well it plays (casual)")}
    goal = {
        **word("goal", GOALS),
        "default": "score",
        "help": tr("go for points or a quick clear, or choose at random between stages"),
    }

    add = command("play", tr("Open the game."), json=False)
    add("--stage", **stage, help=tr("go straight into this stage"))
    add("--dev", action="store_true", help=tr("reload mods as they are saved; store no run"))
    if only_play:
        return top

    add = command("edit", tr("Draw stages in the editor."), json=False)
    add("mod", nargs="?", metavar="MOD", help=tr("a mod's id, or the path of its folder"))

    add = command("stage", tr("Generate stages, and print or draw them."))
    add("--stage", **stage, default=1, help=tr("which stage (1)"))
    add("--count", type=number(1, 1_000_000), default=1, metavar="K", help=tr("how many seeds (1)"))
    add("--png", type=path, metavar="FILE", help=tr("draw it as the player sees it, at 1080x1920"))

    add = command("sim", tr("Run scenarios without a window."))
    add("files", type=path, nargs="+", metavar="FILE", help=tr("a scenario, or a folder of them"))

    add = command("solve", tr("Find the fewest pushes that clear a drawn board."))
    add("file", type=path, metavar="FILE", help=tr("a text board, a scenario, a campaign or a mod"))
    add("--stage", **stage, action="append", help=tr("only this stage; repeat it for more"))
    about = tr("how long to search a board, in slices of about a millisecond (4000)")
    add("--effort", type=number(1, 1_000_000), metavar="N", help=about)

    add = command("bot", tr("Have the bot play a whole run without a window."))
    add("--skill", **skill)
    add("--goal", **goal)
    add("--stage", **stage, default=1, help=tr("start at this stage"))
    add("--record", type=path, metavar="FILE", help=tr("write the run's replay"))

    add = command("replay", tr("Show, verify or export a recorded run."))
    add("file", type=path, metavar="FILE")
    add("--verify", action="store_true", help=tr("play it again without a window, and compare"))
    add("--gif", type=path, metavar="FILE", help=tr("export it as an animation"))
    add("--start", type=number(0, 86_400), default=0, metavar="SECONDS", help=tr("begin here"))
    add("--seconds", type=number(1, 86_400), help=tr("export only this much"))

    add = command("balance", tr("Measure clear rates, times and scores with the bot."))
    add(
        "--runs",
        type=number(1, 1_000_000),
        default=100,
        metavar="N",
        help=tr("seeds to play (100)"),
    )
    add("--skill", **skill)
    add("--goal", **goal)
    add(
        "--stage",
        **stage,
        action="append",
        default=[],
        help=tr("only this stage; repeat it for more"),
    )
    add("--whole-runs", action="store_true", help=tr("play on to the run's end, as lives allow"))
    against: dict[str, Any] = {"type": ids, "action": "extend", "default": [], "metavar": "ID"}
    add("--against-enable", **against, help=tr("compare with the same rules and these on"))
    add("--against-disable", **against, help=tr("or these off"))
    add(
        "--against-set", action="append", default=[], metavar="ID.KEY=VALUE", help=tr("or this set")
    )
    add("--against-difficulty", metavar="ID", help=tr("or on another difficulty"))
    add("--against-skill", **word("skill", SKILLS), help=tr("or with another skill"))
    add("--against-goal", **word("goal", GOALS), help=tr("or another goal"))
    add("--plot", type=path, metavar="FILE", help=tr("draw the clear rates and scores as a PNG"))
    add(
        "--jobs", type=number(1, 1024), metavar="N", help=tr("processes to use (one for each core)")
    )

    command("records", tr("List the profile's scores and saves, of every mode and table."))

    about = tr("List, switch and install mods, or make your own.")
    _add_mod_commands(commands.add_parser("mods", help=about, description=about))
    return top


def _add_json(sub: argparse.ArgumentParser) -> None:
    sub.add_argument("--json", action="store_true", help=tr("print one JSON object a line"))


def _add_common(add: Callable[..., object]) -> None:
    add("--lang", **word("language", LANGUAGES), help=tr("the language of the game's text"))
    add(
        "--mods-dir",
        type=path,
        action="append",
        default=[],
        metavar="DIR",
        help=tr("look for mods here too"),
    )


def _add_run_options(sub: argparse.ArgumentParser) -> None:
    add = sub.add_argument_group(tr("for this command alone")).add_argument
    switch: dict[str, Any] = {"type": ids, "action": "extend", "default": [], "metavar": "ID"}
    add("--enable", **switch, help=tr("switch on mechanics or mods; repeat it, or use commas"))
    add("--disable", **switch, help=tr("switch them off; `all` stands for every mechanic"))
    add("--set", action="append", default=[], metavar="ID.KEY=VALUE", help=tr("change a setting"))
    add("--seed", type=number(0, MAX_SEED), help=tr("the same seed gives the same stages"))
    add("--code", help=tr("take the seed, mechanics and mode from a share code"))
    add("--mode", metavar="ID", help=tr("play another campaign or game"))
    add("--difficulty", metavar="kitten|cat|tiger", help=tr("or another that the campaign has"))
    add("--theme", default="", metavar="ID", help=tr("use a theme, or `none`"))
    _add_common(add)


def _add_mod_commands(mods: argparse.ArgumentParser) -> None:
    actions = mods.add_subparsers(dest="action", required=True, metavar="ACTION")

    def action(name: str, about: str) -> argparse.ArgumentParser:
        sub = actions.add_parser(name, help=about, description=about)
        _add_common(sub.add_argument)
        return sub

    _add_json(action("list", tr("List mechanics and mods, and why any cannot load.")))
    for name, about in (
        ("enable", tr("Switch on for later runs. A mod's code then runs with your rights.")),
        ("disable", tr("Switch off for later runs.")),
    ):
        action(name, about).add_argument("ids", type=ids, nargs="+", metavar="ID")
    action("install", tr("Copy a mod into your mods folder. It stays off.")).add_argument(
        "paths", type=path, nargs="+", metavar="PATH", help=tr("a zip or a folder")
    )
    action("remove", tr("Take a mod out of your mods folder.")).add_argument("id", metavar="ID")
    _add_tools(actions.add_parser)


def _add_tools(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    def tool(name: str, about: str) -> argparse.ArgumentParser:
        sub = add_parser(name, help=about, description=about)
        sub.set_defaults(module=f"workbench.{name}")
        return sub

    def tool_for_a_mod(name: str, about: str) -> Callable[..., object]:
        add = tool(name, about).add_argument
        add(
            "path", type=path, metavar="PATH", help=tr("a mod's folder or zip, or a folder of mods")
        )
        about = tr("have these on too; a required mod's code runs only once you have named it")
        add("--enable", type=ids, action="extend", default=[], metavar="ID", help=about)
        _add_common(add)
        return add

    stages: dict[str, Any] = {"type": number(1, 9999), "action": "append", "default": []}
    stages |= {"metavar": "N", "help": tr("only this stage; repeat it for more")}

    add: Callable[..., object] = tool(
        "new", tr("Write a small working mod to DIR/ID.")
    ).add_argument
    add("id", metavar="ID")
    add("--template", **word("template", TEMPLATES), default="rules", help=tr("what kind (rules)"))
    add("--dir", type=path, default=Path(), help=tr("where to put it (here)"))
    _add_common(add)

    add = tool_for_a_mod(
        "check", tr("Report all that is wrong with a mod. It runs the mod's code.")
    )
    add(
        "--runs",
        type=number(0, 10_000),
        default=4,
        metavar="N",
        help=tr("seeds a stage to play (4)"),
    )
    add("--stage", **stages)
    add(
        "--since",
        type=path,
        metavar="OLD_ZIP",
        help=tr("say what updating from this costs players"),
    )

    tool_for_a_mod("test", tr("Run the scenarios in a mod's tests folder. It runs the mod's code."))

    add = tool_for_a_mod("pack", tr("Make a zip that `nyango mods install` takes."))
    add(
        "--out", type=path, default=Path(), metavar="PATH", help=tr("the zip, or its folder (here)")
    )

    why = tool("why", tr("Trace a setting or an asset from its default through each change."))
    why.add_argument("key", metavar="KEY", help=tr("such as cat.lives, sprites/cat or title.play"))
    why.add_argument("--stage", **stages)
    _add_run_options(why)

    blame = tool("blame", tr("Find the fewest mods that reproduce a replay's fault."))
    blame.add_argument("replay", type=path, metavar="REPLAY")
    _add_json(blame)
    _add_run_options(blame)
