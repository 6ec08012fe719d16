"""Stands in for a player who never keeps the game waiting."""


def go_on(game):
    """Answers a play screen that waits for a press, or is about to, and gives it no command."""
    if game.screens and (standby := getattr(game.screen, "standby", None)):
        standby.go_on()
