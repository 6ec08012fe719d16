"""The puzzles' settings and controls."""

from nyango import Control, setting, settings

MODE = "puzzles"
SETS = ("stoppers", "sand", "sleepers", "tracks")
UNDO = Control("undo", ("U", "X", "BACKSPACE"), ("b",), "puzzle_undo", MODE)
RESET = Control("reset", ("R",), ("x",), "puzzle_reset", MODE)
ROOMS = Control("rooms", ("M",), ("leftshoulder",), "puzzle_rooms", MODE)
CONTROLS = (UNDO, RESET, ROOMS)


@settings
class Settings:
    par: int = setting(0, "The fewest pushes that solve the room.", most=99)
    idea: str = setting("", "The room's set: stoppers, sand, sleepers or tracks.")
    silver_over: int = setting(2, "How many pushes over par still earn silver.", most=99)
    generate: int = setting(0, "Plays one generated room with about this par.", most=8)
