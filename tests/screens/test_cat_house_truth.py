"""Over seeded games: what the cat house's screens say is what the engine does."""

import re
from functools import cache
from itertools import product
from typing import NamedTuple

import pytest

from bot.screens.cat_house import SCREENS, pictures
from bot.screens.cat_house.destinations import keyboards
from bot.screens.fit import GROUP, PRIVATE, fits_in_row, fits_toast, text_height, text_room
from bot.text.words import LANGUAGES
from engine.cat_house import GAME
from engine.cat_house.board import DIE, HOME, SPECIAL, Direction
from engine.cat_house.moves import HAND_OVER, SLEEP
from engine.cat_house.rules import Referee
from engine.cat_house.state import Source, State, Status
from engine.game import Move, Setup
from tests.engine.cat_house.rigged import LoadedDice
from tests.engine.subjects import random_steps
from tests.harness.wording import words
from tests.screens.test_cat_house import move_buttons, numbers, shown
from tests.screens.transcript import NAMES, scene_of

GAMES = [(2, ()), (5, ()), (4, ("sleep", "fight")), (3, ("mama", "lives")), (6, GAME.options)]
ANY_NAME = "|".join(NAMES)

pytestmark = pytest.mark.parametrize(("players", "options"), GAMES)


class Step(NamedTuple):
    mover: int
    move: Move
    state: State
    events: list
    history: list

    def scene(self, seat=None, **looks):
        return scene_of(SCREENS, self.state, self.history, seat, **looks)

    def caption(self, **looks):
        return SCREENS.table(self.scene(**looks)).text


@cache
def played(players, options, seed=0):
    setup, steps, history = Setup(players=players, seed=seed, options=options), [], []
    for mover, move, state, events in random_steps(GAME, setup, absences=0):
        history = [*history, *events]
        steps.append(Step(mover, move, state.clone(), events, history))
    return setup, steps


def running(players, options):
    return [step for step in played(players, options)[1] if step.state.position.turn is not None]


def fresh(caption):
    return shown(re.sub("(?s)<blockquote>.*?</blockquote>", "", caption))


def seats_in(text):
    return [NAMES.index(name) for name in re.findall(ANY_NAME, text)]


def move_of(button):
    return Move.parse(button.data.split(":")[3])


def harmed(position, direction):
    """For each of the 36 throws, the seats that the engine's run would harm."""
    for dice in product(DIE, repeat=2):
        state = State.model_construct(position=position.clone(), chance=LoadedDice(dice))
        state.position.mama = 0
        referee = Referee(state)
        referee._move_pair(direction)
        yield {event.seat for event in referee.events if event.kind != "pair_moved"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fresh_news_accounts_for_every_point_of_the_turn(players, options, language):
    before = last = [0] * players
    for step in running(players, options):
        points = [cat.points for cat in step.state.position.cats]
        if step.move and step.move.verb in ("aim", "pay"):
            before = last
        told, seat = [0] * players, None
        for line in fresh(step.caption(language=language)).split("\n"):
            if not line.startswith("⏰") and not re.search(
                "Встанешь|спит|Get up|asleep on c", line
            ):
                for found in re.findall(rf"{ANY_NAME}|[+−]\d+", line):
                    if found in NAMES:
                        seat = NAMES.index(found)
                    else:
                        told[seat] += numbers(found)[0]
        assert [*map(int.__add__, before, told)] == points
        last = points


def test_a_skip_is_promised_only_to_a_cat_that_owes_it(players, options):
    promised = 0
    for step in played(players, options)[1]:
        for line in shown(step.caption()).split("\n"):
            if promise := re.search(r"пропуст[ия]т (\d)?", line):
                promised += 1
                owed = {step.state.position.cats[seat].skips for seat in seats_in(line)}
                assert owed == {int(promise[1] or 1)}
    assert promised or players < 4


def test_the_dice_told_are_those_of_the_run_just_made(players, options):
    children, told = None, 0
    for step in running(players, options):
        position, dice = step.state.position, re.search(r"(\d), у Питера (\d)", step.caption())
        if position.direction:
            assert not dice
        elif dice and children != position.children:
            told += 1
            runs = zip(children, map(int, dice.groups()), strict=True)
            sign = position.trail.direction.sign
            assert tuple((start + die * sign) % HOME for start, die in runs) == position.children
        children = position.children
    assert told > 10


def test_each_direction_names_the_rivals_that_it_can_harm(players, options):
    for step in running(players, options)[::3]:
        position, screen = step.state.position, SCREENS.table(step.scene())
        if position.direction:
            continue
        said = [*shown(screen.text).split("\n"), *(each.label for each in move_buttons(screen))]
        for arrow, direction in zip("↻↺", Direction, strict=True):
            line = next(line for line in said if line.startswith(arrow))
            assert {*seats_in(line)} == set().union(*harmed(position, direction)) - {position.turn}


def test_each_destination_gives_the_points_and_the_risk_on_its_button(players, options):
    for step in running(players, options)[::3]:
        position, seat = step.state.position, step.state.position.turn
        if not position.direction:
            continue
        for [button] in next(keyboards(step.scene(), seat)):
            move, moved = move_of(button), position.clone()
            cat = moved.cats[seat]
            cat.cell = cat.cell if move == SLEEP else move.args[0]
            after, _ = GAME.apply(step.state, seat, move)
            if move.verb == "go" and "жизн" not in button.label:
                ledger = after.position.cats[seat].ledger
                sources = Source.ARRIVAL, Source.LAST, Source.CELLS
                gain = sum(ledger.get(each, 0) - cat.ledger.get(each, 0) for each in sources)
                assert sum(numbers(button.label)) == gain + (cat.cell == position.mama != HOME)
            if cat.cell != HOME and re.search("риск|жизн", button.label):
                hits = sum(seat in seats for seats in harmed(moved, position.direction))
                percent = re.search(r"(\d+)%", button.label)
                assert int(percent[1] if percent else 0) == round(100 * hits / 36)
            else:
                assert cat.cell == HOME or move.verb == "fight"


def test_the_pop_ups_give_every_score_and_place(players, options):
    for step in running(players, options):
        position = step.state.position
        scores, places = (SCREENS.popup(step.scene(), n).split("\n") for n in ("scores", "places"))
        for seat in position.seats(Status.WALKING):
            cat = position.cats[seat]
            assert scores[seat].startswith(f"{NAMES[seat]}: {cat.points} очк")
            assert re.match(rf"{NAMES[seat]}: {words('house-at', cell=cat.cell)}\b", places[seat])


def test_a_hint_is_about_the_question_that_its_reader_is_asked(players, options):
    for step in played(players, options)[1]:
        for seat in range(players):
            moves = GAME.legal_moves(step.state, seat)
            verbs, cells = {m.verb for m in moves}, {m.args[0] for m in moves if m.verb == "go"}
            is_true = {
                "ransom": "pay" in verbs,
                "direction": verbs & {"aim", "pay"},
                "sleep": SLEEP in moves,
                "fight": "fight" in verbs,
                "destination": cells,
                "special": cells & SPECIAL.keys(),
                "home": HOME in cells,
                "auto": HAND_OVER in moves,
                "lives": moves and "lives" in options,
                "mama": step.state.position.mama in cells,
            }
            for hint in SCREENS.hints(step.scene(seat)):
                assert is_true[hint.removeprefix("house-hint-")]


@pytest.mark.parametrize(("language", "space"), [("ru", GROUP), ("en", GROUP), ("ru", PRIVATE)])
def test_labels_and_toasts_are_whole_and_the_board_stays_in_sight(
    players, options, language, space
):
    for step in running(players, options):
        scene = step.scene(language=language, space=space)
        screen = SCREENS.table(scene)
        for row in screen.buttons:
            assert all(fits_in_row(button.label, len(row), space) for button in row)
        if step.move and (toast := SCREENS.toast(scene, step.move, step.events)):
            assert fits_toast(toast)
        if "expandable" not in screen.text:
            parts = re.split("(?<=</blockquote>)\n", screen.text)
            shape, rows = pictures.shape(players), len(screen.buttons)
            room = text_room(space, button_rows=rows, picture_shape=shape)
            assert sum(text_height(part, space) for part in parts) <= room


@pytest.mark.parametrize("seed", range(3))
def test_the_recap_adds_up_and_tells_a_true_story(players, options, seed):
    setup, steps = played(players, options, seed)
    moves, last = [(step.mover, step.move) for step in steps[1:]], steps[-1]
    cats, [winner, *_] = last.state.position.cats, GAME.outcome(last.state).winners
    [page] = SCREENS.recap(last.scene(), setup, moves)
    *story, accounts = shown(page.text).split("\n\n")[1:]
    for account in re.split(r"\n(?=\d\. )", accounts):
        assert sum(numbers(account)) == cats[seats_in(account)[0]].points
    told = story[0].split("\n") if story else []
    assert len({*told}) == len(told) <= 3
    highlight = SCREENS.highlight(last.scene(), setup, moves)
    assert [shown(highlight)] == told[:1] if highlight else not told
    for line in told:
        if line.startswith("🃏"):
            bare = [cat.points - cat.ledger.get(Source.CARD, 0) for cat in cats]
            assert seats_in(line) != [winner]
            assert bare[seats_in(line)[0]] == max(bare)
        if line.startswith("🔀"):
            assert seats_in(line)[-1] == winner
            if sum(cat.lives >= cats[winner].lives for cat in cats) == 1:
                assert "жизням" in line
