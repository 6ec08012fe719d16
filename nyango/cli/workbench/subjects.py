"""Finds the mods that a modder's command names."""

from argparse import Namespace

from nyango.cli.choices import launcher_for
from nyango.testing.mod_under_test import ModUnderTest


def mods_under_test(args: Namespace) -> list[ModUnderTest]:
    launcher_for(args)  # It checks --mods-dir.
    return ModUnderTest.all_at(args.path, args.mods_dir, args.enable)
