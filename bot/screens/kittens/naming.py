"""How cards, plays and players are called on every screen."""

from collections import Counter
from collections.abc import Iterable

from bot.screens.game import Scene
from bot.text.amounts import times
from bot.text.words import Html, Words
from engine.game import Seat
from engine.kittens.cards import Card, Effect, in_order
from engine.kittens.events import KittensEvent
from engine.kittens.state import KittensView, Play

KittensScene = Scene[KittensView, KittensEvent]

ICONS = {
    Card.KITTEN: "💣",
    Card.IMPLODING: "🕳️",
    Card.DEFUSE: "🧯",
    Card.ZOMBIE: "🧟",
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
    Card.REVERSE: "↩️",
    Card.TARGETED: "🎯",
    Card.HORDE: "☠️",
    Card.FEED: "🍖",
    Card.GRAVE: "⚰️",
    Card.CLAIRVOYANCE: "🧿",
    Card.CLONE: "👯",
    Card.DIG: "⛏️",
    Card.SUPERSKIP: "🚀",
}

COMBINATIONS = (Effect.PAIR, Effect.TRIPLE, Effect.FIVE)


def card_name(words: Words, card: Card) -> str:
    return words.plain(f"kittens-card-{card}")


def short_name(words: Words, card: Card) -> str:
    """For buttons and lists. Only a long name has a short form."""
    key = f"kittens-short-{card}"
    return words.plain(key) if words.has(key) else card_name(words, card)


def card_label(words: Words, card: Card, count: int = 1) -> str:
    return times(f"{ICONS[card]}\N{NO-BREAK SPACE}{card_name(words, card)}", count)


def short_label(words: Words, card: Card, count: int = 1) -> str:
    return times(f"{ICONS[card]} {short_name(words, card)}", count)


def card_names(words: Words, cards: Iterable[Card]) -> str:
    return ", ".join(times(card_name(words, card), count) for card, count in counted(cards).items())


def short_names(words: Words, cards: Iterable[Card]) -> str:
    return ", ".join(times(short_name(words, card), n) for card, n in counted(cards).items())


def counted_icons(cards: Iterable[Card]) -> str:
    return " ".join(f"{ICONS[card]}{n if n > 1 else ''}" for card, n in counted(cards).items())


def icons(cards: Iterable[Card]) -> str:
    return "".join(ICONS[card] for card in cards)


def counted(cards: Iterable[Card]) -> Counter[Card]:
    return Counter(in_order(cards))


def percent(chance: float) -> int:
    return round(chance * 100)


def about(scene: KittensScene, key: str, seat: Seat, /, **values: str | int) -> Html:
    """A message about one player, who is "you" on their own screen."""
    who = "you" if seat == scene.view.seat else "other"
    return scene.words(key, name=scene.names[seat], who=who, **values)


def name_or_you(scene: KittensScene, seat: Seat) -> str:
    return scene.words.plain("kittens-you") if seat == scene.view.seat else scene.names[seat]


def seat_label(scene: KittensScene, seat: Seat) -> str:
    cards = scene.view.hand_sizes[seat]
    return scene.words.plain("kittens-button-target", name=scene.names[seat], cards=cards)


def acting_card(play: Play) -> Card:
    """The card that was played or, for a Clone, the one that it repeats."""
    return play.cards[0] if play.effect in COMBINATIONS else Card(play.effect.value)


def play_line(scene: KittensScene, play: Play, *, names_target: bool = True) -> Html:
    """Who plays what, at whom and for what, as far as that has been chosen."""
    words, card = scene.words, acting_card(play)
    if play.effect in COMBINATIONS:
        key = f"kittens-play-{play.effect}"
    else:
        key = "kittens-play-card" if card in play.cards else "kittens-play-clone"
    line = about(scene, key, play.seat, icons=icons(play.cards), card=card_name(words, card))
    if play.wanted:
        line = words("kittens-play-for", play=line, card=card_name(words, play.wanted))
    if play.target is None or not names_target:
        return line
    return words("kittens-play-at", play=line, target=name_or_you(scene, play.target))
