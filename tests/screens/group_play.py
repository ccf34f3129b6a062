"""How a person makes each move of kittens with nothing but the group's buttons."""

from bot.screens.actions import Action
from bot.screens.kittens.shared_keyboard import TOP_PLACES
from engine.kittens.cards import Card
from engine.kittens.moves import FIVE_SIZE, different_cards, matching_cards


def shared_buttons(buttons):
    """By code, and a card's also by its code without the count."""
    found = {}
    for button in buttons:
        action, *args = (button.data or "").split(":")
        if action == Action.SHARED:
            code = args[-1]
            found[code.rpartition(".")[0] if code.startswith(("card.", "cats.")) else code] = button
    return found


def presses_for(view, move):
    """The codes to press. Cards are only laid: their target is a decision of its own."""
    match move.verb, move.args:
        case "play", (card, *_):
            return [f"card.{card}"]
        case "favor", _:
            return ["card.favor"]
        case "pair", _ if not view.has_combos:
            return ["cats"]
        case "pair" | "triple", (card, _):
            size = 2 if move.verb == "pair" else 3
            return _combining(view, matching_cards(view.hand, Card(card), size))
        case "five", _:
            return _combining(view, different_cards(view.hand)[-FIVE_SIZE:])
        case "hide", (int(position),) if TOP_PLACES <= position < view.deck_size:
            fives, ones = divmod(position - (TOP_PLACES - 1), 5)
            return [*["step.5"] * fives, *["step.1"] * ones, "here"]
        case "draw", _ if 0 in view.known and view.risk() == 1 and len(view.moves) > 1:
            return ["draw", "draw"]
    return [move.code]


def _combining(view, cards):
    return ["combine.open", *(f"pick.{card}" for card in cards), "lay"]
