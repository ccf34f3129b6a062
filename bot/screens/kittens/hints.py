"""A guided game's hints, and the tips about new cards. Each is true of the screen that it is on."""

from bot.screens.kittens.hand import fitting_tips
from bot.screens.kittens.menus import name_and_page
from bot.screens.kittens.naming import KittensScene
from engine.kittens.cards import CATS, Card
from engine.kittens.decks.printed import CLASSIC_CARDS
from engine.kittens.events import Got
from engine.kittens.moves import DRAW, FIVE, NOPE, PASS, play
from engine.kittens.state import KittensView, Phase

HIGH_RISK = 0.25


def hints(scene: KittensScene) -> list[str]:
    view = scene.view
    if name_and_page(scene.menu)[0] or view.draft or view.seat in view.cursed:
        return []
    verbs = {move.verb for move in view.moves}
    is_turn, is_asked = DRAW in view.moves, view.phase is Phase.WINDOW and PASS in view.moves
    has_defuse, has_nope = view.defuse in view.hand, NOPE in view.moves
    is_last_turn = view.owed == 1 and not view.was_kitten_held
    is_attacked, can_attack = is_turn and view.owed > 1, play(Card.ATTACK) in view.moves
    is_risky = view.risk() >= HIGH_RISK
    on_top = {view.is_harmful(view.known[place]) for place in range(3) if place in view.known}
    cat_pairs = [m for m in view.moves if m.verb == "pair" and m.args[0] in (*CATS, Card.FERAL)]
    matters = {
        "kittens-hint-hide": "hide" in verbs and is_last_turn and view.deck_size > 0,
        "kittens-hint-give": "give" in verbs and has_defuse and len(view.moves) > 1,
        "kittens-hint-alter": "order" in verbs and is_last_turn and on_top == {True, False},
        "kittens-hint-window": has_nope and not view.nopers,
        "kittens-hint-pass": is_asked and not has_nope,
        "kittens-hint-nope-back": has_nope and bool(view.nopers),
        **{f"kittens-hint-dodge-{card}": True for card in _ways_out(view)[:1]},
        "kittens-hint-turn": is_turn and has_defuse and not is_risky,
        "kittens-hint-attacked": is_attacked,
        "kittens-hint-attack-back": is_attacked and can_attack and view.recipe.attacks_stack,
        "kittens-hint-bare": is_turn and not has_defuse and not view.is_covered,
        "kittens-hint-pair": bool(cat_pairs),
        "kittens-hint-peek": is_risky and 0 not in view.known and play(Card.PEEK) in view.moves,
        "kittens-hint-combos": "triple" in verbs or FIVE in view.moves,
    }
    return [key for key, is_relevant in matters.items() if is_relevant]


def tips(scene: KittensScene) -> list[str]:
    """What each held card does that the classic deck lacks, the newest first."""
    view = scene.view
    gained = [event.card for event in scene.news if isinstance(event, Got)]
    cards = dict.fromkeys([*reversed(gained), *view.hand])
    new = set(view.hand) - {Card.KITTEN, Card.DEFUSE, *CLASSIC_CARDS}
    keys = [f"kittens-about-{card}" for card in cards if card in new]
    return fitting_tips(scene, keys) if keys and not scene.menu else []


def _ways_out(view: KittensView) -> list[Card]:
    """The cards that can get the player away from a known kitten on top, the best first."""
    if DRAW not in view.moves or 0 not in view.known or view.risk() < 1:
        return []
    if view.is_covered and not view.is_imploding_on_top:
        return []
    bottom = view.known.get(view.deck_size - 1)
    has_safe_cards = view.deck_size > view.kittens + (view.imploding == "up")
    helps = {
        Card.ATTACK: True,
        Card.SKIP: view.owed == 1,
        Card.BOTTOM: view.owed == 1 and has_safe_cards and not (bottom and view.is_harmful(bottom)),
        Card.SHUFFLE: has_safe_cards,
    }
    return [card for card, does_help in helps.items() if does_help and play(card) in view.moves]
