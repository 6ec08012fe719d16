"""What a check has to say."""

from nyango.engine.kernel.errors import Origin, Problem


class Findings:
    """Only `problems` fail a check. Each line is kept once."""

    def __init__(self) -> None:
        self.problems: list[str] = []
        self.warnings: list[str] = []
        self.notes: list[str] = []

    def problem(self, message: object, origin: Origin | None = None) -> None:
        _add(self.problems, message, origin)

    def warn(self, message: object, origin: Origin | None = None) -> None:
        _add(self.warnings, message, origin)


def _add(lines: list[str], message: object, origin: Origin | None) -> None:
    for line in str(Problem(str(message), origin or Origin())).splitlines():
        if line not in lines:
            lines.append(line)
