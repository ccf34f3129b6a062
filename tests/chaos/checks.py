"""The promise, checked against a run's evidence. Each check yields what it finds wrong."""

from collections import Counter, defaultdict

from bot.playground.telegram.markup import parse_html
from bot.screens.actions import Action, bot_url
from bot.screens.game import Scene
from bot.tables.player import Presence
from engine.game import LEAVE, TIMEOUT, Ticket, seen_by
from tests.harness.players import CUP

# What the bot logs as an error when one of the run's own faults strikes.
_EXPECTED_ERRORS = ("store does not work", "cannot be stored", "another copy", "cannot be read")


def every_game_ends(evidence):
    """With a result that was announced, or because the bot was removed, and not otherwise."""
    for game in evidence.games:
        if len(game.tables) != 1:
            yield f"a party has {len(game.tables)} tables"
        is_announced = any(s.chat_id < 0 and s.text.startswith(CUP) for s in game.sights)
        for table in game.tables:
            if table.ending not in ("result", "removed" if game.is_cut_off else "result"):
                yield f"table {table.id} ends with {table.ending}"
            elif table.ending == "result" and not (is_announced or game.is_cut_off):
                yield f"the result of table {table.id} was not announced"
            elif not table.is_delivered:
                yield f"table {table.id} still has something to deliver"


def every_press_counts_once(evidence):
    """Each accepted press is one stored move, and each move of a person is a press."""
    for game in evidence.games:
        accepted = {index for index, press in enumerate(game.presses) if press.is_accepted}
        uses = Counter()
        for table in game.tables:
            if table.match:
                yield from _trace_moves(game, table, accepted, uses)
        for index in accepted:
            if uses[index] != 1:
                yield f"{game.presses[index]} is in its game {uses[index]} times"


def _trace_moves(game, table, accepted, uses):
    rules, by_move = table.rules, defaultdict(list)
    for index, press in enumerate(game.presses):
        by_move[press.user_id, press.move].append(index)
    state, _ = rules.setup(table.match.setup)
    for seat, move in table.match.played():
        player, prompt = table.players[seat], rules.prompt_for(state, seat)
        if move not in (TIMEOUT, LEAVE):
            if move not in rules.legal_moves(state, seat):
                yield f"table {table.id} holds the illegal move {move.code}"
                return
            causes = [
                index
                for index in by_move[player.id, move]
                if rules.accepts(state, prompt, game.presses[index].ticket, move)
            ]
            # One move stands for one accepted press: a second such press is left without any.
            uses.update([index for index in causes if index in accepted][:1])
            was_always_here = player.presence == Presence.HERE and player.id not in game.returned
            if not causes and player.is_person and was_always_here:
                yield f"nobody pressed {move.code} at table {table.id}"
        rules.advance(state, seat, move)
    if state != table.match.state:
        yield f"the moves of table {table.id} do not lead to its state"


def no_secret_leaks(evidence):
    """Nothing that only some seats could ever be shown has reached anyone else."""
    for game in evidence.games:
        for table in game.tables:
            if not (table.match and table.screens.has_hands):
                continue
            visible = _visible_pieces(table)
            secrets = set().union(*visible.values()) - visible[None]
            for sight in set(game.sights):
                own = visible[table.seat_of(sight.chat_id)]
                if leaked := (_pieces(sight.text, sight.button_data) & secrets) - own:
                    yield f"chat {sight.chat_id} was shown {min(leaked)!r} of table {table.id}"


def _visible_pieces(table):
    """By seat: all of every screen that the game, played again, gives that seat."""
    rules, screens, visible, news = table.rules, table.screens, defaultdict(set), []
    moves = table.match.played()

    def scene(seat):
        prompts = rules.prompts(state)
        shared = Ticket(prompts[0].ticket.decision if prompts else 0)
        return Scene(
            view=rules.view(state, seat),
            news=seen_by(news, seat),
            names=[player.name for player in table.players],
            words=table.words(),
            table_id=table.id,
            ticket=next((prompt.ticket for prompt in prompts if prompt.seat == seat), shared),
            window_seconds=max(1, round(table.timing.window)),
            bot_url=bot_url(table.bot),
        )

    def note(seat, screen):
        data = [button.data for row in screen.buttons for button in row if button.data]
        visible[seat] |= _pieces(parse_html(screen.text)[0], data)
        return [each.split(":")[2] for each in data if each.startswith(Action.POPUP)]

    steps = zip([(None, None), *moves], rules.replay(table.match.setup, moves), strict=True)
    for (mover, move), (state, events) in steps:
        news = [*news, *events][-table.screens.news_kept :]
        public = scene(None)
        popups = note(None, screens.table(public))
        if move is None:
            note(None, screens.opening(public))
        elif outcome := rules.outcome(state):
            note(None, screens.result(public, outcome))
        else:
            for moment in screens.moments(public, seen_by(events, None)):
                note(None, moment)
        for seat in [None, *range(len(table.players))]:
            own = public if seat is None else scene(seat)
            texts = [screens.popup(own, name) for name in popups]
            if seat is not None:
                note(seat, screens.hand(own))
            if move not in (None, TIMEOUT, LEAVE) and seat == mover:
                texts.append(screens.toast(own, move, seen_by(events, seat)))
            for text in filter(None, texts):
                visible[seat] |= _pieces(text, ())
    return visible


def _pieces(text, button_data):
    return {*text.split("\n\n"), *text.split("\n"), *button_data}


def every_result_counts_once(evidence):
    """In each person's own standings and in their group's."""
    expected, found = Counter(), Counter()
    for table in evidence.tables:
        if table.ending == "result":
            winners = table.rules.outcome(table.match.state).winners
            for seat, player in enumerate(table.players):
                for chat_id in (player.id, table.place.chat_id) if player.is_person else ():
                    expected[chat_id, player.id, table.game, "games"] += 1
                    has_won = seat in winners and not player.level
                    expected[chat_id, player.id, table.game, "wins"] += has_won
    standings = [
        (person.id, person.id, game, standing)
        for person in evidence.people.values()
        for game, standing in person.standings.items()
    ]
    for chat in evidence.chats.values():
        for game, members in chat.standings.items():
            # A game may end in a group just before it becomes a supergroup.
            moved = [old.id for old in evidence.chats.values() if old.moved_to == chat.id]
            for user_id, standing in members.items():
                hosts = [id for id in moved if expected[id, user_id, game, "games"]]
                standings.append((next(iter(hosts), chat.id), user_id, game, standing))
    for chat_id, user_id, game, standing in standings:
        found[chat_id, user_id, game, "games"] += standing.games
        found[chat_id, user_id, game, "wins"] += standing.wins
    for key in expected | found:
        if found[key] != expected[key]:
            yield f"the standings have {found[key]} for {key}, not {expected[key]}"


def the_log_has_no_surprise(evidence):
    for line in evidence.log.splitlines():
        is_error = " ERROR " in line or " CRITICAL " in line or "Traceback" in line
        if is_error and not any(sign in line for sign in _EXPECTED_ERRORS):
            yield line


CHECKS = [
    every_game_ends,
    every_press_counts_once,
    no_secret_leaks,
    every_result_counts_once,
    the_log_has_no_surprise,
]
