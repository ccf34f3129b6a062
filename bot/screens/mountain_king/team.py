"""What a hero is told about the other heroes."""

from bot.screens.mountain_king.naming import KingScene, card_list, name_list
from bot.screens.mountain_king.standing import endangered
from bot.text.words import Html, lines
from engine.game import Seat
from engine.mountain_king.cards import HEALS_PER_REVIVAL, Card
from engine.mountain_king.state import KingView


def friends(view: KingView) -> list[Seat]:
    """The other heroes who are still at the table. The king and onlookers have none."""
    team = [seat for seat in view.board.heroes if seat not in view.board.left]
    return [seat for seat in team if seat != view.seat] if view.seat in team else []


def may_show(scene: KingScene) -> bool:
    """Computers make no use of a hand that is shown to them."""
    people = set(friends(scene.view)).difference(scene.computer_seats)
    return scene.view.may_show and bool(people)


def can_revive(view: KingView) -> bool:
    """With the cards in the hand, counting its Duplicates."""
    heals, copies = view.hand.count(Card.HEAL), view.hand.count(Card.DUPLICATE)
    has_cards = heals > 0 and (Card.BLESSING in view.hand or heals + copies >= HEALS_PER_REVIVAL)
    return has_cards and bool(friends(view) and view.board.dead) and view.seat in view.board.living


def revival(scene: KingScene) -> Html | None:
    """Who would be revived first."""
    view = scene.view
    dead = [seat for seat in view.board.dead if seat in friends(view)]
    if can_revive(view):
        cards = "blessing" if Card.BLESSING in view.hand else "heals"
        return scene.words("king-team-can-revive", name=scene.names[dead[0]], cards=cards)
    if not dead:
        return None
    return scene.words("king-team-dead", names=name_list(scene, dead), count=len(dead))


def dangers(scene: KingScene) -> Html | None:
    return endangered(scene, friends(scene.view))


def shown_hands(scene: KingScene) -> Html:
    words, hands = scene.words, scene.view.shown_hands
    return lines(
        *(
            words(
                "king-team-hand",
                name=scene.names[seat],
                cards=card_list(words, hands[seat]) or words("king-no-cards"),
            )
            for seat in friends(scene.view)
            if seat in hands
        )
    )
