"""Over seeded games, what the kittens' screens say is held against the rules, and fits a phone."""

from dataclasses import replace
from itertools import islice

import pytest

from bot.screens.art import SHAPE
from bot.screens.fit import (
    GROUP,
    GROUP_HAND,
    PRIVATE,
    fits_in_row,
    fits_toast,
    text_height,
    text_room,
)
from bot.screens.game import CARDS_POPUP_LENGTH
from bot.screens.kittens import SCREENS
from bot.screens.kittens.naming import card_name
from bot.screens.kittens.news import news
from bot.screens.kittens.recap import highlight, recap
from bot.screens.kittens.status import deck_line, has_question
from bot.text.words import LANGUAGES, Html, Words
from engine.game import Move, Setup, seen_by
from engine.kittens import GAME
from engine.kittens import events as ev
from engine.kittens.cards import ACTIONS, KITTENS, Card, Purpose
from engine.kittens.decks.code import code_of
from engine.kittens.recipe import Recipe
from engine.kittens.state import Phase
from engine.kittens.story import tell_draws
from tests.engine.kittens.random_decks import random_setups
from tests.engine.kittens.rigged import Rigged
from tests.engine.subjects import random_steps
from tests.harness.wording import words
from tests.screens.kittens_play import (
    SETUPS,
    after_passes,
    each_setup,
    hand,
    labels,
    played_moves,
    random_game,
    scene,
    table,
    text,
)
from tests.screens.transcript import NAMES

RUSSIAN = Words("ru")


def spare_room(screen, space, frame=None):
    shape = SHAPE if screen.picture else 0
    room = text_room(space, frame, button_rows=len(screen.buttons), picture_shape=shape)
    first, *quoted = screen.text.replace("</blockquote>\n", "\n<blockquote>").split("<blockquote>")
    parts = [first, *(f"<blockquote>{p}" if n % 2 == 0 else p for n, p in enumerate(quoted))]
    return room - sum(text_height(Html(part.strip("\n")), space) for part in parts if part)


@pytest.mark.parametrize("setup", [*SETUPS, *random_setups(9)], ids=lambda setup: setup.players)
def test_no_label_is_cut_and_no_screen_is_too_tall(setup):
    for game in islice(random_game(setup), 0, None, 2 * (setup.players // 2) + 1):
        language = LANGUAGES[game.state.turn % len(LANGUAGES)]
        details = {"language": language, "frame": Html("One line of the table's")}
        screens = [(table(game, group_seats=game.asked, **details), GROUP)]
        for seat in {0, *game.asked[:1]}:
            view = game.view(seat)
            assert len(SCREENS.cards_popup(scene(game, seat, **details))) <= CARDS_POPUP_LENGTH
            for menu in ("", *(SCREENS.menus(view) if game.state.decision % 4 == 0 else ())):
                screens.append((hand(game, seat, menu=menu, **details), PRIVATE))
                if menu != "overview":
                    # With a question of its own, it may cover the table's.
                    height = GROUP.height if menu or has_question(view) else GROUP_HAND.height
                    in_group = hand(game, seat, menu=menu, space=GROUP_HAND, **details)
                    screens.append((in_group, replace(GROUP_HAND, height=height)))
        for screen, space in screens:
            assert spare_room(screen, space, details["frame"]) >= 0, screen.text
            for row in screen.buttons:
                assert all(fits_in_row(button.label, len(row), space) for button in row), row


@each_setup
def test_the_turn_the_risk_and_the_stake_are_what_the_rules_will_do(setup):
    attacks = 0
    for game in random_game(setup):
        state, play = game.state, game.state.play
        if state.phase is Phase.TURN:
            seat, own = state.current, hand(game, state.current)
            assert words("kittens-turn", name=NAMES[seat], owed=state.owed) in text(table(game))
            assert words("kittens-your-turn") in text(hand(game, seat, frame=Html("\n" * 3)))
            assert (words("kittens-owed", owed=state.owed) in text(own)) <= (state.owed > 1)
            plain = hand(game, seat, wants_pictures=False).text
            assert all(card_name(RUSSIAN, card) in plain for card in game.view(seat).hand)
            is_harmed = game.view(seat).is_harmful(state.deck[0])
            assert not (words("kittens-button-draw-risk", risk=0) in labels(own) and is_harmed)
            assert is_harmed or words("kittens-button-draw-kitten") not in labels(own)
        is_attack = play and ACTIONS[play.effect].purpose is Purpose.ATTACK
        if is_attack and state.phase is Phase.WINDOW and len(state.nopers) % 2 == 0:
            victim, owed = after_passes(game).turn
            stake = words("kittens-stake-attack", who="other", name=NAMES[victim], owed=owed)
            assert stake in text(table(game))
            attacks += 1
    assert attacks


@each_setup
def test_no_news_is_older_than_the_last_turn_but_a_lost_card(setup):
    for game in random_game(setup):
        turns = [at for at, event in enumerate(game.history) if isinstance(event, ev.TurnBegan)]
        recent = Rigged("", "")
        recent.state, recent.history = game.state, game.history[turns[-2:][0] :]
        for seat in (None, 0):
            told, fresh = ({line.text for line in news(scene(g, seat))} for g in (game, recent))
            losses = {
                RUSSIAN(
                    "kittens-news-you-lost", name=NAMES[e.seat], card=card_name(RUSSIAN, e.card)
                )
                for e in game.history
                if isinstance(e, ev.Got) and seat is not None and e.giver == seat
            }
            assert told - fresh <= losses | {RUSSIAN("kittens-news")}


@each_setup
def test_a_hint_names_only_buttons_and_cards_that_are_there(setup):
    given = set()
    for game in random_game(setup):
        for seat in range(setup.players):
            own = scene(game, seat)
            for hint in SCREENS.hints(own):
                given.add(hint)
                assert own.view.moves, hint
                offered = " ".join(labels(SCREENS.hand(own)))
                for name in words(hint).split("«")[1:]:
                    is_paged = "/" in str(SCREENS.hand(own).buttons)
                    assert name.partition("»")[0] in offered or is_paged, hint
                if hint == "kittens-hint-hide":
                    state, _ = GAME.apply(game.state, seat, Move.of("hide", 0))
                    assert state.deck[0] in KITTENS
                    assert state.current != seat or state.phase is Phase.HIDE
                if hint.startswith("kittens-hint-dodge"):
                    assert game.state.deck[0] in KITTENS
                if hint in ("kittens-hint-turn", "kittens-hint-bare"):
                    assert (own.view.defuse in game.state.hands[seat]) == hint.endswith("turn")
    assert len(given) > 5


def test_the_imploding_kitten_is_called_by_its_name():
    game = Rigged("defuse", "defuse", deck="imploding taco", expansion="imploding")
    name = words("kittens-card-imploding")
    game.play("draw")
    assert words("kittens-which", kitten="imploding") in text(table(game))
    game.play("hide.0")
    for screen in (table(game), hand(game, 0), hand(game, 1), hand(game, 1, space=GROUP_HAND)):
        assert name in text(screen)
        assert words("kittens-card-kitten") not in text(screen)
    assert words("kittens-button-draw-imploding") in labels(hand(game, 1))
    assert game.view().known == {0: Card.IMPLODING}


@each_setup
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_toast_is_one_line_and_names_only_the_movers_own_card(setup, language):
    game, own = Rigged("", ""), Words(language)
    for seat, move, game.state, events in random_steps(GAME, setup, absences=0):
        if move and events:
            toast = SCREENS.toast(scene(game, seat, language=language), move, seen_by(events, seat))
            assert not toast or fits_toast(toast), toast
            if move.verb == "draw" and (got := [e for e in events if isinstance(e, ev.Got)]):
                assert got[0].card is Card.KITTEN or card_name(own, got[0].card) in toast
            if toast == own.plain("kittens-toast-defused"):
                assert game.state.hider == seat


@each_setup
def test_the_deck_line_is_true_of_the_real_deck_and_a_clone_of_the_real_discards(setup):
    for game in random_game(setup):
        state, view = game.state, game.view()
        if state.phase is not Phase.TURN:
            continue
        line = deck_line(scene(game), tells_risk=True)
        if words("kittens-deck", cards=len(state.deck), kittens=view.kittens) in line:
            assert view.kittens == state.deck.count(Card.KITTEN)
        if words("kittens-one-is-held") in line:
            assert any(Card.KITTEN in cards for cards in state.hands)
        assert (words("kittens-card-imploding") in line) == (Card.IMPLODING in state.deck)
        for button in (b for row in hand(game, state.current).buttons for b in row):
            if ":play.clone" in button.data:
                assert card_name(RUSSIAN, state.discard[-1]) in button.label


def test_the_recap_blames_a_trap_on_whoever_last_placed_the_kitten():
    recipe = Recipe(cards={Card.ALTER: 15, Card.SWAP: 3}, hand=4, spare_defuses=4)
    public, moved_onto_the_hider = scene(Rigged("", "")), 0
    for seed in range(60):
        setup = Setup(players=2, seed=seed, config=code_of(recipe))
        draws = tell_draws(setup, played_moves(setup))
        story = "".join(text(page) for page in recap(public, draws)[1:])
        own = [d for d in draws if d.source and d.source.is_trap and d.source.seat == d.seat]
        untouched = [draw for draw in own if draw.moved_by is None]
        assert story.count(words("kittens-story-own-trap")) == len(untouched)
        moved_onto_the_hider += len(own) - len(untouched)
        for draw in draws:
            if draw.moved_by not in (None, draw.seat) and draw.is_harmful:
                names = {"name": NAMES[draw.moved_by], "victim": NAMES[draw.seat]}
                best = RUSSIAN("kittens-highlight-moved", result=draw.result, **names)
                assert highlight(public, [draw]) == best
    assert moved_onto_the_hider


@each_setup
def test_the_recap_says_no_line_over_and_over(setup):
    draws = tell_draws(setup, played_moves(setup))
    story = "\n".join(text(page) for page in recap(scene(Rigged("", "")), draws))
    told = [line for line in story.splitlines() if line]
    assert max(map(told.count, told)) < 3, story
