"""Cards and players in words."""

from collections import Counter
from collections.abc import Iterable

from bot.screens.game import Scene
from bot.text.amounts import times
from bot.text.names import together
from bot.text.words import Html, Words, lines
from engine.game import Seat
from engine.mountain_king.board import Board
from engine.mountain_king.cards import Card, Lay, Pick
from engine.mountain_king.events import KingEvent
from engine.mountain_king.state import KingView

KingScene = Scene[KingView, KingEvent]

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


def role_icon(board: Board, seat: Seat) -> str:
    if not board.health[seat]:
        return "💀"
    return "👑" if seat == board.king else "🗡"


def card_name(words: Words, card: Card) -> str:
    return words.plain(f"king-card-{card}")


def card_label(words: Words, card: Card, copies: int = 1) -> str:
    return times(f"{ICONS[card]}\N{NO-BREAK SPACE}{card_name(words, card)}", copies)


def pick_name(words: Words, pick: Pick) -> str:
    name = card_name(words, pick.card)
    return f"{card_name(words, Card.DUPLICATE)} ({name})" if pick.is_copy else name


def tally(cards: Iterable[Card]) -> dict[Card, int]:
    """The copies of each kind, always in the deck's order, so that nothing changes places."""
    counts = Counter(cards)
    return {card: counts[card] for card in Card if card in counts}


def card_list(words: Words, cards: Iterable[Card]) -> str:
    return ", ".join(times(card_name(words, card), copies) for card, copies in tally(cards).items())


def pick_list(words: Words, picks: Lay) -> str:
    """In the order of picking."""
    counts = Counter(picks)
    return ", ".join(times(pick_name(words, pick), copies) for pick, copies in counts.items())


def name_list(scene: KingScene, seats: Iterable[Seat]) -> str:
    return together(scene.words, [scene.names[seat] for seat in seats])


def side_of(board: Board, seat: Seat | None) -> str:
    """What some cards do depends on how many enemies and friends their owner has."""
    return "duel" if len(board.heroes) == 1 else "king" if seat == board.king else "hero"


def card_does(scene: KingScene, card: Card, owner: Seat | None) -> str:
    """The few words on the card's face."""
    return scene.words.plain(f"king-does-{card}", side=side_of(scene.view.board, owner))


def legend(scene: KingScene, cards: Iterable[Card]) -> Html:
    """One line for each kind, saying what it would do for the viewer."""
    return lines(
        *(
            f"{card_label(scene.words, card, copies)} — {card_does(scene, card, scene.view.seat)}"
            for card, copies in tally(cards).items()
        )
    )


def quote(text: Html) -> Html:
    return Html(f"<blockquote>{text}</blockquote>")
