"""The buttons of a hand: a page of the open menu, and the rows that stand under it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.screens.fit import packed
from bot.screens.kittens import menus, status
from bot.screens.kittens.layout import Keyboard
from bot.screens.kittens.menus import Entry, Tree
from bot.screens.kittens.naming import ICONS, KittensScene, card_name, name_or_you, percent
from bot.screens.screen import Button, rows
from engine.game import Move, Ticket
from engine.kittens.cards import Card
from engine.kittens.moves import BACK, BLIND, DRAW, FIVE, HIDE_AT_RANDOM, NOPE, PASS
from engine.kittens.state import Phase

PLACES_IN_A_ROW = 6
LONG_LABEL = 14


class Choice(NamedTuple):
    """An entry's button, without and with its card's icon."""

    plain: Button
    decorated: Button


def hand_buttons(scene: KittensScene, most_rows: int) -> Keyboard:
    view, branches = scene.view, menus.tree(scene.view)
    name, page = menus.name_and_page(scene.menu)
    entries, standing = branches[name], _standing_rows(scene, branches, name)
    choices = [_choice(scene, branches, name, entry) for entry in entries]
    if view.phase is Phase.TURN and not name and not view.draft:
        # Long labels go last, so that none leaves a short one alone in its row.
        choices.sort(key=lambda choice: len(choice.plain.label) > LONG_LABEL)

    def laid_out(some: Sequence[Choice]) -> Keyboard:
        """Cards have their icons unless that takes another row."""
        plain = [choice.plain for choice in some]
        if name == menus.PLACES:
            return rows(plain, PLACES_IN_A_ROW)
        decorated = [choice.decorated for choice in some]
        return min(packed(decorated, scene.space), packed(plain, scene.space), key=len)

    room, whole = most_rows - len(standing), laid_out(choices)
    if len(whole) <= room:
        return [*whole, *standing]
    pages = menus.paginate(name, choices, lambda some: len(laid_out(some)) < room)
    page = min(page, len(pages) - 1)
    return [*laid_out(pages[page]), *page_turner(scene, name, page, len(pages)), *standing]


def page_turner(scene: KittensScene, name: str, page: int, pages: int) -> Keyboard:
    """One button, which goes round the pages."""
    label = scene.words.plain("kittens-button-page", page=page + 1, pages=pages)
    following = menus.page_name(name, (page + 1) % pages)
    return [[scene.menu_button(label, following)]] if pages > 1 else []


def back_button(scene: KittensScene, menu: str = "") -> Button:
    return scene.menu_button(scene.words.plain("kittens-button-back"), menu)


def _standing_rows(scene: KittensScene, branches: Tree, name: str) -> Keyboard:
    view, words = scene.view, scene.words
    guide = scene.menu_button(words.plain("kittens-button-help"), menus.HELP)
    if view.phase is Phase.ALTER and view.moves:
        done = tuple(menus.ordered_so_far(name))
        as_they_lie = next(move for move in view.moves if move.args[: len(done)] == done)
        keep = scene.move_button(words.plain("kittens-button-keep", done=len(done)), as_they_lie)
        back = [back_button(scene, menus.parent(branches, name))] if name else []
        return packed([*back, keep], scene.space)
    if name:
        return [[back_button(scene, menus.parent(branches, name))]]
    if BACK in view.moves:
        return [[scene.move_button(words.plain("kittens-button-back"), BACK)]]
    if view.seat in status.asked(view):
        nope = scene.move_button(words.plain("kittens-button-nope"), NOPE, "danger")
        answers = [nope, scene.move_button(words.plain("kittens-button-pass"), PASS)]
        if not scene.is_group_hand:
            return [answers]
        return [answers, [guide]] if Card.NOPE in view.hand else [[guide, answers[1]]]
    if DRAW not in view.moves:
        is_giving = any(move.verb == "give" for move in view.moves)
        return [[guide]] if is_giving or (scene.is_group_hand and not branches[""]) else []
    if scene.is_group_hand:
        return packed([guide, _draw_button(scene)], scene.space)
    # A late answer to a window must not draw a card, so Draw is in neither end row.
    overview = scene.menu_button(words.plain("kittens-button-overview"), menus.OVERVIEW)
    if branches[""]:
        return [[_draw_button(scene)], [guide, overview]]
    return [[guide], [_draw_button(scene)], [overview]]


def _draw_button(scene: KittensScene) -> Button:
    view, risk = scene.view, scene.view.risk()
    if view.is_imploding_on_top:
        label = scene.words.plain("kittens-button-draw-imploding")
    elif risk == 1 and (0 in view.known or not status.may_kitten_be_held(view)):
        label = scene.words.plain("kittens-button-draw-kitten")
    else:
        label = scene.words.plain("kittens-button-draw-risk", risk=percent(risk))
    # The turn's first ticket lasts the whole turn.
    for_the_turn = replace(scene, ticket=Ticket(view.turn_decision))
    is_deadly = view.is_imploding_on_top or (risk == 1 and not view.is_covered)
    return for_the_turn.move_button(label, DRAW, "danger" if is_deadly else "primary")


def _choice(scene: KittensScene, branches: Tree, name: str, entry: Entry) -> Choice:
    label, card = _label(scene, branches, name, entry), _card(scene, branches, name, entry)
    plain = (
        scene.move_button(label, entry)
        if isinstance(entry, Move)
        else scene.menu_button(label, entry)
    )
    return Choice(
        plain, plain.model_copy(update={"label": f"{ICONS[card]} {label}"}) if card else plain
    )


def _first_move(branches: Tree, entry: Entry) -> Move:
    return entry if isinstance(entry, Move) else _first_move(branches, branches[entry][0])


def _card(scene: KittensScene, branches: Tree, name: str, entry: Entry) -> Card | None:
    """The card that this entry of the named menu stands for, if it is about one."""
    move = _first_move(branches, entry)
    match move.verb:
        case "give" | "want" | "pick":
            return Card(str(move.args[0]))
        case "order":
            return scene.view.known[int(move.args[len(menus.ordered_so_far(name))])]
        case "play" | "favor" | "pair" | "triple" if name in ("", menus.COMBOS):
            return None if entry == menus.COMBOS else menus.spent_cards(scene.view, move)[0]
    return None


def _label(scene: KittensScene, branches: Tree, name: str, entry: Entry) -> str:
    view, words, move = scene.view, scene.words, _first_move(branches, entry)
    card = _card(scene, branches, name, entry)
    if entry in (menus.COMBOS, menus.PLACES):
        return words.plain(f"kittens-button-{entry}")
    if card and move.verb in menus.SIZES:
        return words.plain(f"kittens-button-{move.verb}", card=card_name(words, card))
    if card is Card.CLONE and move.verb == "play" and view.cloned:
        return words.plain("kittens-button-clone", card=card_name(words, view.cloned))
    if card:
        return card_name(words, card)
    if move in (FIVE, BLIND):
        return words.plain(f"kittens-button-{move.verb}")
    if move.verb == "dig":
        return words.plain(f"kittens-button-dig-{move.args[0]}")
    if move.verb == "hide":
        return _place_label(scene, name, move)
    seat = int(move.args[-1])
    return words.plain("kittens-button-target", name=scene.names[seat], cards=view.hand_sizes[seat])


def _place_label(scene: KittensScene, name: str, move: Move) -> str:
    if move == HIDE_AT_RANDOM:
        return scene.words.plain("kittens-button-random")
    above = int(move.args[0])
    if name == menus.PLACES:
        return str(above + 1)
    if above > 1:
        return scene.words.plain("kittens-button-bottom")
    drawer = name_or_you(scene, status.next_to_draw(scene.view)[above])
    return scene.words.plain("kittens-button-place", above=above, name=drawer)
