"""Hands and clashes as cards. A live message always has one, as an edit cannot take it away."""

from collections import Counter
from collections.abc import Collection, Iterable

from bot.screens.art import Face, Group, Poster, Spread
from bot.screens.art.lettering import legible
from bot.screens.mountain_king.clashes import latest_clash
from bot.screens.mountain_king.naming import KingScene, card_does, card_name, tally
from bot.screens.mountain_king.news import fresh_secret
from bot.screens.mountain_king.pages import CARDS, CLASH
from bot.screens.screen import Picture
from engine.game import Seat
from engine.mountain_king import GAME
from engine.mountain_king.cards import Card, Lay
from engine.mountain_king.clash import Side
from engine.mountain_king.events import Clashed

CLOTH, CLASH_CLOTH = "#23303f", "#4a1f2b"
MOST_MARKED = 2


def for_table(scene: KingScene) -> Picture:
    """The latest clash."""
    if scene.view.opening:
        return _open_clash(scene)
    if clash := latest_clash(scene):
        return _clash(scene, clash)
    return poster(scene, "king/king", "king", scene.view.board.king)


def for_hand(scene: KingScene, seat: Seat) -> Picture:
    """The seat's cards. In private, where there is no table, its own clash while that is news."""
    view, clash = scene.view, latest_clash(scene)
    has_no_table = not scene.is_group_hand and scene.menu != CARDS
    if scene.menu == CLASH and clash:
        return _clash(scene, clash)
    if has_no_table and seat not in view.waiting:
        if view.opening and seat == view.active:
            return _open_clash(scene)
        if clash and clash is scene.news[-1] and seat in clash.sides:
            return _clash(scene, clash)
    if not view.hand:
        return poster(scene, "posters/empty", "empty")
    secret = None if view.board.renews_hand(seat) else fresh_secret(scene)
    faces = _held(scene, view.hand, secret.gained if secret else ())
    if not (has_no_table and seat in view.waiting and (view.opening or view.offer)):
        return _spread(CLOTH, Group(faces=faces))
    theirs = _laid(scene, Side(view.active, view.opening or view.offer))
    mine = Group(faces=faces, heading=scene.words.plain("king-picture-yours"))
    return _spread(CLASH_CLOTH if view.opening else CLOTH, theirs, mine)


def poster(scene: KingScene, drawing: str, headline: str, seat: Seat | None = None) -> Picture:
    return Poster(
        drawing=drawing,
        headline=scene.words.plain(f"king-picture-{headline}"),
        name="" if seat is None else scene.names[seat],
    ).picture(GAME.key)


def _open_clash(scene: KingScene) -> Picture:
    view = scene.view
    opener, answerer = Side(view.active, view.opening), Side(view.waiting[0], [])
    return _spread(CLASH_CLOTH, _laid(scene, opener), _laid(scene, answerer, "?"))


def _clash(scene: KingScene, clash: Clashed) -> Picture:
    def group(seat: Seat, lay: Lay) -> Group:
        own = [change for change in clash.changes if change.seat == seat]
        has_changed = own and own[0].before != own[-1].after
        note = f"♥ {own[0].before} → {own[-1].after}" if has_changed else ""
        return _laid(scene, Side(seat, lay), note)

    return _spread(
        CLASH_CLOTH, group(clash.opener, clash.opening), group(clash.answerer, clash.answer)
    )


def _laid(scene: KingScene, side: Side, note: str = "") -> Group:
    words = scene.words
    copy = words.plain("king-picture-copy")
    faces = [
        _face(scene, pick.card, side.seat, copies, copy if pick.is_copy else "")
        for pick, copies in Counter(side.lay).items()
    ]
    role = "king-picture-king" if side.seat == scene.view.board.king else "king-picture-hero"
    name = legible(scene.names[side.seat]) or words.plain(role)
    return Group(faces=faces, heading=f"{name} {note}".strip())


def _held(scene: KingScene, hand: Iterable[Card], new: Collection[Card]) -> list[Face]:
    tag = scene.words.plain("king-picture-new")
    return [
        _face(scene, card, scene.view.seat, copies, tag if card in new else "").model_copy(
            update={"stands_out": card in new and len(set(new)) <= MOST_MARKED}
        )
        for card, copies in tally(hand).items()
    ]


def _face(scene: KingScene, card: Card, owner: Seat | None, copies: int, tag: str) -> Face:
    return Face(
        drawing=f"king/{card}",
        name=card_name(scene.words, card),
        text=card_does(scene, card, owner),
        count=copies,
        tag=tag,
    )


def _spread(cloth: str, *groups: Group) -> Picture:
    return Spread(groups=list(groups), cloth=cloth).picture(GAME.key)
