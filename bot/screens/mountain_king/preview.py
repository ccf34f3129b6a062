"""What the cards picked so far would do, before they are laid."""

from collections.abc import Iterator

from bot.screens.mountain_king.clashes import net_result, outcome_of
from bot.screens.mountain_king.naming import KingScene, card_name
from bot.text.words import Html, join, lines
from engine.game import Seat
from engine.mountain_king.board import Change
from engine.mountain_king.cards import CARDS_PER_FEAR, PARTNERS, Card, Lay, Pick, count, full_damage
from engine.mountain_king.clash import Side, resolve
from engine.mountain_king.state import KingView


def opening_preview(scene: KingScene, seat: Seat) -> Iterator[Html]:
    """A line for each effect. Neither the answer nor the king's target is known yet."""
    view, words, picks = scene.view, scene.words, scene.view.draft.picks
    board, targets = view.board, view.board.enemies(seat)
    if attacks := count(picks, Card.ATTACK):
        healths, damage = [board.health[target] for target in targets], full_damage(picks)
        key = "king-will-kill" if damage >= max(healths) else "king-will-strike"
        yield words(key, count=attacks, damage=damage)
    if scared := _cards_scared(view, targets):
        yield words("king-will-scare", count=scared, targets=len(targets))
    if (defences := count(picks, Card.DEFENCE)) and _may_be_struck(view):
        yield words("king-will-block", count=defences)
    # Whatever is promised must hold for every target.
    unanswered = [resolve(board.clone(), Side(seat, picks), Side(each, [])) for each in targets]
    yield from _recovery(scene, seat, min(unanswered, key=lambda changes: _gain(changes, seat)))


def defence_warning(scene: KingScene) -> Html | None:
    """An opener adds nothing later (K9)."""
    view = scene.view
    if not _may_be_struck(view) or count(view.draft.picks, Card.DEFENCE):
        return None
    has_defence = Card.DEFENCE in view.hand
    return scene.words("king-warn-defence" if has_defence else "king-warn-no-defence")


def answer_previews(scene: KingScene, seat: Seat) -> tuple[Html, Html]:
    """In brief and in full. Both are exact, for the opener adds nothing (K9)."""
    view, words = scene.view, scene.words
    opener, answerer = Side(view.active, view.opening), Side(seat, view.draft.picks)
    changes = resolve(view.board.clone(), opener, answerer)
    title = words("king-will-answer" if answerer.lay else "king-will-not-answer")
    scared = _cards_scared(view, [view.active])
    steps = lines(
        words("king-will-scare", count=scared, targets=1) if scared else None,
        outcome_of(scene, opener, answerer, changes),
    )
    brief = join(" ", [title, net_result(scene, changes)])
    return brief, lines(title, steps) if steps else brief


def idle_warnings(scene: KingScene, seat: Seat) -> Html:
    return lines(*(idle_warning(scene, seat, card) for card in PARTNERS))


def idle_warning(scene: KingScene, seat: Seat, card: Card) -> str | None:
    """Plain words on why one of the draft's cards of this kind would do nothing."""
    words, picks = scene.words, scene.view.draft.picks
    copies, name = count(picks, card), card_name(words, card)
    if not copies or card not in PARTNERS:
        return None
    if card is Card.HAIL and len(scene.view.board.enemies(seat)) == 1:
        return words.plain("king-warn-one-enemy")
    if card in (Card.HAIL, Card.GOD_OF_WAR) and copies > 1:
        return words.plain("king-warn-second", card=name)
    if _lacks_partner(picks, card):
        return words.plain(f"king-warn-{card}")
    return None


def _lacks_partner(lay: Lay, card: Card) -> bool:
    if card is Card.HAIL:
        return lay.count(Pick(Card.ATTACK)) < 2
    return count(lay, PARTNERS[card]) < count(lay, card)


def _recovery(scene: KingScene, seat: Seat, changes: list[Change]) -> Iterator[Html]:
    view, words = scene.view, scene.words
    health, is_risky = view.board.health[seat], _may_be_struck(view)
    if gain := _gain(changes, seat):
        key = "king-will-gain-unless-hit" if is_risky else "king-will-gain"
        yield words(key, before=health, after=health + gain)
    real = [change for change in changes if change.after > change.before]
    if revived := [scene.names[change.seat] for change in real if change.cause == "revival"]:
        yield words("king-will-revive", names=join(", ", revived), count=len(revived))
    if any(change.cause == "blessing" and change.seat != seat for change in real):
        yield words("king-will-bless")
    idle = [change for change in changes if change.after == change.before]
    full = view.board.starting_health(seat)
    needless = [change for change in idle if change.cause == "heal" and change.before >= full]
    if needless:
        yield words("king-will-heal-if-hit" if is_risky else "king-will-not-heal")
    if idle != needless:
        yield words("king-will-lack-health")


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
