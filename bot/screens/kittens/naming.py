"""How cards, plays and players are called on every screen."""

from collections import Counter
from collections.abc import Iterable

from bot.screens.amounts import times
from bot.screens.game import Scene
from bot.screens.words import Html, Words
from engine.game import Seat
from engine.kittens.cards import Card, in_order
from engine.kittens.events import KittensEvent
from engine.kittens.state import Effect, KittensView, Play

KittensScene = Scene[KittensView, KittensEvent]

ICONS = {
    Card.KITTEN: "💣",
    Card.DEFUSE: "🧯",
    Card.NOPE: "🚫",
    Card.ATTACK: "⚔️",
    Card.SKIP: "💨",
    Card.PEEK: "👀",
    Card.ALTER: "🔮",
    Card.SHUFFLE: "🔀",
    Card.BOTTOM: "⬇️",
    Card.FAVOR: "🥺",
    Card.BEARD: "🧔",
    Card.MELON: "🍉",
    Card.POTATO: "🥔",
    Card.TACO: "🌮",
    Card.RAINBOW: "🌈",
    Card.FERAL: "🐾",
}


def card_name(words: Words, card: Card) -> str:
    return words.plain(f"kittens-card-{card}")


def card_label(words: Words, card: Card, count: int = 1) -> str:
    return times(f"{ICONS[card]} {card_name(words, card)}", count)


def icons(cards: Iterable[Card]) -> str:
    return "".join(ICONS[card] for card in cards)


def counted(cards: Iterable[Card]) -> Counter[Card]:
    return Counter(in_order(cards))


def percent(chance: float) -> int:
    return round(chance * 100)


def about(scene: KittensScene, key: str, seat: Seat, /, **values: str | int) -> Html:
    """A message about one player, who is "you" on their own screen."""
    return scene.words(key, name=scene.names[seat], who=_who(scene, seat), **values)


def name_or_you(scene: KittensScene, seat: Seat) -> str:
    return scene.words.plain("kittens-you") if seat == scene.view.seat else scene.names[seat]


def play_line(scene: KittensScene, play: Play) -> Html:
    """Who plays what, at whom and for what."""
    words = scene.words
    is_combination = play.effect in (Effect.PAIR, Effect.TRIPLE, Effect.FIVE)
    line = about(
        scene,
        f"kittens-play-{play.effect}" if is_combination else "kittens-play-card",
        play.seat,
        icons=icons(play.cards),
        card=card_name(words, play.wanted or play.cards[0]),
    )
    if play.target is None:
        return line
    return words("kittens-play-at", play=line, target=name_or_you(scene, play.target))


def _who(scene: KittensScene, seat: Seat) -> str:
    return "you" if seat == scene.view.seat else "other"
