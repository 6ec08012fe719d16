"""Downloads a system's Python, and what it needs, from conda-forge."""

import asyncio
from pathlib import Path

from rattler import BuildString, Client, GenericVirtualPackage, PackageName, Version, solve
from rattler.package_streaming import download_and_extract

from bundling.targets import GLIBC, MACOS, PYTHON, BuildError, Target

OLDEST_SYSTEMS = {
    "windows": {"__win": "10"},
    "linux": {"__unix": "0", "__linux": "4.18", "__glibc": f"2.{GLIBC}"},
    "macos": {"__unix": "0", "__osx": MACOS},
}


def download(target: Target, folder: Path) -> list[Path]:
    """Unpacks each package into a folder of its own, and returns those.

    They are not installed, as that would write this computer's paths into them and so break
    their signatures on macOS.
    """
    try:
        return asyncio.run(_download(target, folder))
    except Exception as error:  # rattler's errors share no base class.
        problem = f"cannot get Python for {target} from conda-forge; check the network"
        raise BuildError(f"{problem}\n{error}") from error


async def _download(target: Target, folder: Path) -> list[Path]:
    records = await solve(
        ["conda-forge"],
        [f"python {PYTHON}.* *_cpython"],
        platforms=[target.subdir, "noarch"],  # type: ignore[list-item, unused-ignore]
        virtual_packages=[
            GenericVirtualPackage(PackageName(name), Version(version), BuildString("0"))
            for name, version in OLDEST_SYSTEMS[target.system].items()
        ],
        constraints=["icu <0"],  # The SQLite that uses it would add 15 MB.
    )
    client = Client.default_client()
    places = [folder / record.name.normalized for record in records]
    for record, place in zip(records, places, strict=True):
        await download_and_extract(client, record.url, place, record.sha256)
    return places
