"""What the cards picked so far would do, worked out by the rules before they are laid."""

from collections.abc import Iterator

from bot.screens.mountain_king.clashes import alike, is_cut_short
from bot.screens.mountain_king.naming import KingScene, card_list, card_name, name_list
from bot.text.words import Html, join
from engine.game import Seat
from engine.mountain_king import moves
from engine.mountain_king.board import Change
from engine.mountain_king.cards import (
    CARDS_PER_FEAR,
    PARTNERS,
    Card,
    Lay,
    Pick,
    blocked,
    count,
    pairs,
    without,
)
from engine.mountain_king.clash import Side, damage, kills_too_early, resolve
from engine.mountain_king.state import KingView, Phase

MOST_COUNTER_BLOWS = 3


def opening_preview(scene: KingScene, seat: Seat) -> Iterator[Html]:
    """A sentence for each effect. Neither the answer nor the king's target is known yet."""
    view, words, picks = scene.view, scene.words, scene.view.draft.picks
    board, targets = view.board, view.board.enemies(seat)
    if attacks := count(picks, Card.ATTACK):
        wound = damage(board, picks)
        is_deadly = all(wound >= board.health[target] for target in targets)
        key = "king-will-kill" if is_deadly else "king-will-strike"
        yield words(key, count=attacks, damage=wound)
    yield from _recovery(scene, seat)
    if scared := _cards_scared(view, targets):
        yield words("king-will-scare", count=scared, targets=len(targets))
    if (defences := count(picks, Card.DEFENCE)) and _may_be_struck(view):
        yield words("king-will-block", count=defences)


def answer_preview(scene: KingScene, seat: Seat) -> Html:
    """It is exact, for the opener adds nothing (K9)."""
    view, words = scene.view, scene.words
    changes = _changes(view, seat)
    phrases = [
        words(f"king-will-{fate}-you", amount=size)
        if seats == [seat]
        else words(
            f"king-will-{fate}", names=name_list(scene, seats), count=len(seats), amount=size
        )
        for (fate, size), seats in alike(changes).items()
    ]
    if scared := _cards_scared(view, [view.active]):
        phrases.append(words("king-will-drop", name=scene.names[view.active], count=scared))
    key = "king-will-answer" if view.draft.picks else "king-will-not-answer"
    return words(key, result=join("; ", phrases) or words("king-will-nothing"))


def health_after(view: KingView, seat: Seat) -> int:
    """If the picks were confirmed now, and an opening got no answer."""
    is_clash = view.is_laying and (view.draft.picks or view.opening)
    return view.board.health[seat] + (_gain(_changes(view, seat), seat) if is_clash else 0)


def defence_warning(scene: KingScene) -> Html | None:
    """An opener adds nothing later (K9)."""
    view = scene.view
    if not _may_be_struck(view) or count(view.draft.picks, Card.DEFENCE):
        return None
    has_defence = Card.DEFENCE in view.hand
    return scene.words("king-warn-defence" if has_defence else "king-warn-no-defence")


def block_warning(scene: KingScene) -> Html | None:
    """The one-press block spends Duplicates when it runs out of Defences."""
    view, picks = scene.view, scene.view.draft.picks
    spent = [pick.spent for pick in blocked(picks, view.hand, view.opening)[len(picks) :]]
    if moves.BLOCK not in view.moves or Card.DUPLICATE not in spent:
        return None
    return scene.words("king-warn-block", cards=card_list(scene.words, spent))


def spends_last_attack(view: KingView, seat: Seat) -> bool:
    """The king's answer would leave him with no Attack for his own turn."""
    picks = view.draft.picks
    if seat != view.board.king or view.phase is not Phase.ANSWER or Pick(Card.ATTACK) not in picks:
        return False
    board = view.board.clone()
    resolve(board, Side(view.active, view.opening), Side(seat, picks))
    return Card.ATTACK not in without(view.hand, picks) and not board.is_decided


def idle_warning(scene: KingScene, seat: Seat, card: Card) -> str | None:
    """Why one of the draft's cards of this kind would do nothing. It fits a toast."""
    words, picks = scene.words, scene.view.draft.picks
    copies = count(picks, card)
    if not copies or card not in PARTNERS:
        return None
    if card is Card.HAIL and len(scene.view.board.enemies(seat)) == 1:
        return words.plain("king-warn-one-enemy")
    if card in (Card.HAIL, Card.GOD_OF_WAR) and copies > 1:
        return words.plain("king-warn-second", card=card_name(words, card))
    return words.plain(f"king-warn-{card}") if _lacks_partner(picks, card) else None


def _lacks_partner(lay: Lay, card: Card) -> bool:
    if card is Card.HAIL:
        return lay.count(Pick(Card.ATTACK)) < 2
    return pairs(lay, card) < count(lay, card)


def _changes(view: KingView, seat: Seat, answer: Lay = ()) -> list[Change]:
    """What the picks would do. An opening promises only what holds for every target."""
    board, own = view.board, Side(seat, view.draft.picks)
    if view.opening:
        return resolve(board.clone(), Side(view.active, view.opening), own)
    outcomes = [resolve(board.clone(), own, Side(each, answer)) for each in board.enemies(seat)]
    return min(outcomes, key=lambda changes: _gain(changes, seat))


def _recovery(scene: KingScene, seat: Seat) -> Iterator[Html]:
    view, words, changes = scene.view, scene.words, _changes(scene.view, seat)
    real = [change for change in changes if change.after > change.before]
    if revived := [change.seat for change in real if change.cause == "revival"]:
        yield words("king-will-revive", names=name_list(scene, revived), count=len(revived))
    if gain := _gain(changes, seat):
        key = "king-will-recover-unless-hit" if _may_be_struck(view) else "king-will-recover"
        yield words(key, health=view.board.health[seat] + gain)
    if any(change.cause == "blessing" and change.seat != seat for change in real):
        yield words("king-will-bless")
    idle = [change for change in changes if change.after == change.before]
    if any(is_cut_short(scene, change) for change in idle):
        yield words("king-will-lack-health")
    elif idle and not pairs(view.draft.picks, Card.BLESSING):
        helps = _heals_counter_blow(view, seat)
        yield words("king-will-heal-if-hit" if helps else "king-will-not-heal")


def _heals_counter_blow(view: KingView, seat: Seat) -> bool:
    """Whether some counter-blow would leave the opener alive, with a wound for the Heal to mend."""
    shields = count(view.draft.picks, Card.DEFENCE)
    counters = ([Pick(Card.ATTACK)] * (shields + 1 + more) for more in range(MOST_COUNTER_BLOWS))
    return _may_be_struck(view) and any(
        change.cause == "heal" and change.after > change.before
        for counter in counters
        if not kills_too_early(view.board, counter, seat)
        for change in _changes(view, seat, counter)
    )


def _gain(changes: list[Change], seat: Seat) -> int:
    return sum(change.after - change.before for change in changes if change.seat == seat)


def _cards_scared(view: KingView, targets: list[Seat]) -> int:
    most = max(view.hand_sizes[target] for target in targets)
    return min(CARDS_PER_FEAR * count(view.draft.picks, Card.FEAR), most)


def _may_be_struck(view: KingView) -> bool:
    """An empty hand does not answer (K9), and round 1 may forbid the blow (K11)."""
    board, targets = view.board, view.board.enemies(view.active)
    is_spared = board.forbids_killing and board.health[view.active] == 1
    most = max(view.hand_sizes[target] for target in targets)
    return most > _cards_scared(view, targets) and not is_spared
