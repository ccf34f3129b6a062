"""What is said to one player off the screen: pop-ups and toasts."""

from collections.abc import Iterable, Sequence

from bot.screens.kittens import status
from bot.screens.kittens.layout import without_markup
from bot.screens.kittens.naming import (
    KittensScene,
    card_label,
    card_names,
    counted,
    counted_icons,
    percent,
    short_name,
    short_names,
)
from bot.screens.kittens.news import newest_secrets, tell
from bot.text.words import Words
from engine.game import Move
from engine.kittens import events as ev
from engine.kittens.cards import Card
from engine.kittens.events import KittensEvent
from engine.kittens.moves import NOPE, PASS
from engine.kittens.state import Phase

POPUP_LENGTH = 200
"""Telegram's limit on the answer to a press."""


def popup(scene: KittensScene, name: str) -> str | None:
    view, words = scene.view, scene.words
    match name:
        case "cards":
            return _no_hand(scene) or _listing(words, _hand_title(scene), view.hand)
        case "discard":
            title = words.plain("kittens-popup-discard", count=len(view.discard))
            return _listing(words, title, view.discard)
        case "players":
            return _players(scene)
        case "nothing":
            return words.plain("kittens-popup-nothing")
    return None


def my_cards(scene: KittensScene) -> list[str]:
    """The newest secret, what is known of the deck and the hand, on as few pages as will do."""
    if no_hand := _no_hand(scene):
        return [no_hand]
    view, words = scene.view, scene.words
    above = [without_markup(line) for line in (*_secrets(scene), status.known_line(scene)) if line]
    if view.known and 0 not in view.known and view.phase is Phase.TURN:
        above.append(words.plain("kittens-popup-risk", risk=percent(view.risk())))
    below = [without_markup(scene.tip)] if scene.tip else []
    title = _hand_title(scene)
    hands = [f"{title}\n{form}".strip() for form in _named_forms(words, view.hand)]
    for hand in hands:
        if _fits(page := "\n\n".join(filter(None, ["\n".join(above), hand, *below]))):
            return [page]
    return _pages(words, [*above, hands[-1], *below])


def card_help(scene: KittensScene, card: Card) -> str:
    """What a card does, and how many of it the presser holds."""
    view, words = scene.view, scene.words
    text = words.plain(f"kittens-about-{card}")
    if _no_hand(scene):
        return text
    if card not in view.hand:
        return f"{words.plain('kittens-popup-not-held')}\n\n{text}"
    when = "window" if card is Card.NOPE else "alive" if view.seat in view.dead else "turn"
    return f"{text}\n\n{words.plain('kittens-popup-held', count=view.hand.count(card), when=when)}"


def not_held(scene: KittensScene, card: Card) -> str:
    words, hand = scene.words, scene.view.hand
    title = words.plain("kittens-popup-other-cards", card=short_name(words, card), count=len(hand))
    return _listing(words, title, hand)


def toast(scene: KittensScene, move: Move, events: Iterable[KittensEvent]) -> str | None:
    words, seat = scene.words, scene.view.seat
    # The last pass may set off anything, and must sound like any other pass.
    if move in (NOPE, PASS):
        return words.plain(f"kittens-toast-{move.verb}")
    for event in events:
        match event:
            case ev.Got():
                key = "kittens-toast-got" if event.seat == seat else "kittens-toast-gave"
                return words.plain(key, card=card_label(words, event.card))
            case ev.BuriedCard():
                return words.plain("kittens-toast-gave", card=card_label(words, event.card))
            case ev.Defused() | ev.Flipped():
                return words.plain(f"kittens-toast-{event.kind}")
            case ev.Exploded():
                return words.plain("kittens-toast-exploded", kitten=event.kitten.value)
            case ev.HidAt():
                return words.plain("kittens-toast-hid", under=event.position)
            case ev.Peeked():
                cards = " → ".join(card_label(words, card) for card in event.cards)
                return words.plain("kittens-toast-top", cards=cards)
    return None


def _no_hand(scene: KittensScene) -> str | None:
    view = scene.view
    if view.seat is None:
        return scene.words.plain("kittens-popup-bystander")
    if view.seat not in status.holders(view):
        return scene.words.plain("kittens-refusal-out")
    return None


def _hand_title(scene: KittensScene) -> str:
    return scene.words.plain("kittens-popup-cards", count=len(scene.view.hand))


def _secrets(scene: KittensScene) -> list[str | None]:
    """Cards that came or went. What was seen in the deck is told as it lies now."""
    events = scene.news
    return [tell(scene, events, at) for at in newest_secrets(events)]


def _players(scene: KittensScene) -> str:
    """What a crowded hand may have no room for."""
    view = scene.view
    deck = without_markup(status.deck_line(scene, tells_risk=False)).partition("\n")[0]
    holders = status.holders(view)

    def text(letters: int | None) -> str:
        sizes = (f"{scene.names[seat][:letters]} ({view.hand_sizes[seat]})" for seat in holders)
        return f"{' → '.join(sizes)}\n{deck}"

    return next(filter(_fits, map(text, (None, 12, 8, 6, 3))))


def _named_forms(words: Words, cards: Sequence[Card]) -> list[str]:
    """Ever shorter ways to name the cards."""
    return [
        "\n".join(card_label(words, card, count) for card, count in counted(cards).items()),
        card_names(words, cards),
        short_names(words, cards),
    ]


def _listing(words: Words, title: str, cards: Sequence[Card]) -> str:
    """The fullest form that fits one pop-up."""
    texts = (
        f"{title}\n{form}".strip() for form in (*_named_forms(words, cards), counted_icons(cards))
    )
    return next(filter(_fits, texts))


def _pages(words: Words, parts: Sequence[str]) -> list[str]:
    """A part that is too long for a page of its own is split after a comma."""
    room = POPUP_LENGTH - _length("\n" + words.plain("kittens-popup-page", page=1, pages=2))
    pages = [""]
    for part in parts:
        first, *rest = [part] if _length(part) <= room else part.split(", ")
        for separator, piece in [("\n", first), *((", ", piece) for piece in rest)]:
            longer = f"{pages[-1]}{separator}{piece}".strip()
            if _length(longer) <= room:
                pages[-1] = longer
            else:
                pages.append(piece)
    return [
        f"{page}\n{words.plain('kittens-popup-page', page=number, pages=len(pages))}"
        for number, page in enumerate(pages, 1)
    ]


def _length(text: str) -> int:
    """Telegram counts an emoji as two characters."""
    return len(text.encode("utf-16-le")) // 2


def _fits(text: str) -> bool:
    return _length(text) <= POPUP_LENGTH
