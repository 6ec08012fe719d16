"""`python -m docs.source` writes each generated file that has gone stale."""

from pathlib import Path

from docs.source.reference import reference
from docs.source.schemas import schemas

ROOT = Path(__file__).parents[2]


def generated() -> dict[Path, str]:
    files = {f"nyango/schemas/{name}.schema.json": text for name, text in schemas().items()}
    return {ROOT / name: text for name, text in {"docs/reference.md": reference(), **files}.items()}


if __name__ == "__main__":
    for path, text in generated().items():
        if not path.exists() or path.read_text("utf-8") != text:
            path.write_text(text, "utf-8", newline="\n")
            print(f"Wrote {path.relative_to(ROOT).as_posix()}")
