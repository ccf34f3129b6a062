"""What is said to one player off the screen: pop-ups and toasts."""

from collections.abc import Iterable, Iterator

from bot.screens.game import CARDS_POPUP_LENGTH
from bot.screens.kittens import status
from bot.screens.kittens.hand import cursed_line
from bot.screens.kittens.layout import without_markup
from bot.screens.kittens.naming import KittensScene, card_name, counted, some_of
from bot.screens.kittens.news import secrets
from engine.game import Move
from engine.kittens import events as ev
from engine.kittens.cards import Card
from engine.kittens.events import KittensEvent
from engine.kittens.moves import BLIND, NOPE, PASS


def cards_popup(scene: KittensScene) -> str:
    """For a player whose hand has not arrived."""
    view = scene.view
    if view.seat is None:
        return scene.words.plain("kittens-popup-bystander")
    if view.seat not in status.holders(view):
        return scene.words.plain("kittens-refusal-out")
    if view.seat in view.cursed:
        return without_markup(cursed_line(scene))
    return next(text for text in _ever_shorter(scene) if _length(text) <= CARDS_POPUP_LENGTH)


def toast(scene: KittensScene, move: Move, events: Iterable[KittensEvent]) -> str | None:
    """One short line. Whatever must be read is in the hand too."""
    words, seat = scene.words, scene.view.seat
    # The last pass may set off anything, and must sound like any other pass.
    if move in (NOPE, PASS):
        return words.plain(f"kittens-toast-{move.verb}")
    if move.verb == "give":
        return words.plain("kittens-toast-gave", card=card_name(words, Card(str(move.args[0]))))
    for event in events:
        match event:
            case ev.Got(card=Card.KITTEN, giver=None):
                return words.plain("kittens-toast-held")
            case ev.Got() if event.seat == seat and event.card is not Card.KITTEN:
                return words.plain("kittens-toast-got", card=card_name(words, event.card))
            case ev.Laid(play=play) | ev.Played(play=play) if move == BLIND:
                return words.plain("kittens-toast-blind", card=card_name(words, play.cards[0]))
            case ev.Fumbled():
                return words.plain("kittens-toast-fumbled", card=card_name(words, event.card))
            case ev.Defused() | ev.Flipped() if event.seat == seat:
                return words.plain(f"kittens-toast-{event.kind}")
            case ev.Exploded() if event.seat == seat:
                return words.plain("kittens-toast-exploded", kitten=event.kitten.value)
            case ev.HidAt():
                return words.plain("kittens-toast-hid", under=event.position)
    return None


def _ever_shorter(scene: KittensScene) -> Iterator[str]:
    """The newest secret stays for as long as any card can be named beside it."""
    words, hand = scene.words, scene.view.hand
    told = [line.text for line in secrets(scene)[-1:]] + [status.known_line(scene)]
    facts = [without_markup(text) for text in told if text]

    def page(facts: list[str], kinds: int) -> str:
        named = [*counted(hand)][:kinds]
        cards = some_of(words, [card for card in hand if card in named], hand)
        held = words("kittens-hand-names", cards=cards) if hand else words("kittens-hand-empty")
        return "\n".join([*facts, without_markup(held)])

    everything = len(set(hand))
    yield page(facts, everything)
    if scene.view.known:
        yield from (page(facts[-1:], kinds) for kinds in range(everything, 0, -1))
    yield from (page([], kinds) for kinds in range(everything, -1, -1))


def _length(text: str) -> int:
    """Telegram counts an emoji as two characters."""
    return len(text.encode("utf-16-le")) // 2
