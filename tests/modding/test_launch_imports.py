"""A launch with no mods on stays clear of the code that only mods need."""

from short_runs import output_of

SLOW = (
    "filelock",
    "nyango.engine.modding.discovery.scanning",
    "nyango.engine.modding.loading.loader",
    "packaging.specifiers",  # Pillow 11 imports packaging.version for itself.
    "rich",
    "zipfile",
)


def test_a_launch_with_no_mods_on_imports_nothing_slow():
    script = f"Driver().wait(300)\nprint([name for name in {SLOW} if name in sys.modules])"
    assert output_of(script).strip() == "[]"
