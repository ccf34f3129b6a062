"""The group's live table."""

from typing import assert_never

from bot.screens.fit import GROUP, text_room
from bot.screens.kittens import status
from bot.screens.kittens.layout import Keyboard, Line, Need, fit, least_height
from bot.screens.kittens.naming import KittensScene, play_line
from bot.screens.kittens.news import just_learned, news
from bot.screens.kittens.shared_keyboard import shared_keyboard
from bot.screens.screen import Screen
from bot.text.words import Html, join
from engine.kittens.state import Phase

FEWEST_TURNS_BETWEEN_POSTS = 5


def table(scene: KittensScene) -> Screen:
    view = scene.view
    if view.phase is Phase.OVER:
        over = scene.words("kittens-over", name=scene.names[view.current])
        return Screen(text=fit([*news(scene), Line(over)], _room(scene, []), GROUP))
    buttons = shared_keyboard(scene)
    # What happens now comes last, next to the buttons that answer it.
    room, question = _room(scene, buttons), _question(scene)
    is_collecting = view.phase in (Phase.FEED, Phase.BURY)
    if is_collecting and scene.frame and least_height(question, GROUP) > room:
        # The call to the slow, which has taken the room, names them itself.
        brief = scene.words(f"kittens-briefly-{view.phase}", taker=status.receiver(scene))
        question = [Line(brief)]
    wanted = [
        Line(status.roster(scene), Need.PLAYERS),
        Line(status.deck_line(scene, tells_risk=True), Need.DECK),
        *news(scene),
        Line(_secret_notice(scene)),
        *question,
    ]
    turns_between_posts = max(len(view.order), FEWEST_TURNS_BETWEEN_POSTS)
    return Screen(
        text=fit(wanted, room, GROUP),
        buttons=buttons,
        alert=f"round {(view.turn - 1) // turns_between_posts}",
    )


def _room(scene: KittensScene, buttons: Keyboard) -> float:
    return text_room(GROUP, scene.frame, button_rows=len(buttons))


def _question(scene: KittensScene) -> list[Line]:
    view, words, play = scene.view, scene.words, scene.view.play
    match view.phase:
        case Phase.TURN if view.is_combining:
            turn = words("kittens-combining", name=scene.called_name(view.current))
            return [Line(turn), Line(words("kittens-how-combine"), Need.LATEST_NEWS)]
        case Phase.TURN:
            turn = words("kittens-turn", name=scene.called_name(view.current), owed=view.owed)
            is_first_move = view.turn == 1 and not view.played
            return [Line(turn), Line(words("kittens-first-turn") if is_first_move else None)]
        case Phase.WINDOW:
            assert play
            return status.window(scene, play, time=_window_time(scene))
        case Phase.AIM | Phase.WANT:
            assert play
            return [Line(play_line(scene, play)), Line(status.choice_line(scene))]
        case Phase.REVIVE | Phase.OVER:
            return [Line(status.choice_line(scene))]
        case Phase.GIVE | Phase.FEED | Phase.BURY | Phase.GARBAGE:
            return _secret_choice(scene, words("kittens-how-give"))
        case Phase.ALTER | Phase.DIG:
            return _secret_choice(scene, words(f"kittens-how-{view.phase}"))
        case Phase.HIDE:
            forecast = Line(status.forecast(scene), Need.LATEST_NEWS)
            return [*_secret_choice(scene, words("kittens-how-hide")), forecast]
        case _:
            assert_never(view.phase)


def _secret_choice(scene: KittensScene, how: Html) -> list[Line]:
    is_chosen_here = any(seat in scene.group_seats for seat in scene.view.deciders)
    return [Line(status.choice_line(scene)), Line(how if is_chosen_here else None, Need.PRESSING)]


def _window_time(scene: KittensScene) -> Html | None:
    whole, short = scene.window_seconds, scene.short_window_seconds
    asked = status.asked(scene.view)
    awaited = [seat for seat in asked if seat in scene.awaited]
    if not whole:
        return None
    if awaited == asked or short in (0, whole):
        return status.time_left(scene.words, whole)
    if not awaited:
        return status.time_left(scene.words, short)
    names = join(", ", (scene.names[seat] for seat in awaited))
    return scene.words("kittens-window-times", names=names, whole=whole, short=short)


def _secret_notice(scene: KittensScene) -> Html | None:
    """A secret that comes after a window has no press to answer, so its owner must ask for it."""
    seats = [seat for seat in just_learned(scene.news) if seat in scene.group_seats]
    if not seats or scene.view.phase is Phase.FEED:
        return None
    names = join(", ", (scene.names[seat] for seat in seats))
    return scene.words("kittens-look-at-cards", names=names, count=len(seats))
