"""The worked examples of docs/rules/kittens.md."""

from tests.engine.kittens.rigged import Rigged, cards


def test_1_peek_shuffle_skip():
    game = Rigged("peek shuffle skip", "taco")
    game.play("play.peek")
    assert game.view(0).known == dict(enumerate(cards("taco melon potato")))
    game.play("play.shuffle", "play.skip")
    assert (game.turn, game.view(0).hand, game.view(0).known) == ((1, 1), [], {})
    assert game.view().deck_size == 5


def test_2_a_kitten_goes_second():
    game = Rigged("defuse", "", "", deck="kitten taco melon kitten")
    game.play("draw", "hide.1", "draw", "draw")
    assert game.view(1).hand == ["taco"]
    assert game.view().exploded == [2]


def test_3_an_attack_passes_on_two():
    game = Rigged("attack", "taco")
    game.play("play.attack")
    assert game.turn == (1, 2)


def test_4_an_attack_at_once_passes_on_four():
    game = Rigged("attack", "attack", "taco")
    game.play("play.attack", "play.attack")
    assert game.turn == (2, 4)


def test_5_an_attack_after_a_draw_passes_on_three():
    game = Rigged("attack", "attack", "taco")
    game.play("play.attack", "draw", "play.attack")
    assert game.turn == (2, 3)


def test_6_a_skip_ends_one_of_two_turns():
    game = Rigged("skip peek", "taco", owed=2)
    game.play("play.skip")
    assert game.turn == (0, 1)
    game.play("play.peek", "draw")
    assert game.turn == (1, 1)


def test_7_a_defused_kitten_ends_one_of_two_turns():
    game = Rigged("defuse", "taco", deck="kitten taco", owed=2)
    game.play("draw", "hide.1")
    assert game.turn == (0, 1)


def test_8_owed_turns_die_with_their_player():
    game = Rigged("taco", "attack", "taco", deck="kitten taco kitten", owed=3)
    game.play("draw")
    assert game.turn == (1, 1)
    game.play("play.attack")
    assert game.turn == (2, 2)


def test_9_a_favor():
    game = Rigged("favor taco", "defuse skip melon melon peek")
    game.play("favor.1")
    assert game.asked == [1]
    assert game.codes(1) == ["give.defuse", "give.skip", "give.peek", "give.melon"]
    game.do(1, "give.melon")
    assert game.view().hand_sizes == [2, 4]
    assert (game.view(0).hand, game.codes(0)) == (cards("melon taco"), ["draw"])


def test_10_a_nope_on_a_nope():
    game = Rigged("attack nope", "nope nope")
    game.do(0, "play.attack")
    game.do(1, "nope")
    game.do(0, "nope")
    ticket = game.ticket(1)
    game.let_pass()
    assert game.turn == (1, 2)
    assert game.refusal(1, "nope", ticket) == "nope-late"
    assert game.view(1).hand == ["nope"]


def test_11_a_noped_attack():
    game = Rigged("attack taco", "nope")
    game.do(0, "play.attack")
    game.do(1, "nope")
    game.let_pass()
    assert (game.turn, game.codes(0)) == ((0, 1), ["draw"])
    assert game.view().discard == cards("attack nope")


def test_12_the_last_card_is_defused():
    game = Rigged("defuse", "taco", deck="kitten")
    game.play("draw")
    assert game.codes(0) == ["hide.0"]


def test_13_draw_is_pressed_twice():
    game = Rigged("", "taco", owed=2)
    ticket = game.ticket(0)
    game.do(0, "draw", ticket)
    assert game.refusal(0, "draw", ticket) == "stale"
    assert (game.turn, game.view(0).hand) == ((0, 1), ["taco"])


def test_14_cards_that_do_nothing_alone():
    assert Rigged("defuse taco nope", "taco").codes(0) == ["draw"]
