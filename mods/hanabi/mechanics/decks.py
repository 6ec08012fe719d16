"""Offers other starting decks, which feats unlock."""

from functools import partial

from nyango import Choice, MenuStage, Run, Stage, hookimpl, setting, settings, state, words

from ..rules.cards import Card, DeckCard, StartingDeck
from ..rules.progress import Feats

ICON = "hanabi_icon.deck"

# fmt: off
DECKS = (
    StartingDeck("first", icon="hanabi_icon.deck"),
    StartingDeck("indigo", feat="chain", goal=25, icon="hanabi_tool.dye", cards=(
        DeckCard("blue", "always", "size", copies=2),
        DeckCard("blue", "chain_3", "size", copies=3),
        DeckCard("blue", "first", "draw"),
        DeckCard("red", "chain_2", "size", amount=2),
        DeckCard("green", "chain_2", "size", amount=2),
        DeckCard("rainbow", "chain_2", "size", copies=2),
    )),
    StartingDeck("painter", feat="rainbows", goal=12, icon="hanabi_tool.brush", cards=(
        DeckCard("red", "always", "rainbow"),
        DeckCard("blue", "always", "rainbow"),
        DeckCard("green", "always", "rainbow"),
        DeckCard("red", "after_rainbow", "size", amount=2),
        DeckCard("blue", "after_rainbow", "size", amount=2),
        DeckCard("green", "after_rainbow", "size", amount=2),
        DeckCard("rainbow", "always", "paint"),
        DeckCard("rainbow", "always", "size"),
    )),
    StartingDeck("swallow", feat="combo", goal=15, icon="hanabi_tool.kite", cards=(
        DeckCard("red", "always", "draw"),
        DeckCard("blue", "always", "draw"),
        DeckCard("green", "always", "draw"),
        DeckCard("red", "combo_3", "size"),
        DeckCard("blue", "combo_3", "size"),
        DeckCard("green", "combo_3", "size"),
        DeckCard("red", "combo_5", "extra"),
        DeckCard("blue", "combo_5", "extra"),
        DeckCard("green", "combo_5", "extra"),
        DeckCard("rainbow", "last", "draw"),
    )),
)
# fmt: on


@settings
class Settings:
    only: str = setting("", "The id of the deck to start with, locked or not; empty to choose")


@state
class Start:
    deck: str = ""


@hookimpl
def hanabi_menu(run: Run) -> Stage | None:
    if not run.on_first_stage or run.setting("hanabi.decks.only"):
        return None
    if not run.stored(Feats).nights:  # A newcomer goes straight to the first night.
        return None
    return MenuStage.of(run, "hanabi_decks", _choices, scene="hanabi", music="hanabi")


@hookimpl
def hanabi_first_deck(run: Run) -> list[Card] | None:
    if not (chosen := run.setting("hanabi.decks.only") or run.state(Start).deck):
        return None
    rows = run.rules.find(StartingDeck, chosen).cards
    return [row.card for row in rows for _ in range(row.copies)] or None


def _choices(menu: MenuStage) -> list[Choice]:
    feats = menu.run.stored(Feats)
    return [_choice(deck, feats) for deck in menu.rules.table(StartingDeck).values()]


def _choice(deck: StartingDeck, feats: Feats) -> Choice:
    best = getattr(feats, deck.feat)
    is_open = best >= deck.goal
    locked = words(f"hanabi.feat.{deck.feat}", goal=deck.goal)
    return Choice(
        deck.id,
        words(f"hanabi.deck.{deck.id}"),
        partial(_choose, deck.id),
        value="" if is_open else f"{best}/{deck.goal}",
        about=words(f"hanabi.deck_about.{deck.id}") if is_open else locked,
        icon=deck.icon,
        enabled=is_open,
    )


def _choose(deck: str, menu: MenuStage) -> None:
    menu.run.state(Start).deck = deck
