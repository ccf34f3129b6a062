"""The group's live message, and the state of the table as every hand shows it too."""

from collections.abc import Iterable

from bot.screens.art import SHAPE
from bot.screens.fit import GROUP, Layout, Space, text_height
from bot.screens.mountain_king import pictures
from bot.screens.mountain_king.naming import KingScene, role_icon
from bot.screens.mountain_king.news import News
from bot.screens.screen import Button, Screen
from bot.text.words import Html, join, lines
from engine.game import Seat
from engine.mountain_king.board import LAST_ROUND
from engine.mountain_king.state import Phase

ROUNDS_OF_WARNING = 5

STANDING, NEWS, STATUS = range(3)


def table(scene: KingScene) -> Screen:
    buttons, news, order = _buttons(scene), News(scene, NEWS), scene.view.board.order

    def text(shape: float) -> Html:
        layout = Layout(GROUP, scene.frame, button_rows=len(buttons), picture_shape=shape)
        layout.put(scene.words("king-round", round=scene.view.board.round), STANDING, 0)
        layout.put(players_in_brief(scene, order, GROUP), STANDING, 1)
        layout.put(status(scene), STATUS, 0)
        news.put_clash(layout)
        layout.offer(players(scene, order), STANDING, 1)
        layout.offer(threat(scene), STANDING, 2)
        news.offer_recent(layout)
        news.offer_details(layout)
        layout.offer_gap(NEWS)
        layout.offer_gap(STATUS)
        return layout.text

    return Screen(
        text=text(SHAPE),
        buttons=buttons,
        picture=pictures.for_table(scene),
        is_picture_optional=True,
        fallback=text(0),
        alert=str(scene.view.board.round),
    )


def players(scene: KingScene, seats: Iterable[Seat]) -> Html:
    """A line for each."""
    return lines(*(_player(scene, seat) for seat in seats))


def players_in_brief(scene: KingScene, seats: Iterable[Seat], space: Space) -> Html:
    """As many to a line as fit, so that no name is parted from its health."""
    rows: list[str] = []
    for seat in seats:
        name, health = _name(scene, seat), scene.view.board.health[seat]
        crown = "👑 " if seat == scene.view.board.king else ""
        entry = join("", [crown, name, f" ❤️{health}" if health else " 💀"])
        joined = join(" · ", [rows[-1], entry]) if rows else None
        if joined and text_height(joined, space) == text_height(entry, space):
            rows[-1] = joined
        else:
            rows.append(entry)
    return lines(*rows)


def status(scene: KingScene) -> Html:
    """Who is waited for, and for what."""
    view, words = scene.view, scene.words
    waiting = join(", ", map(scene.called_name, view.waiting))
    match view.phase:
        case Phase.TURN if view.active == view.board.king:
            return words("king-status-king", name=waiting)
        case Phase.TURN:
            return words("king-status-hero", name=waiting)
        case Phase.ANSWER:
            return words("king-status-answer", name=waiting)
        case Phase.REPLY:
            name = scene.names[view.active]
            return words("king-status-reply", name=name, other=waiting, count=view.offer_size)
        case Phase.DISCARD:
            return words("king-status-discard", names=waiting, count=len(view.waiting))
        case Phase.OVER:
            return words(f"king-ending-{view.ending}")


def threat(scene: KingScene) -> Html | None:
    board, words = scene.view.board, scene.words
    if scene.view.ending:
        return None
    # By the discards this round's rocks have already fallen.
    round = board.round + (scene.view.phase is Phase.DISCARD)
    if not board.has_rockfall:
        is_late = round > LAST_ROUND - ROUNDS_OF_WARNING
        return words("king-threat-draw", round=LAST_ROUND) if is_late else None
    if round == 1:
        return words("king-threat-truce")
    round = max(round, board.first_rockfall)
    when = "now" if round == board.round else "later"
    return words("king-threat-rockfall", when=when, round=round, damage=board.rockfall(round))


def _name(scene: KingScene, seat: Seat) -> str:
    return scene.words("king-player-you") if seat == scene.view.seat else scene.names[seat]


def _player(scene: KingScene, seat: Seat) -> Html:
    view, board, name = scene.view, scene.view.board, _name(scene, seat)
    if seat in board.left:
        return scene.words("king-player-left", name=name)
    icon, health, cards = role_icon(board, seat), board.health[seat], view.hand_sizes[seat]
    return scene.words("king-player", icon=icon, name=name, health=health, count=cards)


def _buttons(scene: KingScene) -> list[list[Button]]:
    return [] if scene.view.ending else [[scene.cards_button()]]
