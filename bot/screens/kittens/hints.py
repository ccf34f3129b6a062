"""A guided game's hints, and the tips about new cards. None advises a card that is not held."""

from bot.screens.kittens import status
from bot.screens.kittens.hand import fitting_tips
from bot.screens.kittens.naming import KittensScene
from engine.kittens.cards import Card
from engine.kittens.decks.printed import CLASSIC_CARDS
from engine.kittens.events import Got
from engine.kittens.moves import DRAW, FIVE, play
from engine.kittens.state import Phase

HIGH_RISK = 0.25
WAYS_OUT = (Card.ATTACK, Card.SKIP, Card.BOTTOM, Card.SHUFFLE)
"""From under a known kitten, the best first."""


def hints(scene: KittensScene) -> list[str]:
    view = scene.view
    verbs = {move.verb for move in view.moves}
    is_turn, is_asked = DRAW in view.moves, view.seat in status.asked(view)
    is_covered, has_nope = view.defuse in view.hand, Card.NOPE in view.hand
    playable = [card for card in WAYS_OUT if is_turn and play(card) in view.moves]
    is_doomed, is_attacked = 0 in view.known and view.risk() == 1, is_turn and view.owed > 1
    is_worth_a_look = 0 not in view.known and view.risk() >= HIGH_RISK
    matters = {
        "kittens-hint-hide": "hide" in verbs,
        "kittens-hint-give": "give" in verbs and view.phase is not Phase.BURY,
        "kittens-hint-alter": "order" in verbs and Card.KITTEN in view.known.values(),
        "kittens-hint-window": is_asked and has_nope and not view.nopers,
        "kittens-hint-pass": is_asked and not has_nope,
        "kittens-hint-nope-back": is_asked and has_nope and bool(view.nopers),
        **{f"kittens-hint-dodge-{card}": is_doomed for card in playable[:1]},
        "kittens-hint-turn": is_turn and is_covered and not is_doomed,
        "kittens-hint-attacked": is_attacked,
        "kittens-hint-attack-back": is_attacked and Card.ATTACK in playable,
        "kittens-hint-bare": is_turn and not is_covered,
        "kittens-hint-pair": "pair" in verbs and not view.has_combos,
        "kittens-hint-peek": is_worth_a_look and play(Card.PEEK) in view.moves,
        "kittens-hint-combos": "triple" in verbs or FIVE in view.moves,
    }
    return [key for key, is_relevant in matters.items() if is_relevant]


def tips(scene: KittensScene) -> list[str]:
    """What each held card does that the classic deck lacks, the newest first."""
    view = scene.view
    gained = [event.card for event in scene.news if isinstance(event, Got)]
    cards = dict.fromkeys([*reversed(gained), *view.hand])
    keys = [
        f"kittens-about-{card}"
        for card in cards
        if card in view.hand and card not in (Card.DEFUSE, *CLASSIC_CARDS)
    ]
    # A pop-up has pages for a tip, but a crowded hand must wait for a quieter moment.
    return fitting_tips(scene, keys) if keys and view.seat not in scene.group_seats else keys
