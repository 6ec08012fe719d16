"""Bakes the art and the audio: `python -m assets.source [NAME...]`, every module by default."""

import importlib
import pkgutil
import sys
from pathlib import Path

HERE = Path(__file__).parent


def main(names: list[str]) -> None:
    for family in ("art", "audio"):
        for found in pkgutil.walk_packages([str(HERE / family)], f"assets.source.{family}."):
            if names and not set(names) & set(found.name.split(".")):
                continue
            module = importlib.import_module(found.name)
            if hasattr(module, "bake"):
                print(found.name)
                module.bake()


main(sys.argv[1:])
