"""One seat's screen: a picture of their cards, one question and its buttons.

In private it also tells enough of the table for a whole game. In the group the table is above it.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.screens.art import SHAPE
from bot.screens.fit import GROUP, text_height, text_room
from bot.screens.kittens import keyboards, menus, pictures, reference, status
from bot.screens.kittens.layout import GAP, Keyboard, Line, Need, fit, least_height
from bot.screens.kittens.naming import KittensScene, about, card_label, card_names, counted
from bot.screens.kittens.news import news, secrets
from bot.screens.kittens.questions import headline, is_threatened, question
from bot.screens.screen import Screen
from bot.text.words import Html, lines
from engine.kittens import events as ev
from engine.kittens.cards import CATS, Card, Effect
from engine.kittens.moves import DRAW
from engine.kittens.state import Phase

ROWS = (6, 5, 4)
"""Buttons go to further pages until what must be said has room."""
CARDS_LENGTH = 330
"""With all else that must be said, the caption then stays inside Telegram's limit."""


def hand(scene: KittensScene) -> Screen:
    wanted, buttons = _page(scene)
    return Screen(
        text=fit(wanted, _room(scene, buttons), scene.space),
        picture=pictures.hand(scene) if scene.wants_pictures else None,
        is_picture_optional=True,
        buttons=buttons,
        alert=_alert(scene),
    )


def cue(scene: KittensScene) -> str | None:
    """A hand in the group is left alone while its owner's card waits, and redrawn after that."""
    view = scene.view
    if view.phase is not Phase.TURN and view.seat in view.deciders:
        return f"choice {view.decision}"
    if view.seat != view.current or view.phase is Phase.OVER:
        return None
    if view.seat in view.cursed or view.was_kitten_held:
        return f"choice {view.decision}"  # Either can change the buttons with no card played.
    settled = sum(view.played.values()) - (len(view.play.cards) if view.play else 0)
    return f"turn {view.turn} {settled} {scene.ticket.step}"


def fitting_tips(scene: KittensScene, keys: Iterable[str]) -> list[str]:
    """Those that the hand has room for beside all that it must say."""
    wanted, buttons = _page(scene)
    spare = _most_room(scene, buttons) - least_height(wanted, scene.space)
    # The table adds a tip under the hand.
    return [k for k in keys if text_height(Html(f"\n💡 {scene.words(k)}"), scene.space) <= spare]


def cursed_line(scene: KittensScene) -> Html:
    assert scene.view.seat is not None
    return scene.words("kittens-hand-cursed", cards=scene.view.hand_sizes[scene.view.seat])


def _page(scene: KittensScene) -> tuple[list[Line], Keyboard]:
    view, (menu, _) = scene.view, menus.name_and_page(scene.menu)
    if view.phase is Phase.OVER:
        return [*_past(scene), Line(about(scene, "kittens-hand-over", view.current))], []
    if view.seat not in status.holders(view):
        # Never changes again, so a player who is out costs no calls.
        assert view.seat is not None
        return [Line(scene.words(f"kittens-hand-{status.fate(view, view.seat)}"))], []
    if menu == menus.HELP:
        return reference.help_page(scene, _picture_shape(scene))
    if menu == menus.OVERVIEW:
        return reference.overview_page(scene)
    if not scene.wants_pictures:
        buttons = _page(replace(scene, wants_pictures=True))[1]
        return _lines(scene, buttons), buttons
    for most_rows in ROWS:
        buttons = keyboards.hand_buttons(scene, most_rows)
        wanted = _lines(scene, buttons)
        if least_height(wanted, scene.space) <= _most_room(scene, buttons):
            break
    return wanted, buttons


def _lines(scene: KittensScene, buttons: Keyboard) -> list[Line]:
    """The first line is what a notification shows, and the last ones stand next to the buttons."""
    view = scene.view
    is_in_submenu = bool(menus.name_and_page(scene.menu)[0] or view.draft)
    # The buttons of Alter the Future name the known cards themselves.
    is_known_idle = is_in_submenu or (view.phase is Phase.ALTER and bool(view.moves))
    above = [] if scene.is_group_hand else [Line(headline(scene))]
    below = [
        *([] if scene.is_group_hand else _table(scene)),
        Line(_held_kitten(scene), Need.PRESSING),
        *([] if is_in_submenu else _past(scene)),
        Line(status.known_line(scene), Need.LATEST_NEWS if is_known_idle else Need.ALWAYS),
        *question(scene),
    ]
    if view.seat in view.cursed:
        return [*above, Line(cursed_line(scene)), *below]
    if not view.hand:
        return [*above, Line(scene.words("kittens-hand-empty")), *below]
    # The fullest form of the cards that leaves room for what must be said.
    forms: list[tuple[Callable[[KittensScene], Html], float]] = []
    if not scene.wants_pictures or (scene.is_group_hand and not status.has_question(view)):
        forms.append((_cards_explained, _room(scene, buttons)))
    has_own_question = is_in_submenu or view.phase not in (Phase.TURN, Phase.WINDOW)
    if DRAW in view.moves and not is_in_submenu:
        forms.append((_cards_named, _room(scene, buttons)))
        forms.append((_cards_without_buttons, _most_room(scene, buttons)))
    else:
        forms.append((_cards_named, (_room if has_own_question else _most_room)(scene, buttons)))
    for form, room in forms:
        cards = form(scene)
        wanted = [*above, Line(cards), *below]
        if len(cards) <= CARDS_LENGTH * (2 - scene.wants_pictures) and (
            least_height(wanted, scene.space) <= room
        ):
            return wanted
    return [*above, Line(scene.words("kittens-hand-size", cards=len(view.hand)), Need.DECK), *below]


def _table(scene: KittensScene) -> list[Line]:
    return [
        GAP,
        *status.players(scene),
        Line(status.deck_line(scene, tells_risk=False), Need.DECK),
        Line(None if scene.view.hiding else status.seers_line(scene), Need.PLAYERS),
    ]


def _held_kitten(scene: KittensScene) -> Html | None:
    view = scene.view
    is_at_stake = DRAW in view.moves or any(move.verb == "give" for move in view.moves)
    is_told = Card.KITTEN in view.hand and (is_at_stake or not status.has_question(view))
    return scene.words("kittens-hand-holds-kitten") if is_told and not scene.menu else None


def _past(scene: KittensScene) -> list[Line]:
    return secrets(scene) if scene.is_group_hand else news(scene)


def _picture_shape(scene: KittensScene) -> float:
    return SHAPE if scene.wants_pictures else 0


def _room(scene: KittensScene, buttons: Keyboard) -> float:
    shape = _picture_shape(scene)
    return text_room(scene.space, scene.frame, button_rows=len(buttons), picture_shape=shape)


def _most_room(scene: KittensScene, buttons: Keyboard) -> float:
    """A hand in the group may cover the table's question while it asks that question itself."""
    may_cover = scene.is_group_hand and status.has_question(scene.view)
    return _room(scene, buttons) + (GROUP.height - scene.space.height) * may_cover


def _cards_named(scene: KittensScene) -> Html:
    return scene.words("kittens-hand-names", cards=card_names(scene.words, scene.view.hand))


def _cards_without_buttons(scene: KittensScene) -> Html:
    view = scene.view
    on_buttons = {move.args[0] for move in view.moves if move.verb == "play"}
    on_buttons |= {move.args[0] for move in view.moves if move.verb == "pair"} & {*CATS}
    if any(move.verb == "favor" for move in view.moves):
        on_buttons.add(Card.FAVOR)
    rest = [card for card in view.hand if card not in on_buttons]
    if not rest:
        return scene.words("kittens-hand-size", cards=len(view.hand))
    if len(rest) == len(view.hand):
        return _cards_named(scene)
    return scene.words("kittens-hand-rest", cards=card_names(scene.words, rest))


def _cards_explained(scene: KittensScene) -> Html:
    """What the picture says, in words."""
    words, held = scene.words, counted(scene.view.hand)
    cats = [card for card in held if card in CATS]
    groups = [*([card] for card in held if card not in CATS), *([cats] if cats else [])]
    explained = (
        words(
            "kittens-hand-card",
            cards=", ".join(card_label(words, card, held[card]) for card in cards),
            does=words(f"kittens-face-{cards[0]}"),
        )
        for cards in groups
    )
    return lines(words("kittens-hand-title"), *explained)


def _alert(scene: KittensScene) -> str | None:
    """Ring for a new question to this player, unless they have just asked for it here."""
    view = scene.view
    if view.phase is Phase.WINDOW:
        rings = is_threatened(view)
    elif view.phase is Phase.TURN:
        is_news = view.decision == view.turn_decision or _has_just_got_a_favor(scene)
        rings = view.seat == view.current and is_news
    else:
        rings = view.seat in view.deciders
    return f"decision {view.decision}" if rings else None


def _has_just_got_a_favor(scene: KittensScene) -> bool:
    match scene.news[-2:]:
        case [ev.Took(play=play), ev.Got()]:
            return play.effect is Effect.FAVOR
    return False
