"""What the table's Draw, Nope and Let it be mean for the one who pressed.

The table lags behind the game, so each is first judged by the decision that it was drawn at.
"""

from bot.screens.game import Reading
from bot.screens.kittens import status
from bot.screens.kittens.naming import KittensScene
from engine.game import IllegalMove
from engine.kittens.cards import Card
from engine.kittens.moves import BACK, DRAW, NOPE, PASS
from engine.kittens.state import KittensView, Phase


def read_press(scene: KittensScene, code: str, decision: int) -> Reading:
    view = scene.view
    if view.seat is None:
        return Reading(popup=scene.words.plain("kittens-popup-bystander"))
    if view.seat not in status.holders(view):
        raise IllegalMove("out")
    if code == DRAW.code:
        return _draw(view, decision)
    if code == NOPE.code:
        return _nope(view, decision)
    if code != PASS.code:
        raise IllegalMove("impossible")
    if decision != view.decision or view.phase is not Phase.WINDOW:
        return Reading(popup=scene.words.plain("kittens-refusal-window-closed"), is_alert=False)
    return Reading([PASS])


def _draw(view: KittensView, decision: int) -> Reading:
    """The button lasts for one owed turn. The rules say why anyone else may not draw."""
    is_theirs = view.seat == view.current and view.phase is Phase.TURN
    if is_theirs and not view.turn_decision <= decision <= view.decision:
        raise IllegalMove("stale")
    return Reading([BACK, DRAW] if view.draft else [DRAW])


def _nope(view: KittensView, decision: int) -> Reading:
    """E20: the button belongs to the card that it was shown for."""
    if decision == view.decision:
        return Reading([NOPE])
    is_open = view.phase is Phase.WINDOW
    if is_open and view.play and view.seat == status.top_layer(view, view.play):
        raise IllegalMove("own-card")
    if view.seat in view.cursed:
        raise IllegalMove("cursed")
    if Card.NOPE not in view.hand:
        raise IllegalMove("no-nope")
    raise IllegalMove("nope-beaten" if view.nopers else "nope-late")
