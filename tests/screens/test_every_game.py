"""What holds for the screens of every game, in every language, with the worst names."""

from dataclasses import replace

import pytest
from telegram.constants import (
    CallbackQueryLimit,
    InlineKeyboardButtonLimit,
    InlineKeyboardMarkupLimit,
    MessageLimit,
)

from bot.games import GAMES
from bot.playground.telegram.markup import parse_html
from bot.screens.actions import Action
from bot.screens.game import FRAME_LENGTH
from bot.text.words import LANGUAGES, Words
from engine.game import LEAVE, TIMEOUT, seen_by
from tests.engine.subjects import random_steps, setup_id, setups
from tests.screens.transcript import scene_of

NAMES = [f"<b>&{seat}".ljust(20, "Ж") for seat in range(10)]
TAILS = ("", "-about", "-spellings")
POPUP_LENGTH = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH


def extremes(game):
    """The smallest table, a middling one and the largest, and one for any option that they miss."""
    every = setups(game)
    chosen = [every[0], every[len(every) // 2], every[-1]]
    for option in game.options:
        if not any(option in setup.options for setup in chosen):
            chosen.append(next(s for s in every[len(every) // 4 :] if option in s.options))
    return chosen


def check(screen):
    limit = MessageLimit.CAPTION_LENGTH if screen.picture else MessageLimit.MAX_TEXT_LENGTH
    for markup, most in ((screen.text, limit), (screen.fallback, MessageLimit.MAX_TEXT_LENGTH)):
        if markup is not None:
            text, entities = parse_html(markup)
            assert 0 < len(text) <= most - FRAME_LENGTH
            assert len(entities) < MessageLimit.MESSAGE_ENTITIES - 5
            assert not text.startswith("🏆")
            assert "&amp;" not in text, "escaped twice"
    buttons = [button for row in screen.buttons for button in row]
    assert len(buttons) <= InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER
    assert all(0 < len(row) <= InlineKeyboardMarkupLimit.BUTTONS_PER_ROW for row in screen.buttons)
    for button in buttons:
        assert button.label.strip()
        assert "&amp;" not in button.label
        assert (
            button.url or len(button.data.encode()) <= InlineKeyboardButtonLimit.MAX_CALLBACK_DATA
        )
    return [button.data.split(":") for button in buttons if button.data]


def check_plain(text):
    assert 0 < len(text.encode("utf-16-le")) // 2 <= POPUP_LENGTH
    assert "&amp;" not in text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("screens", "setup"),
    [
        pytest.param(screens, setup, id=setup_id(screens.game, setup))
        for screens in (each.screens for each in GAMES.values())
        for setup in extremes(screens.game)
    ],
)
def test_every_screen_fits_and_every_legal_move_has_a_button(screens, setup, language):
    game, history, moves = screens.game, [], []
    setup = setup.model_copy(update={"seed": setup.seed + 1000 * LANGUAGES.index(language)})

    def scene(seat, menu=""):
        names = NAMES[: setup.players]
        return scene_of(screens, state, history, seat, names=names, language=language, menu=menu)

    for mover, move, state, events in random_steps(game, setup):
        history += events
        public = scene(None)
        on_table = check(screens.table(public))
        if move is None:
            check(screens.opening(public))
        else:
            moves.append((mover, move))
        if move not in (None, TIMEOUT, LEAVE):
            toast = screens.toast(scene(mover), move, seen_by(events, mover))
            if toast is not None:
                check_plain(toast)
        if move and game.prompts(state):
            for moment in screens.moments(public, seen_by(events, None)):
                check(moment)
        for seat in {0, *[prompt.seat for prompt in game.prompts(state)[:2]]}:
            own, offered = scene(seat), on_table
            if screens.has_hands:
                menus = ["", *screens.menus(own.view)]
                offered = [
                    data for menu in menus for data in check(screens.hand(scene(seat, menu)))
                ]
                assert check(screens.hand(replace(own, wants_pictures=False))) == check(
                    screens.hand(own)
                )
                assert {data[3] for data in offered if data[0] == Action.MENU} <= set(menus)
            codes = {data[3] for data in offered if data[0] == Action.MOVE}
            prompt = game.prompt_for(state, seat)
            may_ignore = prompt and prompt.is_optional and not prompt.is_window
            # Only a computer has to say that it does nothing.
            assert {legal.code for legal in own.view.moves} - codes <= (
                {"pass"} if may_ignore else set()
            )
            for data in on_table + offered:
                if data[0] == Action.POPUP:
                    check_plain(screens.popup(own, data[2]))
                    check_plain(screens.popup(public, data[2]))
            assert screens.has_tips(setup) or not screens.tips(own)
            for hint in screens.hints(own) + screens.tips(own):
                assert len(parse_html(own.words(hint))[0]) <= 200
    check(screens.result(scene(None), game.outcome(state)))
    assert screens.popup(scene(0), "invented") is None
    if screens.has_recap:
        for page in screens.recap(scene(None), setup, moves):
            check(page)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", GAMES)
def test_the_frame_finds_the_words_of_a_game(key, language):
    screens, words = GAMES[key].screens, Words(language)
    game = screens.game
    assert 500 < len(parse_html(screens.rules(words))[0]) <= 3800
    wanted = ["name", "pitch", "spellings", *(["role"] if game.role else [])]
    wanted += [f"option-{option}{tail}" for option in game.options for tail in TAILS]
    wanted += [f"refusal-{code}" for code in game.refusals]
    for name in wanted:
        check_plain(words.plain(f"{key}-{name}"))
    for feat in game.feats:
        assert "7" in words(f"{key}-feat-{feat}", count=7)
