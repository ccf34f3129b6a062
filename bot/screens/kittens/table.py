"""The group's live table. It is drawn from the public view, so it is the same for everyone."""

from bot.screens.fit import text_room
from bot.screens.kittens import status
from bot.screens.kittens.layout import Keyboard, Line, Need, fit
from bot.screens.kittens.naming import KittensScene, names_of, play_line
from bot.screens.kittens.news import just_learned, news
from bot.screens.screen import Button, Screen, Style
from bot.text.amounts import duration
from bot.text.words import Html, join
from engine.game import Move
from engine.kittens.moves import DRAW, NOPE, PASS
from engine.kittens.state import Phase

FEWEST_TURNS_BETWEEN_POSTS = 5


def table(scene: KittensScene) -> Screen:
    view = scene.view
    if view.phase is Phase.OVER:
        over = scene.words("kittens-over", name=scene.names[view.current])
        return Screen(text=fit([*news(scene), Line(over)], _room(scene, []), scene.space))
    buttons = _buttons(scene)
    # What happens now comes last, next to the buttons that answer it.
    wanted = [
        *status.players(scene),
        Line(status.deck_line(scene, tells_risk=True), Need.DECK),
        Line(status.shown_line(scene), Need.PRESSING),
        Line(status.seers_line(scene), Need.PLAYERS),
        *news(scene),
        Line(_secret_notice(scene), Need.PRESSING),
        *_question(scene),
    ]
    turns_between_posts = max(len(view.order), FEWEST_TURNS_BETWEEN_POSTS)
    return Screen(
        text=fit(wanted, _room(scene, buttons), scene.space),
        buttons=buttons,
        alert=f"round {(view.turn - 1) // turns_between_posts}",
    )


def _buttons(scene: KittensScene) -> Keyboard:
    """The last row never moves, so that a late thumb finds what it was aiming at."""

    def button(move: Move, style: Style | None = None) -> Button:
        label = scene.words.plain(f"kittens-button-{move.verb}")
        return scene.shared_button(label, move.code, style)

    if scene.view.phase is Phase.WINDOW:
        return [[button(NOPE, "danger"), button(PASS)], [scene.cards_button(), button(DRAW)]]
    return [[scene.cards_button("primary"), button(DRAW)]]


def _room(scene: KittensScene, buttons: Keyboard) -> float:
    return text_room(scene.space, scene.frame, button_rows=len(buttons))


def _question(scene: KittensScene) -> list[Line]:
    view, words, play = scene.view, scene.words, scene.view.play
    if view.phase is Phase.TURN:
        turn = words("kittens-turn", name=scene.called_name(view.current), owed=view.owed)
        is_first_move = view.turn == 1 and not view.played
        return [Line(words("kittens-first-turn") if is_first_move else None), Line(turn)]
    if play and view.phase is Phase.WINDOW:
        return status.window(scene, play, _window_question(scene))
    count = sum(seat in scene.group_seats for seat in view.deciders)
    return [
        Line(play_line(scene, play) if play and view.phase in (Phase.AIM, Phase.WANT) else None),
        Line(status.choice_line(scene)),
        Line(words("kittens-choose-in-hand", count=count) if count else None),
    ]


def _window_question(scene: KittensScene) -> Html:
    """It names those whom the window waits for."""
    view, words, asked = scene.view, scene.words, status.asked(scene.view)
    awaited = [seat for seat in asked if seat in scene.awaited or seat in view.concerned]
    names = join(", ", map(scene.called_name, awaited))
    question = words("kittens-window-ask", names=names, count=len(awaited))
    whole, short = scene.window_seconds, scene.short_window_seconds
    if not whole:
        return question
    if awaited == asked or short in (0, whole):
        time = status.time_left(words, whole)
    elif awaited:
        time = words(
            "kittens-window-times", time=duration(words, whole), short=duration(words, short)
        )
    else:
        time = status.time_left(words, short)
    return join(" ", [question, time])


def _secret_notice(scene: KittensScene) -> Html | None:
    """A hand cannot be sent unasked, so one who learns a secret out of turn must open theirs."""
    view = scene.view
    seats = [s for s in just_learned(scene.news) if s in scene.group_seats and s != view.current]
    if not seats or view.phase is not Phase.TURN:
        return None
    return scene.words("kittens-look-at-cards", names=names_of(scene, seats), count=len(seats))
