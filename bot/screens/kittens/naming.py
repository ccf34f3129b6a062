"""How cards, plays and players are called on every screen. A card has one name everywhere."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.screens.game import Scene
from bot.text.amounts import times
from bot.text.words import Html, Words, join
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
    Card.STREAKING: "🏃",
    Card.PEEK5: "🔭",
    Card.ALTER5: "🪄",
    Card.SWAP: "🔃",
    Card.GARBAGE: "🚮",
    Card.BOMB: "☢️",
    Card.MARK: "📌",
    Card.CURSE: "🙈",
}

COMBINATIONS = (Effect.PAIR, Effect.TRIPLE, Effect.FIVE)


def card_name(words: Words, card: Card) -> str:
    return words.plain(f"kittens-card-{card}")


def card_label(words: Words, card: Card, count: int = 1) -> str:
    return times(f"{ICONS[card]}\N{NO-BREAK SPACE}{card_name(words, card)}", count)


def card_names(words: Words, cards: Iterable[Card]) -> str:
    return ", ".join(times(card_name(words, card), count) for card, count in counted(cards).items())


def some_of(words: Words, listed: Sequence[Card], cards: Sequence[Card]) -> str:
    """The names of those that are listed, and how many more there are."""
    names, more = card_names(words, listed), len(cards) - len(listed)
    return words.plain("kittens-and-more", names=names, cards=more) if more else names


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


def names_of(scene: KittensScene, seats: Iterable[Seat]) -> Html:
    return join(", ", (name_or_you(scene, seat) for seat in seats))


def acting_card(play: Play) -> Card:
    """The card that was played or, for a Clone, the one that it repeats."""
    return play.cards[0] if play.effect in COMBINATIONS else Card(play.effect.value)


def play_line(
    scene: KittensScene, play: Play, key: str = "kittens-play", *, names_target: bool = True
) -> Html:
    """Who plays what, at whom and for what, as far as that has been chosen."""
    words, card = scene.words, acting_card(play)
    if play.effect in COMBINATIONS:
        what = words(f"kittens-what-{play.effect}")
    else:
        kind = "card" if card in play.cards else "clone"
        what = words(f"kittens-what-{kind}", card=card_name(words, card))
    if play.is_blind:
        what = words("kittens-what-blind", what=what)
    if play.wanted:
        what = words("kittens-what-for", what=what, card=card_name(words, play.wanted))
    if play.target is not None and names_target:
        what = words("kittens-what-at", what=what, target=name_or_you(scene, play.target))
    icon = "🖐️" if play.effect is Effect.FIVE else ICONS[card]
    return about(scene, key, play.seat, icon=icon, what=what)
