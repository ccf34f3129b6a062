"""Every live message fits a phone, buttons and all, and no label is cut."""

from contextlib import suppress
from random import Random

import pytest
import pytest_asyncio

from bot.games import GAMES
from bot.playground.telegram import Telegram
from bot.screens.actions import Action, ticket_code
from bot.screens.fit import GROUP, PRIVATE, packed
from bot.screens.frame import drawn_in_frame
from bot.screens.screen import Button, Screen
from bot.store.records import Transaction
from bot.tables.group_hands import group_hand
from bot.tables.live_messages import live_messages
from bot.tables.play import play
from bot.tables.player import COMPUTER_NAMES
from bot.text.words import LANGUAGES, Words
from engine.game import IllegalMove, Setup
from engine.kittens import moves
from engine.kittens.cards import KITTENS, Card
from engine.kittens.state import Phase
from tests.engine.subjects import SUBJECTS, random_steps
from tests.harness.links import follow, link_in
from tests.ops.helpers import running_world
from tests.screens.transcript import scene_of

from .fitting import assert_fit
from .phone import Phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

MOST_AT_CLASSIC_DECK = 5
MOST_CARDS = 12
MOST_MOVES = 120
NAMES = {
    "ru": ["Александра", "Петя", "Константин", "Маша", "Дима", "Владислав"],
    "en": ["Alexandra", "Pete", "Christopher", "Mary", "Dan", "Madeleine"],
}
GAMES_AND_OPTIONS = [
    "kittens",
    "kittens party combos imploding streaking",
    "kittens party combos zombie",
    "house",
    f"house {' '.join(GAMES['house'].game.options)}",
    "king",
]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def device(browser):
    return await Phone.open(browser)


@pytest_asyncio.fixture(loop_scope="module")
async def world(tmp_path):
    async with (
        Telegram(limits=None) as telegram,
        running_world(telegram, data_dir=tmp_path) as world,
    ):
        yield world


async def open_lobby(world, command, language):
    """Half of its people have never opened the bot."""
    names = NAMES[language][: MOST_AT_CLASSIC_DECK if command == "kittens" else None]
    people = [world.telegram.person(name, language=language) for name in names]
    group = world.telegram.group("Настолки по пятницам", *people)
    for person in people[::2]:
        await world.say(person, "/start")
    page = await world.say(people[0], "/settings", group)
    await people[0].send_data(page, Action.SETTING.data("language", language))
    await world.say(people[0], f"/newgame {command}", group)
    for person in people[1:]:
        await world.say(person, "/join", group)
    return group, people


def cards_of(table, seat):
    """In the games whose hands can grow beyond what a screen must hold."""
    state = table.match.state
    if table.game == "kittens":
        return state.hands[seat]
    return state.players[seat].hand if table.game == "king" else []


def fill_a_hand(table, seat):
    deck, hand = table.match.state.deck, cards_of(table, seat)
    room = max(0, MOST_CARDS - len(hand))
    for card in [card for card in deck if card not in KITTENS][:room]:
        deck.remove(card)
        hand.append(card)


def screens_now(table):
    """Each live message, and each page of a hand, with whether it is shown in the group."""
    for chat_id, live in live_messages(table).items():
        if table.seat_of(chat_id) is None or not table.screens.has_hands:
            yield chat_id < 0, live.screen
    for seat in {0, *table.deciders[:2]} if table.screens.has_hands else ():
        if table.players[seat].is_person and len(cards_of(table, seat)) <= MOST_CARDS:
            yield from hands_now(table, seat)


def hands_now(table, seat):
    player = table.players[seat]
    menus = table.screens.menus(table.rules.view(table.match.state, seat))
    pages = [(menu, True) for menu in menus if seat in table.deciders]
    player.menu_ticket = ticket_code(table.ticket_of(seat))
    for player.menu, player.wants_pictures in [*pages, ("", False), ("", True)]:
        if player.is_reachable:
            yield False, live_messages(table)[player.id].screen
        if in_group := group_hand(table, player.id):
            yield True, in_group.screen


async def screens_of_a_game(world, table, most_moves=MOST_MOVES):
    """Played at random, in a transaction that is never committed."""
    rng, tx = Random(1), Transaction(world.app.records.store, world.now())
    subject = next(each for each in SUBJECTS if each.game.key == table.game)
    screens = []
    if cards_of(table, 0):
        fill_a_hand(table, 0)
    for _ in range(most_moves):
        if table.ending:
            break
        is_slow = rng.random() < 0.2
        for clock in table.clocks.values():
            clock.is_nudged = is_slow and not clock.is_window
        screens += screens_now(table)
        state = table.match.state
        seat = rng.choice(table.rules.prompts(state)).seat
        known = [*table.rules.legal_moves(state, seat), *subject.unlisted_moves(state, seat, rng)]
        with suppress(IllegalMove):
            await play(tx, table, seat, rng.choice(known))
    return screens


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", GAMES_AND_OPTIONS)
async def test_the_lobby_and_the_game_fit(world, device, command, language, tmp_path):
    group, people = await open_lobby(world, command, language)
    lobby = group.find(where=lambda m: any((b.data or "").startswith("j:") for b in m.buttons))
    await world.say(people[0], "/startgame", group)
    screens = await screens_of_a_game(world, await world.table(group))
    await assert_fit(device, screens, tmp_path, [(True, lobby)])


@pytest.mark.parametrize(("game", "language"), [*((game, "ru") for game in GAMES), ("king", "en")])
async def test_a_table_by_link_fits_with_its_row_for_talk(world, device, game, language, tmp_path):
    host, *guests = (world.telegram.person(name, started=False) for name in NAMES[language])
    page = await world.say(host, "/settings")
    await host.send_data(page, Action.SETTING.data("language", language))
    greeting = await world.say(host, "/start")
    await world.say(host, f"/invite {game}")
    link = link_in(host.chat)
    lobbies = [await follow(world, guest, link) for guest in guests]
    shown = [(False, each) for each in (greeting, *lobbies, await world.say(host, "/talk"))]
    await world.say(host, "/startgame")
    screens = await screens_of_a_game(world, await world.table(host.chat), most_moves=20)
    await assert_fit(device, screens, tmp_path, shown)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
async def test_a_first_game_in_private_fits_with_its_hints(world, device, game, language, tmp_path):
    person = world.telegram.person(NAMES[language][0], language=language)
    page = await world.say(person, "/settings")
    await person.send_data(page, Action.SETTING.data("language", language))
    await world.say(person, f"/newgame {game}")
    table = await world.table(person.chat)
    await assert_fit(device, await screens_of_a_game(world, table, most_moves=50), tmp_path)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("card", [Card.ALTER, Card.FEED, Card.GRAVE])
async def test_the_most_crowded_choices_fit_with_a_call_to_hurry(
    world, device, card, language, tmp_path
):
    group, people = await open_lobby(world, "kittens party combos zombie", language)
    await world.say(people[0], "/startgame", group)
    table, tx = await world.table(group), Transaction(world.app.records.store, world.now())
    state = table.match.state
    state.current, state.deck[:0] = 0, [Card.KITTEN, Card.CLAIRVOYANCE, Card.HORDE]
    state.out = state.dead = [1, 2, 3, 4] if card is Card.GRAVE else [1]
    state.hands[0].append(card)
    await play(tx, table, 0, moves.play(card, 1 if card is Card.FEED else None))
    while undecided := table.match.state.undecided:
        await play(tx, table, undecided[0], moves.PASS)
    assert table.match.state.phase in (Phase.ALTER, Phase.FEED, Phase.BURY)
    for clock in table.clocks.values():
        clock.is_nudged = True
    await assert_fit(device, [*screens_now(table)], tmp_path)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_computers_name_is_cut_on_a_targets_button(device, language, tmp_path):
    words, screens = Words(language), []
    for number in range(COMPUTER_NAMES):
        name = words.plain(f"computer-name-{number + 1}")
        label = words.plain("kittens-button-target", name=name, cards=8)
        for in_group, width in ((True, GROUP), (False, PRIVATE)):
            buttons = packed([Button(label=label, data="-")] * 3, width)
            screens.append((in_group, Screen(text="Кот " * 40, buttons=buttons)))
    await assert_fit(device, screens, tmp_path)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_kings_table_fits_with_a_call_to_everyone(device, language, tmp_path):
    screens, names, history = GAMES["king"].screens, NAMES[language], []
    call = Words(language)("nudge-group", names=", ".join(names), count=len(names))

    tables = []
    for _, _, state, events in random_steps(screens.game, Setup(players=len(names), seed=1)):
        history.extend(events)
        scene = scene_of(screens, state, history, None, names=names, language=language)
        table = drawn_in_frame(screens.table, scene, call)
        tables.append((True, table.with_rows([Button(label="-", data="-")])))
    await assert_fit(device, tables, tmp_path)
