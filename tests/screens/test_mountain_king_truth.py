"""Over seeded games, what the screens of «Горный король» say is what the engine does."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import pytest

from bot.screens.actions import Action
from bot.screens.fit import GROUP_HAND, PRIVATE, fits_in_row, fits_toast
from bot.screens.mountain_king import SCREENS
from bot.screens.mountain_king.news import fresh_secret
from bot.screens.mountain_king.preview import answer_preview, opening_preview
from engine.game import Setup, seen_by
from engine.mountain_king import GAME, moves
from engine.mountain_king.cards import Card, Pick
from engine.mountain_king.clash import Side, resolve
from engine.mountain_king.idle import idle_cards
from engine.mountain_king.state import Phase, State
from tests.engine.subjects import random_steps
from tests.harness.wording import words
from tests.screens.test_mountain_king import name, shown, text
from tests.screens.transcript import NAMES, scene_of

SETUPS = [
    Setup(players=players, seed=seed, options=(rules,))
    for rules in GAME.options
    for players, seed in ((2, 0), (3, 1), (4, 2), (4, 3), (6, 4))
]


class Moment(NamedTuple):
    state: State
    history: list
    mover: int
    move: object
    events: list

    def scene(self, seat, **details):
        return scene_of(SCREENS, self.state, self.history, seat, **details)


@cache
def game(index):
    history, found = [], []
    for seat, move, state, events in random_steps(GAME, SETUPS[index], absences=0):
        history = history + events
        found.append(Moment(state, history, seat, move, events))
    return found


def moments():
    return [moment for index in range(len(SETUPS)) for moment in game(index)]


def steps():
    return [pair for index in range(len(SETUPS)) for pair in pairwise(game(index))]


def choices():
    return [(moment, seat) for moment in moments() for seat in moment.state.waiting[:1]]


def clashes():
    """The board before each clash, the clash, and the moment after it."""
    return [
        (before.state.board, event, after)
        for before, after in steps()
        for event in after.events
        if event.kind == "clashed"
    ]


def clash_of(events):
    return next((event for event in events if event.kind == "clashed"), None)


def health_after(state, clash):
    return dict(enumerate(state.board.health)) | {each.seat: each.after for each in clash.changes}


def pressable(screen):
    data = [button.data.split(":") for row in screen.buttons for button in row]
    return {each[3] for each in data if each[0] in (Action.MOVE, Action.MENU)}


def test_a_story_tells_every_wound_and_names_every_card_that_did_nothing():
    reasons = set()
    for board, clash, moment in clashes():
        page = shown(SCREENS.page(moment.scene(None), "last-clash"))
        story = page.split("\n\n", 1)[1]
        for cause, seat, before, after in clash.changes:
            if cause == "attack":
                harm = words(
                    "king-clash-loses" if after else "king-clash-dies", amount=before - after
                )
                assert re.search(f"{NAMES[seat]} (отбивает [^.]* и )?{harm}", story)
        for seat in clash.sides:
            assert (f"{NAMES[seat]} насылает" in story) == (clash.scared_by(seat) > 0)
            for card, reason in idle_cards(board, clash, seat):
                reasons.add(reason)
                stem = name(card)[:3] if card is not Card.ATTACK else "не успевает"
                assert stem in story or (card, reason) == (Card.GOD_OF_WAR, "late")
    assert reasons == {"unpaired", "needless", "blocked", "late", "surplus"}


def test_a_card_is_called_idle_exactly_when_the_clash_goes_the_same_without_it():
    def outcome(board, clash, seat, dropped):
        sides = [Side(each, clash.lay_of(each)) for each in clash.sides]
        at = clash.sides.index(seat)
        sides[at] = Side(seat, [pick for pick in sides[at].lay if pick.card is not dropped])
        after = board.clone()
        resolve(after, *sides)
        return after.health

    for board, clash, _ in clashes():
        for seat in clash.sides:
            idle = dict(idle_cards(board, clash, seat))
            for card in {pick.card for pick in clash.lay_of(seat)}:
                is_same = outcome(board, clash, seat, card) == outcome(board, clash, seat, None)
                if idle.get(card, "surplus") != "surplus":
                    assert is_same, (card, clash)
                elif card in (Card.BLESSING, Card.VAMPIRISM, Card.ARMOUR) and board.bank > 8:
                    # A Heal may make up for the health that it would have given.
                    assert not is_same or Card.HEAL in dict(clash.lay_of(seat)), (card, clash)


def test_an_answers_preview_is_its_outcome():
    fates = set()
    for moment, seat in choices():
        state = moment.state
        if state.phase is Phase.ANSWER:
            said = shown(answer_preview(moment.scene(seat), seat))
            assert said in text(SCREENS.hand(moment.scene(seat, space=GROUP_HAND)))
            clash = clash_of(GAME.apply(state, seat, moves.DONE)[1])
            for other, after in health_after(state, clash).items():
                before, who = state.board.health[other], NAMES[other]
                is_about = re.compile(f"{who}|ты " if other == seat else who).search
                phrase = next(
                    (it for it in said.split("; ") if is_about(it) and "карт" not in it), ""
                )
                if after == before:
                    assert not phrase
                    continue
                fate = "потеря" if after < before else "получ"
                fate = "погибн" if not after else "воскресн" if not before else fate
                assert fate in phrase
                assert not (before and after) or f" {abs(after - before)}\xa0❤️" in phrase
                fates.add(fate)
    assert fates >= {"потеря", "получ", "погибн"}


def test_an_openings_preview_holds_against_every_target_that_does_not_answer():
    checked = set()
    for moment, seat in choices():
        state, scene = moment.state, moment.scene(seat)
        openings = [move for move in scene.view.moves if move.verb == "open"]
        if not openings:
            continue
        said, healths = shown("\n".join(opening_preview(scene, seat))), []
        attacks = [pick.card for pick in scene.view.draft.picks].count("attack")
        for move in openings:
            (target,), (after, events) = move.args, GAME.apply(state, seat, move)
            clash = clash_of(events) or clash_of(GAME.apply(after, target, moves.DONE)[1])
            healths.append(health_after(state, clash)[seat])
            if (wound := clash.wound_of(target)) and wound.after:
                lost = wound.before - wound.after
                assert words("king-will-strike", count=attacks, damage=lost) in said
                checked.add("strike")
        promised = [int(health) for health in re.findall(r"станет (\d+)", said)]
        assert (promised or [state.board.health[seat]]) == [min(healths)]
        checked.add(bool(promised))
    assert checked == {"strike", True, False}


@pytest.mark.parametrize("space", [PRIVATE, GROUP_HAND])
def test_a_choice_warns_of_what_would_kill_the_player_in_this_round(space):
    warned = set()
    for moment, seat in choices():
        state, board = moment.state, moment.state.board
        if state.players[seat].draft.picks or state.phase is not Phase.TURN:
            continue
        said = text(SCREENS.hand(moment.scene(seat, space=space)))
        is_doomed = board.health[seat] <= board.rockfall(board.round)
        assert (words("king-warn-rocks") in said) == is_doomed
        blow = board.clone()
        enemy = board.enemies(seat)[0]
        resolve(blow, Side(enemy, [Pick(Card.ATTACK)]), Side(seat, []))
        is_frail = not blow.health[seat] and board.round > 1
        if not (is_doomed or state.players[seat].draft.is_offer):
            assert (words("king-warn-frail") in said) == is_frail
        warned.add((is_doomed, is_frail))
    assert warned >= {(True, True), (False, True), (False, False)}


def test_nobody_is_said_to_pass_above_their_own_turn():
    for moment, seat in choices():
        if moment.state.phase is Phase.TURN and moment.events:
            table = shown(SCREENS.table(moment.scene(None)).fallback)
            assert not re.search(f"{NAMES[seat]}[^\n]*(пасу|пропуска)", table)


def test_a_secret_is_told_only_until_its_owner_has_moved_or_a_round_has_passed():
    told = 0
    for moment in (each for each in moments() if each.events):
        for seat in moment.state.board.order:
            if secret := fresh_secret(moment.scene(seat)):
                told += 1
                at = max(at for at, event in enumerate(moment.history) if event is secret)
                since = moment.history[at + 1 :]
                own = [e for e in since if e.kind == "clashed" and seat in e.sides]
                assert len(own) <= (secret.cause == "fear")
                assert not any(e.kind == "passed" and e.seat == seat for e in since) or (
                    secret.cause == "fear"
                )
                assert sum(event.kind == "round" for event in since) <= 1
    assert told > 100


def test_hints_stay_through_a_choice_and_name_only_buttons_that_are_there():
    for before, after in steps():
        seat = after.mover
        hints = SCREENS.hints(before.scene(seat))
        if after.move in moves.PICKS:
            assert SCREENS.hints(after.scene(seat)) == hints
        for label in re.findall("«(.*?)»", " ".join(map(words, hints))):
            buttons = SCREENS.hand(before.scene(seat)).buttons
            assert any(label in button.label for row in buttons for button in row)
        assert seat in after.state.waiting or not SCREENS.hints(after.scene(seat))


def test_the_first_keyboard_of_a_hand_in_the_group_serves_the_whole_choice():
    first = {}
    for before, after in steps():
        seat, scene = after.mover, before.scene(after.mover, space=GROUP_HAND)
        key = id(before.history[0]), seat, SCREENS.hand_cue(scene)
        if not scene.view.draft.picks:
            first[key] = pressable(SCREENS.hand(scene))
        menu = {"copy": "copy", "open": "target", "offer": "target"}.get(after.move.verb)
        is_copy_at_hand = menu == "copy" and any(code.startswith("copy.") for code in first[key])
        assert after.move == moves.UNDO or is_copy_at_hand or {after.move.code, menu} & first[key]


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_label_is_whole_and_every_toast_is_one_line(language):
    for before, after in steps()[::3]:
        scene = after.scene(after.mover, language=language)
        assert fits_toast(SCREENS.toast(scene, after.move, seen_by(after.events, after.mover)))
        for space in PRIVATE, GROUP_HAND:
            for row in SCREENS.hand(
                before.scene(after.mover, language=language, space=space)
            ).buttons:
                assert all(fits_in_row(button.label, len(row), space) for button in row), row


@pytest.mark.parametrize("index", [2, 3, 7])
def test_the_recap_shows_every_hand_and_holds_the_highlight(index):
    last, played = game(index)[-1], [(each.mover, each.move) for each in game(index)[1:]]
    [page] = SCREENS.recap(last.scene(None), SETUPS[index], played)
    for seat, player in enumerate(last.state.players):
        line = re.search(f"(?m)^\\S+ {NAMES[seat]}: (.*)", text(page))
        assert {card for card in Card if line and name(card) in line[1]} == set(player.hand)
    assert (SCREENS.highlight(last.scene(None), SETUPS[index], played) or "") in page.text
