"""What is said to one player off the screen: pop-ups, toasts and a guided game's hints."""

from collections.abc import Iterable, Sequence

from bot.screens.amounts import times
from bot.screens.kittens.keyboards import may_answer
from bot.screens.kittens.naming import ICONS, KittensScene, card_label, card_name, counted
from bot.screens.words import Words
from engine.game import Move
from engine.kittens import events as ev
from engine.kittens.cards import Card
from engine.kittens.events import KittensEvent
from engine.kittens.moves import FIVE, NOPE, PASS
from engine.kittens.state import Phase

POPUP_LENGTH = 200
HIGH_RISK = 0.25


def popup(scene: KittensScene, name: str) -> str | None:
    view, words = scene.view, scene.words
    match name:
        case "cards" if view.seat is None:
            return words.plain("kittens-popup-bystander")
        case "cards" if view.seat in view.out:
            return words.plain("kittens-refusal-out")
        case "cards":
            return _listing(words, "kittens-popup-cards", view.hand)
        case "discard":
            return _listing(words, "kittens-popup-discard", view.discard)
        case "nothing":
            return words.plain("kittens-popup-nothing")
    return None


def _listing(words: Words, title_key: str, cards: Sequence[Card]) -> str:
    """The fullest of three forms that fits."""
    title, counts = words.plain(title_key, count=len(cards)), counted(cards).items()
    forms = (
        "\n".join(card_label(words, card, count) for card, count in counts),
        ", ".join(times(card_name(words, card), count) for card, count in counts),
        "  ".join(f"{ICONS[card]}{count}" for card, count in counts),
    )
    texts = (f"{title}\n{form}".strip() for form in forms)
    # Telegram counts an emoji as two characters.
    return next(text for text in texts if len(text.encode("utf-16-le")) // 2 <= POPUP_LENGTH)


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
            case ev.Defused():
                return words.plain("kittens-toast-defused")
            case ev.Exploded():
                return words.plain("kittens-toast-exploded")
            case ev.HidAt():
                return words.plain("kittens-toast-hid", place=event.position + 1)
            case ev.Altered():
                return words.plain("kittens-toast-altered")
    return None


def hints(scene: KittensScene) -> list[str]:
    view = scene.view
    verbs = {move.verb for move in view.moves}
    is_turn, is_asked = "draw" in verbs, view.phase is Phase.WINDOW and may_answer(view)
    can_dodge = bool({Card.SKIP, Card.ATTACK, Card.SHUFFLE, Card.BOTTOM} & set(view.hand))
    matters = {
        "kittens-hint-hide": "hide" in verbs,
        "kittens-hint-give": "give" in verbs,
        "kittens-hint-alter": "order" in verbs,
        "kittens-hint-window": is_asked,
        "kittens-hint-nope-back": is_asked and bool(view.nopers) and Card.NOPE in view.hand,
        "kittens-hint-turn": is_turn,
        "kittens-hint-dodge": is_turn and can_dodge and view.known.get(0) is Card.KITTEN,
        "kittens-hint-attacked": is_turn and view.owed > 1,
        "kittens-hint-bare": is_turn and Card.DEFUSE not in view.hand,
        "kittens-hint-pair": "pair" in verbs,
        "kittens-hint-peek": (
            is_turn and Card.PEEK in view.hand and 0 not in view.known and view.risk() >= HIGH_RISK
        ),
        "kittens-hint-combos": "triple" in verbs or FIVE.verb in verbs,
    }
    return [key for key, is_relevant in matters.items() if is_relevant]
