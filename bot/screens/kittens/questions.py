"""What a hand asks its owner, or says that the game is waiting for."""

from typing import assert_never

from bot.screens.kittens import menus, status
from bot.screens.kittens.layout import Line, Need
from bot.screens.kittens.naming import KittensScene, card_name, card_names, play_line
from bot.text.words import Html, join
from engine.game import Move
from engine.kittens.cards import ACTIONS, Card, Target
from engine.kittens.moves import FIVE_SIZE
from engine.kittens.state import Draft, KittensView, Phase, Play


def headline(scene: KittensScene) -> Html:
    view, words = scene.view, scene.words
    if view.play and is_threatened(view):
        return words("kittens-threat", name=scene.names[status.top_layer(view, view.play)])
    is_giving = view.phase in (Phase.GIVE, Phase.FEED, Phase.BURY, Phase.GARBAGE)
    if view.moves and (is_giving or view.was_kitten_held):
        return words(f"kittens-asked-{view.phase}")
    if view.seat == view.current:
        return words("kittens-your-turn")
    return words("kittens-their-turn", name=scene.names[view.current], owed=view.owed)


def is_threatened(view: KittensView) -> bool:
    """Whether the top card of an open window cancels this player's or is aimed at them."""
    play = view.play
    if play is None or view.seat not in status.asked(view):
        return False
    layers = [play.seat, *view.nopers]
    is_noped = len(layers) > 1 and layers[-2] == view.seat
    is_hostile = len(view.nopers) % 2 == 0 and ACTIONS[play.effect].target is not Target.DEAD
    return is_noped or (is_hostile and play.target == view.seat)


def question(scene: KittensScene) -> list[Line]:
    view, words, play = scene.view, scene.words, scene.view.play
    is_asked = status.has_question(view)
    match view.phase:
        case _ if scene.is_group_hand and not is_asked:
            return []  # It may stay for many moves, and the table tells them.
        case Phase.TURN:
            return _turn(scene)
        case Phase.WINDOW:
            assert play
            return _window(scene, play)
        case _ if not is_asked:
            is_laid = play and view.phase in (Phase.AIM, Phase.WANT)
            laid = play_line(scene, play) if play and is_laid else None
            return [Line(laid), Line(status.choice_line(scene))]
        case Phase.AIM | Phase.WANT:
            assert play
            return [Line(play_line(scene, play)), Line(words(f"kittens-ask-{view.phase}"))]
        case Phase.HIDE:
            key = "kittens-ask-place" if scene.menu else "kittens-ask-hide"
            ask = words(key, last=view.deck_size + 1, kitten=status.hidden_kitten(view))
            return [Line(status.seers_line(scene), Need.PRESSING), Line(ask)]
        case Phase.GIVE | Phase.FEED:
            assert play
            return [Line(words("kittens-ask-give", name=scene.names[status.receiver(view, play)]))]
        case Phase.ALTER:
            return _alter(scene)
        case Phase.DIG:
            return [Line(words("kittens-ask-dig", card=card_name(words, view.known[0])))]
        case Phase.BURY | Phase.GARBAGE:
            return [Line(words("kittens-ask-bury"))]
        case Phase.REVIVE | Phase.OVER:
            return [Line(words(f"kittens-ask-{view.phase}"))]
        case _:
            assert_never(view.phase)


def _window(scene: KittensScene, play: Play) -> list[Line]:
    view, words = scene.view, scene.words
    if view.seat not in status.asked(view):
        return status.window(scene, play, words("kittens-window-wait"))
    if scene.is_group_hand:
        # The table just above tells the stake and the time.
        ask = words("kittens-ask-nope" if Card.NOPE in view.hand else "kittens-ask-pass")
        last_nope = status.last_nope_line(scene)
        return [Line(last_nope or play_line(scene, play)), Line(ask)]
    is_awaited = view.seat in scene.awaited or not scene.short_window_seconds
    seconds = scene.window_seconds if is_awaited else scene.short_window_seconds
    ask = join(" ", [words("kittens-ask-nope"), status.time_left(words, seconds)])
    return status.window(scene, play, ask)


def _alter(scene: KittensScene) -> list[Line]:
    words, known = scene.words, scene.view.known
    done = menus.ordered_so_far(menus.name_and_page(scene.menu)[0])
    cards = ", ".join(card_name(words, known[place]) for place in done)
    return [
        Line(words("kittens-altered-so-far", cards=cards) if done else None),
        Line(words("kittens-ask-alter", done=len(done))),
    ]


def _turn(scene: KittensScene) -> list[Line]:
    view, words, (menu, _) = scene.view, scene.words, menus.name_and_page(scene.menu)
    if view.draft:
        return [Line(_draft(scene, view.draft))]
    if menu == menus.COMBOS:
        return [Line(words("kittens-ask-combos"))]
    if menu and isinstance(move := menus.tree(view)[menu][0], Move):
        cards = card_names(words, menus.spent_cards(view, move))
        return [Line(words("kittens-ask-target", verb=move.verb, cards=cards))]
    if view.seat in view.dead:
        return [Line(words("kittens-hand-dead"))]
    if view.seat != view.current:
        return []
    owed = words("kittens-owed", owed=view.owed) if view.owed > 1 else None
    ask = words("kittens-ask-turn", plays=len(view.moves) - 1)
    return [Line(owed), Line(_warning(scene), Need.PRESSING), Line(ask)]


def _warning(scene: KittensScene) -> Html | None:
    view, words = scene.view, scene.words
    if view.is_covered and not view.is_imploding_on_top:
        return words("kittens-covered")
    if 0 in view.known and view.risk() == 1:
        return words("kittens-warning-top", card=card_name(words, view.known[0]))
    if view.defuse not in view.hand and view.seat not in view.cursed:
        return words("kittens-warning-bare", card=card_name(words, view.defuse))
    return None


def _draft(scene: KittensScene, draft: Draft) -> Html:
    words = scene.words
    cards = card_names(words, draft.cards)
    if draft.target is not None:
        return words("kittens-ask-demand", name=scene.names[draft.target], cards=cards)
    if len(draft.cards) == FIVE_SIZE:
        return words("kittens-ask-salvage", cards=cards)
    return words("kittens-ask-pick", cards=cards, count=len(draft.cards))
