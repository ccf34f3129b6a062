"""The card painter, and what the kittens' hands ask of it."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from bot.screens import art
from bot.screens.art import Group, Poster, Spread
from bot.screens.art.canvas import DRAWINGS, MOST_BYTES
from bot.screens.art.lettering import legible
from bot.screens.kittens import SCREENS, pictures
from bot.screens.screen import Picture
from bot.text.words import LANGUAGES, Words
from engine.game import Setup, seen_by
from engine.kittens import GAME
from engine.kittens.cards import Card
from tests.engine.kittens.rigged import Rigged
from tests.engine.kittens.test_story import DECKS
from tests.engine.subjects import random_steps
from tests.screens.transcript import scene_of


def picture(game, seat):
    return pictures.hand(scene_of(SCREENS, game.state, game.history, seat))


def faces(picture):
    """Each as its card, its count (0 if it is gone) and whether it stands out."""
    (group,) = Spread.model_validate_json(picture.spec).groups
    return [
        (face.drawing.removeprefix("kittens/"), 0 if face.is_gone else face.count, face.stands_out)
        for face in group.faces
    ]


def test_every_drawing_has_been_rasterized():
    sources = {path.with_suffix(".png") for path in DRAWINGS.glob("*/*.svg")}
    assert sources == set(DRAWINGS.glob("*/*.png"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kinds", [1, 5, 12, len(Card)])
def test_any_hand_is_small_and_alike_from_any_thread(kinds, language):
    words = Words(language)
    held = [pictures.face(words, card, 3, tag="№ 1", stands_out=True) for card in Card][-kinds:]
    hand = Spread(groups=[Group(faces=held)], cloth=pictures.CLOTH).picture(GAME.key)
    file = art.paint(hand)
    assert len(file) <= MOST_BYTES
    assert Image.open(BytesIO(file)).size == (800, 412)
    with ThreadPoolExecutor(2) as pool:
        assert [*pool.map(art.paint, [hand, hand])] == [file, file]


@pytest.mark.parametrize(
    ("name", "painted"),
    [
        ("Александра В.", "Александра В."),
        ("Әлия Їжак Zoë", "Әлия Їжак Zoë"),
        ("𝓐𝓷𝓷𝓪", "Anna"),
        ("🤖\u00a0Барсик 🔥", "Барсик"),
        ("李明 Li", ""),
        ("\u200eשרה\u200e", ""),
        ("🔥…", ""),
    ],
)
def test_a_name_is_painted_only_if_the_font_has_its_letters(name, painted):
    assert legible(name) == painted
    files = [
        art.paint(Poster(drawing="posters/win", headline="!", name=each).picture(GAME.key))
        for each in (name, "")
    ]
    assert (files[0] != files[1]) == bool(painted)


@pytest.mark.parametrize("name", ["start", "explosion", "win"])
def test_a_picture_that_the_first_release_left_unsent_is_still_painted(name):
    assert Image.open(BytesIO(SCREENS.paint(Picture(game=GAME.key, name=name)))).format == "JPEG"


def test_equal_hands_have_one_picture_in_any_game():
    one, other = Rigged("taco nope taco", "skip"), Rigged("", "peek", "nope taco taco", owed=2)
    assert picture(one, 0) == picture(other, 2)
    assert faces(picture(one, 0)) == [("nope", 1, False), ("taco", 2, False)]


def test_a_card_just_drawn_or_stolen_stands_out_and_one_just_lost_fades():
    game = Rigged("melon melon skip", "nope nope", deck="taco kitten")
    game.play("pair.melon.1")
    assert faces(picture(game, 0)) == [("nope", 1, True), ("skip", 1, False)]
    assert faces(picture(game, 1)) == [("nope", 1, False), ("nope", 0, False)]
    game.play("draw")
    assert faces(picture(game, 0)) == [("nope", 1, False), ("skip", 1, False), ("taco", 1, True)]


def test_a_peek_shows_the_top_cards_until_they_are_shuffled():
    game = Rigged("peek shuffle skip", "taco", deck="taco kitten melon potato")
    game.play("play.peek")
    assert faces(picture(game, 0)) == [("taco", 1, False), ("kitten", 1, True), ("melon", 1, False)]
    assert faces(picture(game, 1)) == [("taco", 1, False)]
    game.play("play.shuffle")
    assert faces(picture(game, 0)) == [("skip", 1, False)]


def test_a_drawn_kitten_is_shown_while_it_is_being_hidden():
    game = Rigged("defuse skip", "", deck="kitten taco")
    game.play("draw")
    assert faces(picture(game, 0)) == [("kitten", 1, True), ("defuse", 0, False)]
    game.play("hide.0")
    assert faces(picture(game, 0)) == [("skip", 1, False)]


@pytest.mark.parametrize("options", DECKS, ids="-".join)
def test_a_picture_shows_the_hand_or_the_real_top_of_the_deck(options):
    history = []
    for _, _, state, events in random_steps(GAME, Setup(players=4, seed=1, options=options)):
        history += events
        for seat in state.alive() + state.dead if seen_by(events, None) else ():
            shown = pictures.hand(scene_of(SCREENS, state, history, seat))
            if shown.name == Poster.NAME:
                assert not state.hands[seat] or seat in state.cursed
                continue
            cards = [card for card, count, _ in faces(shown) for _ in range(count)]
            cloth = Spread.model_validate_json(shown.spec).cloth
            if cloth == pictures.CLOTH:
                assert sorted(cards) == sorted(state.hands[seat])
            elif cloth == pictures.DECK_CLOTH:
                assert cards == state.deck[: len(cards)]
                assert cards == [state.known[seat].get(at) for at in range(len(cards))]
            else:
                assert (seat, cards[0]) == (state.current, state.hiding()[0])
