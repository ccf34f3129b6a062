"""Cards in words."""

from collections import Counter
from collections.abc import Iterable

from bot.screens.amounts import times
from bot.screens.words import Html, Words, lines
from engine.mountain_king.cards import Card, Lay, Pick

ICONS = {
    Card.ATTACK: "⚔️",
    Card.DEFENCE: "🛡",
    Card.HEAL: "🧪",
    Card.DUPLICATE: "🪞",
    Card.ARMOUR: "🪖",
    Card.HAIL: "🌪",
    Card.VAMPIRISM: "🧛",
    Card.BLESSING: "✨",
    Card.GOD_OF_WAR: "🔥",
    Card.FEAR: "😱",
}


def card_name(words: Words, card: Card) -> str:
    return words.plain(f"king-card-{card}")


def card_label(words: Words, card: Card, copies: int = 1) -> str:
    return times(f"{ICONS[card]} {card_name(words, card)}", copies)


def pick_label(words: Words, pick: Pick) -> str:
    if pick.is_copy:
        return f"{card_label(words, Card.DUPLICATE)} ({card_name(words, pick.card)})"
    return card_label(words, pick.card)


def tally(cards: Iterable[Card]) -> dict[Card, int]:
    """The copies of each kind, always in the deck's order, so that nothing changes places."""
    counts = Counter(cards)
    return {card: counts[card] for card in Card if card in counts}


def card_list(words: Words, cards: Iterable[Card]) -> str:
    return ", ".join(card_label(words, card, copies) for card, copies in tally(cards).items())


def pick_list(words: Words, picks: Lay) -> str:
    """In the order of picking."""
    counts = Counter(picks)
    return ", ".join(times(pick_label(words, pick), copies) for pick, copies in counts.items())


def legend(words: Words, cards: Iterable[Card], *, is_king: bool) -> Html:
    """One line for each kind, saying what it does."""
    side = "king" if is_king else "hero"
    return lines(
        *(
            words(f"king-does-{card}", card=card_label(words, card, copies), side=side)
            for card, copies in tally(cards).items()
        )
    )
