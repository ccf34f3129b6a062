"""The kittens' shared keyboard: every move can be made on it, and it keeps every secret."""

from random import Random

import pytest

from bot.screens.kittens import SCREENS
from bot.screens.kittens.naming import card_label
from bot.text.words import LANGUAGES, Words
from engine.game import IllegalMove, Move, Setup
from engine.kittens import GAME
from engine.kittens.cards import Card
from engine.kittens.moves import PASS
from engine.kittens.state import Phase
from tests.engine.kittens.rigged import Rigged
from tests.engine.subjects import SUBJECTS, random_steps
from tests.harness.wording import words
from tests.screens.group_play import presses_for, shared_buttons
from tests.screens.test_every_game import NAMES, check, check_plain
from tests.screens.transcript import scene_of

RUSSIAN = Words("ru")
scramble = next(subject.scramble for subject in SUBJECTS if subject.game is GAME)
SETUPS = [
    Setup(players=4, seed=1),
    Setup(players=3, seed=2, options=("combos",)),
    Setup(players=6, seed=3, options=("combos", "party")),
    Setup(players=4, seed=4, options=("imploding",)),
    Setup(players=5, seed=5, options=("zombie",)),
    Setup(players=4, seed=6, options=("combos", "party", "zombie")),
]
each_setup = pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: "-".join(setup.options))


class Group:
    """A rigged game behind its group's table, with each person's notes kept as a table does."""

    def __init__(self, game, **details):
        self.game, self.details, self.notes = game, details, {}

    @classmethod
    def dealt(cls, setup, **details):
        game = Rigged("", "")
        game.state, game.history = GAME.setup(setup)
        return cls(game, **details)

    def scene(self, seat=None, state=None):
        everyone = range(len(self.game.state.order))
        details = {"notes": self.notes.get(seat, ""), "group_seats": everyone} | self.details
        return scene_of(SCREENS, state or self.game.state, self.game.history, seat, **details)

    @property
    def table(self):
        return SCREENS.table(self.scene())

    def read(self, seat, code, table=None, state=None):
        """The reading, or the code of the refusal."""
        *_, decision, whole_code = buttons(table or self.table)[code].data.split(":")
        try:
            return SCREENS.read_press(self.scene(seat, state), whole_code, int(decision))
        except IllegalMove as refused:
            return refused.code

    def press(self, seat, *codes, table=None):
        """The last press's pop-up or refusal, if it had one."""
        for code in codes:
            reading = self.read(seat, code, table)
            if isinstance(reading, str):
                return reading
            try:
                for move in reading.moves:
                    self.game.do(
                        seat, move.code, self.game.ticket(seat) if seat in self.game.asked else None
                    )
            except IllegalMove as refused:
                return refused.code
            self.notes[seat] = reading.notes
        return reading.popup

    def play_at_random(self, rng):
        """Yield before each move; every move is made with presses alone."""
        while prompts := [each for each in GAME.prompts(self.game.state) if self._moves(each)]:
            prompt = rng.choice(prompts)
            yield prompt.seat
            view, move = self.game.view(prompt.seat), rng.choice(self._moves(prompt))
            before = self.game.state
            answer = self.press(prompt.seat, *presses_for(view, move))
            assert answer is None, (move, answer)
            assert self.game.state != before

    def _moves(self, prompt):
        moves = GAME.legal_moves(self.game.state, prompt.seat)
        return [move for move in moves if prompt.is_window or move != PASS]


def buttons(screen):
    return shared_buttons(button for row in screen.buttons for button in row)


def rigged(*hands, **changes):
    return Group(Rigged(*hands, **changes))


@each_setup
def test_whole_games_are_played_by_presses_and_no_press_depends_on_a_hidden_card(setup):
    rng, language = Random(setup.seed), LANGUAGES[setup.seed % 2]
    group = Group.dealt(setup, names=NAMES, language=language)
    for mover in group.play_at_random(rng):
        state, table = group.game.state, group.table
        check(table)
        assert SCREENS.table(group.scene(None, scramble(state, None, rng))) == table
        seat = rng.choice([mover, mover, None, rng.randrange(setup.players)])
        scrambled = scramble(state, seat, rng)
        for code in ["cards", *rng.sample(sorted(buttons(table)), 3)]:
            reading = group.read(seat, code, table)
            assert group.read(seat, code, table, scrambled) == reading
            if not isinstance(reading, str) and reading.popup is not None:
                check_plain(reading.popup)
    assert GAME.outcome(group.game.state)


@each_setup
def test_the_table_is_the_same_whatever_is_done_in_secret(setup):
    group, compared = Group.dealt(setup), 0
    game, game.history = group.game, []

    def table_after(seat, move):
        state, events = GAME.apply(game.state, seat, move)
        if state.phase is Phase.OVER or GAME.view(state, None).is_imploding_on_top:
            return None  # Both are for all to see.
        scene = scene_of(SCREENS, state, game.history + events, None, group_seats=state.order)
        return SCREENS.table(scene)

    for _, _, state, events in random_steps(GAME, setup, absences=0):
        game.state = state
        game.history += events
        for prompt in GAME.prompts(state)[:1]:
            moves = GAME.legal_moves(state, prompt.seat)
            if moves[0].verb in ("give", "order", "hide"):
                tables = [table_after(prompt.seat, move) for move in moves[:4] + moves[-2:]]
            else:
                is_last = len(state.undecided) == 1
                steps = [move for move in moves if GAME.is_secret_step(move) and not is_last]
                tables = [table_after(prompt.seat, move) for move in steps[:3]]
                tables += [group.table] if tables else []
            tables = [table for table in tables if table]
            assert all(table == tables[0] for table in tables)
            compared += len(tables) > 1
    assert compared > 10


@each_setup
def test_the_standing_buttons_never_move(setup):
    group, plays = Group.dealt(setup), set()
    for _ in group.play_at_random(Random(0)):
        *upper, answers, last = [list(shared_buttons(row)) for row in group.table.buttons]
        assert (answers, last) == (["nope", "pass"], ["cards", "draw"])
        view = group.game.view()
        if view.phase in (Phase.TURN, Phase.WINDOW) and not view.is_combining:
            plays.add(str(upper))
    assert len(plays) == 1


def test_the_classic_keyboard():
    assert [list(shared_buttons(row)) for row in rigged("", "").table.buttons] == [
        ["card.attack", "card.skip", "card.peek"],
        ["card.shuffle", "card.favor", "cats"],
        ["nope", "pass"],
        ["cards", "draw"],
    ]


def test_a_cards_button_outlives_other_plays_and_counts_once():
    group = rigged("peek peek shuffle skip", "", deck="taco " * 5)
    old = group.table
    assert group.press(0, "card.peek", table=old) is None
    assert group.press(0, "card.peek", table=old) == words("kittens-popup-played")
    assert group.press(0, "card.shuffle", table=old) is None
    assert group.press(0, "card.peek") is None
    assert group.game.state.hands[0] == [Card.SKIP]
    group.press(0, "draw", table=old)
    group.press(1, "draw")
    assert group.press(0, "card.skip", table=old) == "stale"
    assert group.press(0, "draw", table=old) == "stale"


def test_a_card_that_is_lacking_or_out_of_turn_is_explained():
    group = rigged("skip", "attack attack")
    before, rule = group.game.state, words("kittens-about-attack")
    assert group.press(0, "card.attack") == f"{words('kittens-popup-not-held')}\n\n{rule}"
    held = words("kittens-popup-held", count=2, when="turn")
    assert group.press(1, "card.attack") == f"{rule}\n\n{held}"
    assert group.press(None, "card.attack") == rule
    assert group.press(None, "draw") == words("kittens-popup-bystander")
    assert words("kittens-about-nope") in group.press(1, "nope")
    assert group.game.state == before


def test_a_nope_belongs_to_the_card_that_it_was_shown_for():
    group = rigged("attack taco", "nope taco", "nope")
    before_the_play = group.table
    group.press(0, "card.attack")
    window = group.table
    assert group.press(1, "nope", table=before_the_play) == words("kittens-popup-nope-early")
    assert group.press(1, "nope") is None
    assert group.press(1, "nope", table=window) == "own-card"
    assert group.press(2, "nope", table=window) == "nope-beaten"
    late = group.read(2, "pass", window)
    assert (late.moves, late.is_alert) == ((), False)
    group.game.let_pass()
    assert group.press(2, "nope", table=window) == "nope-late"


def test_cards_are_laid_first_and_aimed_second():
    group = rigged("favor favor", "taco", "taco")
    group.press(0, "card.favor")
    aiming = group.table
    assert [code for code in buttons(aiming) if "." in code] == ["aim.1", "aim.2"]
    assert group.press(1, "aim.2") == words("kittens-popup-not-yours")
    group.press(0, "aim.2")
    group.game.let_pass()
    assert words("kittens-card-taco") in group.press(2, "give.defuse")
    group.press(2, "give.taco")
    assert group.press(0, "aim.1", table=aiming) == "stale"
    group.press(0, "card.favor")
    assert (group.game.state.phase, group.game.state.play.target) == (Phase.WINDOW, 1)


@pytest.mark.parametrize(
    ("hand", "left"),
    [("feral melon taco taco", "feral melon"), ("feral feral melon", "feral"), ("feral feral", "")],
)
def test_a_pair_spends_real_cats_first(hand, left):
    group = rigged(hand, "skip", is_party=True)
    group.press(0, "cats")
    assert sorted(group.game.state.hands[0]) == left.split()


def test_picks_are_private_and_can_be_taken_back():
    group = rigged("taco taco skip", "melon", "melon", has_combos=True)
    group.press(0, "combine.open")
    table = group.table
    assert table == SCREENS.table(_combining("defuse nope peek").scene())
    assert words("kittens-card-skip") in group.press(0, "pick.skip", "pick.taco")
    assert group.press(0, "lay") == words("kittens-popup-no-combination", cards="💨🌮")
    group.press(0, "pick.skip", "cards", "pick.taco")
    assert group.table == table
    assert group.press(0, "lay") is None
    assert group.game.state.play.cards == (Card.TACO, Card.TACO)


def _combining(hand):
    group = rigged(hand, "melon", "melon", has_combos=True)
    group.press(0, "combine.open")
    return group


@pytest.mark.parametrize("others", [0, 1, 4, 5, 6, 12])
def test_a_kitten_can_be_hidden_at_every_place(others):
    for position in range(others + 1):
        group = rigged("defuse", "", deck="kitten" + " taco" * others)
        group.press(0, "draw")
        assert group.press(0, *presses_for(group.game.view(0), Move.of("hide", position))) is None
        assert group.game.state.deck.index(Card.KITTEN) == position


def test_the_stepper_stays_inside_the_deck_and_needs_a_step_first():
    group = rigged("defuse", "", deck="kitten" + " taco" * 8)
    group.press(0, "draw")
    assert group.press(0, "here") == words("kittens-popup-stepper", start=5)
    assert group.press(0, "step.5", "step.5") == words("kittens-popup-place", place=9, last=9)
    assert group.press(0, "step.-5", "step.-5") == words("kittens-popup-place", place=1, last=9)


def test_all_six_orders_are_offered_and_work_for_equal_cards():
    for code in ("order.0.1.2", "order.1.0.2", "order.2.1.0", "order.1.2.0"):
        group = rigged("alter", "", deck="taco taco kitten melon", is_party=True)
        group.press(0, "card.alter")
        assert sum(each.startswith("order") for each in buttons(group.table)) == 6
        assert group.press(0, code) is None
        assert group.game.state.deck.index(Card.KITTEN) == code.split(".")[1:].index("2")


def test_drawing_a_known_kitten_takes_a_second_press():
    group = rigged("peek skip", "", deck="kitten taco")
    group.press(0, "card.peek")
    table = group.table
    assert words("kittens-card-kitten") in group.press(0, "draw")
    assert group.table == table
    assert group.press(0, "draw") is None
    assert group.game.state.out == [0]


def test_a_draft_begun_in_private_does_not_block_the_group():
    group = rigged("taco taco taco", "skip", has_combos=True)
    group.game.do(0, "triple.taco.1")
    assert group.press(0, "draw") is None
    assert group.game.turn == (1, 1)


def test_the_table_sends_to_my_cards_for_a_secret_that_comes_late():
    group = rigged("taco taco peek", "melon", deck="potato kitten beard")
    group.press(0, "cats")
    group.game.let_pass()
    assert words("kittens-look-at-cards", names="Оля, Петя", count=2) in group.table.text
    lost = words(
        "kittens-news-you-lost", how="theft", name="Оля", card=card_label(RUSSIAN, Card.MELON)
    )
    assert group.press(1, "cards").startswith(lost)
    group.press(0, "card.peek")
    assert words("kittens-look-at-cards", names="Оля", count=1) in group.table.text
    assert f"2.\u00a0{card_label(RUSSIAN, Card.KITTEN)}" in group.press(0, "cards")
    group.press(0, "draw")
    assert words("kittens-button-cards")[2:] not in group.table.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_further_presses_turn_the_pages_of_a_big_hand(language):
    kinds = [card for card in Card if card not in (Card.KITTEN, Card.IMPLODING)]
    group = Group(Rigged(" ".join(kinds * 2), ""), language=language)
    group.game.play("play.peek")
    pages = [group.press(0, "cards") for _ in range(8)]
    count = pages.index(pages[0], 1)
    assert count > 1
    for page in pages:
        check_plain(page)
    assert "".join(pages[:count]).count("×2") == len(kinds) - 1


@pytest.mark.parametrize(
    "code",
    [
        "",
        "card",
        "card.x.0",
        "card.taco.0",
        "pick.",
        "step.7",
        "give.x",
        "hide.99",
        "timeout",
        "aim",
    ],
)
def test_an_invented_code_is_refused(code):
    group = rigged("defuse taco", "skip", deck="kitten taco")
    for _ in range(2):
        with pytest.raises(IllegalMove):
            reading = SCREENS.read_press(group.scene(0), code, group.game.state.decision)
            group.game.do(0, reading.moves[0].code, group.game.ticket(0))
        group.press(0, "draw")
