"""One seat's screen: their cards and one question, which stands last, next to its buttons.

In private it also tells enough of the table for a whole game. In the group the table is above it.
"""

from bot.screens.art import SHAPE
from bot.screens.fit import GROUP, Layout, text_height, text_room
from bot.screens.mountain_king import clashes, pages, pictures, preview, standing, team
from bot.screens.mountain_king.keyboards import COPY_MENU, TARGET_MENU, Keyboard, copies, keyboard
from bot.screens.mountain_king.naming import KingScene, card_list, legend, pick_list
from bot.screens.mountain_king.news import offer_news, secret_line
from bot.screens.screen import Screen
from bot.text.words import Html, lines
from engine.game import Seat
from engine.mountain_king.board import CARDS_DISCARDED
from engine.mountain_king.cards import PARTNERS, Card, count
from engine.mountain_king.state import Phase

CALL, NEWS, STANDING, TEAM, CARDS, CHOICE, PREVIEW, WARNING, QUESTION = range(9)


def hand_screen(scene: KingScene, seat: Seat) -> Screen:
    view, buttons = scene.view, keyboard(scene, seat)
    shape = SHAPE if scene.wants_pictures else 0
    if scene.menu in pages.pages(view):
        text, shape = _page(scene, len(buttons), shape)
    else:
        text = _text(scene, seat, buttons, shape)
    return Screen(
        text=text,
        buttons=buttons,
        picture=pictures.for_hand(scene, seat) if shape else None,
        is_picture_optional=True,
        alert=str(scene.ticket.decision) if seat in view.waiting else None,
    )


def cue(scene: KingScene) -> str | None:
    """A hand in the group lasts one choice, and needs other buttons only for a trade."""
    view = scene.view
    return f"{scene.ticket.decision} {view.draft.is_offer}" if view.seat in view.waiting else None


def _stretch(scene: KingScene) -> int:
    """For what a choice depends on, a hand in the group may cover the table."""
    return GROUP.height - scene.space.height if scene.is_group_hand else 0


def _page(scene: KingScene, button_rows: int, shape: float) -> tuple[Html, float]:
    """A page that is long gives up the picture first, and then its details."""
    forms = pages.page_texts(scene)
    for text, picture in [(forms[0], shape), *((form, 0) for form in forms)]:
        room = text_room(scene.space, scene.frame, button_rows=button_rows, picture_shape=picture)
        if text_height(text, scene.space) <= room + _stretch(scene):
            return text, picture
    return forms[-1], 0


def _text(scene: KingScene, seat: Seat, buttons: Keyboard, shape: float) -> Html:
    view, board = scene.view, scene.view.board
    layout = Layout(scene.space, scene.frame, button_rows=len(buttons), picture_shape=shape)
    stayed = [other for other in board.order if other not in board.left]
    if not scene.is_group_hand:
        nearest = [other for other in stayed if other in (seat, board.king, view.active)]
        layout.put(standing.players_in_brief(scene, nearest), STANDING, 1)
    if seat in view.waiting:
        layout.stretch(_stretch(scene))
        _choice(layout, scene, seat)
        layout.stretch(-_stretch(scene))
    else:
        _wait(layout, scene, seat)
    if seat in stayed and not view.ending:
        _own_affairs(layout, scene, seat, explains_cards=not shape)
    if not scene.is_group_hand:
        layout.offer(standing.players_in_brief(scene, stayed), STANDING, 1)
        layout.offer(standing.threat(scene), STANDING, 2)
        offer_news(layout, scene, NEWS)
        layout.offer(scene.words("king-round", round=board.round), STANDING, 0)
        layout.offer(standing.players(scene, board.order), STANDING, 1)
        layout.offer_gap(CARDS, -1)
    return layout.text


def _own_affairs(layout: Layout, scene: KingScene, seat: Seat, *, explains_cards: bool) -> None:
    view = scene.view
    if explains_cards or (scene.is_group_hand and seat not in view.waiting):
        layout.offer(legend(scene, view.hand), CARDS, 0)
    layout.offer(secret_line(scene), CARDS, 1)


def _wait(layout: Layout, scene: KingScene, seat: Seat) -> None:
    view, words = scene.view, scene.words
    if not scene.is_group_hand:
        layout.put(clashes.opening(scene) if view.opening else None, QUESTION, 0)
        layout.put(standing.status(scene), QUESTION, 1)
    if seat not in view.board.left and not view.ending:
        cards = words("king-hand-cards", cards=card_list(words, view.hand))
        layout.put(cards if view.hand else words("king-hand-empty"), CARDS, 0)
        layout.put(words("king-hand-dead") if seat in view.board.dead else None, CHOICE, 0)
        if view.offer:
            layout.put(words("king-offering", cards=pick_list(words, view.offer)), CHOICE, 0)
        if scene.is_group_hand:
            layout.put(secret_line(scene), CARDS, 1)
        _team_needs(layout, scene)


def _choice(layout: Layout, scene: KingScene, seat: Seat) -> None:
    """What the choice cannot do without, then the rest by its use."""
    view, words, picks = scene.view, scene.words, scene.view.draft.picks
    if not scene.is_group_hand:
        # The first line is what the phone's notification shows.
        layout.put(words(f"king-call-{view.phase}", name=scene.names[view.active]), CALL, 0)
    layout.put(_question(scene), QUESTION, 1)
    layout.put(_danger(scene, seat), WARNING, 0)
    if picks:
        layout.put(words("king-picked", cards=pick_list(words, picks)), CHOICE, 1)
    if view.phase is Phase.REPLY:
        layout.put(words("king-offered", cards=pick_list(words, view.offer)), CHOICE, 0)
    elif view.phase is Phase.ANSWER:
        layout.put(words("king-against", cards=pick_list(words, view.opening)), CHOICE, 0)
        layout.put(preview.answer_preview(scene, seat), PREVIEW, 0)
        layout.put(secret_line(scene) if view.scared else None, CARDS, 1)
        if preview.spends_last_attack(view, seat):
            layout.put(words("king-warn-last-attack"), WARNING, 1)
        layout.offer(preview.block_warning(scene), WARNING, 2)
    if view.is_laying:
        _advice(layout, scene, seat)
    if not picks and view.phase is Phase.ANSWER:
        layout.offer(team.revival(scene) if team.can_revive(view) else None, TEAM, 1)
    elif not picks and view.phase is not Phase.DISCARD:
        _team_needs(layout, scene)


def _advice(layout: Layout, scene: KingScene, seat: Seat) -> None:
    is_opening = scene.view.phase is Phase.TURN and bool(scene.view.draft.picks)
    effects = list(preview.opening_preview(scene, seat)) if is_opening else []
    layout.put(effects[0] if effects else None, PREVIEW, 0)
    layout.offer(lines(*(preview.idle_warning(scene, seat, card) for card in PARTNERS)), WARNING, 3)
    layout.offer(preview.defence_warning(scene) if is_opening else None, WARNING, 4)
    for place, effect in enumerate(effects):
        layout.offer(effect, PREVIEW, place)


def _team_needs(layout: Layout, scene: KingScene) -> None:
    layout.offer(team.revival(scene), TEAM, 1)
    layout.offer(team.dangers(scene), TEAM, 0)
    layout.offer(team.shown_hands(scene), TEAM, 2)


def _danger(scene: KingScene, seat: Seat) -> Html | None:
    """What would kill the player in this round. An answer's own preview tells of its blows."""
    view, board = scene.view, scene.view.board
    rocks, health = standing.rocks_to_come(view), board.health[seat]
    after = preview.health_after(view, seat) if rocks else health
    if (after or health) <= rocks:
        return scene.words("king-warn-rocks")
    if health <= rocks:
        return scene.words("king-warn-rocks-escaped")
    is_opening = view.is_laying and view.phase is Phase.TURN
    is_exposed = is_opening and not count(view.draft.picks, Card.DEFENCE)
    return scene.words("king-warn-frail") if is_exposed and board.dies_of_one_blow(seat) else None


def _question(scene: KingScene) -> Html:
    view, words, picks = scene.view, scene.words, scene.view.draft.picks
    if scene.menu == COPY_MENU:
        return words("king-ask-copy" if copies(view) else "king-ask-nothing-to-copy")
    if scene.menu == TARGET_MENU and not picks:
        return words("king-ask-pick-first")
    if scene.menu == TARGET_MENU:
        return words("king-ask-whom" if view.draft.is_offer else "king-ask-target")
    if view.phase is Phase.REPLY:
        return words("king-ask-reply", count=view.offer_size - len(picks))
    if view.phase is Phase.DISCARD:
        return words("king-ask-discard", count=CARDS_DISCARDED - len(picks))
    if view.draft.is_offer:
        return words("king-ask-partner" if picks else "king-ask-offer")
    if view.phase is Phase.ANSWER:
        return words("king-ask-done" if picks else "king-ask-answer")
    if not view.hand:
        return words("king-ask-pass")
    return words("king-ask-confirm" if picks else "king-ask-open")
