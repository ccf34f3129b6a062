"""The promise, checked against a run's evidence. Each check yields what it finds wrong."""

from collections import Counter, defaultdict
from itertools import chain

from bot.tables.player import Presence
from engine.game import LEAVE, TIMEOUT, IllegalMove
from tests.chaos.mishaps import TALK_MARK
from tests.chaos.visibility import pieces, visible_pieces
from tests.harness.players import CUP

# What the bot logs as an error when one of the run's own faults strikes.
_EXPECTED_ERRORS = (
    "store does not work",
    "cannot be stored",
    "another copy",
    "cannot be read",
    "ephemeral message public",
)
EXTRA_LINES = sorted(range(-14, 18), key=abs)[1:]


def every_game_ends(evidence):
    """With a result that was announced, or because the bot was removed, and not otherwise."""
    for game in evidence.games:
        # A table that was closed unfinished is soon erased.
        if len(game.tables) != 1 and not (game.is_cut_off and not game.tables):
            yield f"a party has {len(game.tables)} tables"
        told = {sight.chat_id for sight in game.sights if sight.text.startswith(CUP)}
        for table in game.tables:
            is_announced = table.players[0].id in told if table.is_by_link else min(told | {0}) < 0
            if table.ending not in ("result", "removed" if game.is_cut_off else "result"):
                yield f"table {table.id} ends with {table.ending}"
            elif table.ending == "result" and not (is_announced or game.is_cut_off):
                yield f"the result of table {table.id} was not announced"
            elif table.key in evidence.undelivered:
                yield f"table {table.id} still has something to deliver"


def every_press_counts_once(evidence):
    """Each accepted press is one stored move, and each move of a person is a press."""
    for game in evidence.games:
        for table in game.tables:
            if table.match and not game.is_rolled_back:
                yield from _trace_moves(game, table)


def _trace_moves(game, table):
    rules, unspent = table.rules, defaultdict(list)
    # A move stands for an accepted press before any whose answer was lost.
    for press in sorted(game.presses, key=lambda press: not press.is_accepted):
        unspent[press.user_id].append(press)
    state, _ = rules.setup(table.match.setup)
    for seat, move in table.match.played():
        player = table.players[seat]
        try:
            following, _ = rules.apply(state, seat, move)
        except IllegalMove:
            yield f"table {table.id} holds the illegal move {move.code}"
            return
        if move not in (TIMEOUT, LEAVE):
            own = unspent[player.id]
            cause = next((each for each in own if _asks_for(each, move, rules, state, seat)), None)
            was_always_here = player.presence == Presence.HERE and player.id not in game.returned
            # Draw on the group's table drops a draft that was begun in the hand.
            if cause and (cause.code, move.code) != ("draw", "back"):
                own.remove(cause)
            elif not cause and player.is_person and was_always_here:
                yield f"nobody pressed {move.code} at table {table.id}"
        state = following
    if state != table.match.state:
        yield f"the moves of table {table.id} do not lead to its state"
    for presses in unspent.values():
        yield from (f"{press} is not in table {table.id}" for press in presses if press.is_accepted)


def _asks_for(press, move, rules, state, seat):
    prompt = rules.prompt_for(state, seat)
    if press.is_shared and press.code == "draw":
        is_of_this_turn = state.turn_decision <= press.ticket.decision <= state.decision
        return is_of_this_turn and move.code in ("draw", "back")
    if press.code != move.code:
        return False
    has_no_steps = press.is_shared or press.is_in_group_hand
    if has_no_steps and prompt and press.ticket.decision == prompt.ticket.decision:
        return True
    return rules.accepts(state, prompt, press.ticket, move)


def no_secret_leaks(evidence):
    """Nothing that only some seats could ever be shown has reached anyone else."""
    for game in evidence.games:
        for table in game.tables:
            if game.is_rolled_back or not (table.match and table.screens.has_hands):
                continue
            for chat_id, piece in sorted(_leaks(game, table)):
                yield f"chat {chat_id} was shown {piece!r} of table {table.id}"


def _leaks(game, table):
    visible = visible_pieces(table)
    secrets = set().union(*visible.values())
    suspects = {
        (sight.chat_id, piece)
        for sight in game.sights
        for piece in pieces(sight.text, sight.button_data) & secrets
    }
    # Which lines a screen has room for depends on what the table has added to it.
    for layout in chain([visible], (visible_pieces(table, lines) for lines in EXTRA_LINES)):
        suspects = {
            (chat_id, piece)
            for chat_id, piece in suspects
            if piece not in layout[None] and piece not in layout[table.seat_of(chat_id)]
        }
        if not suspects:
            break
    return suspects


def talk_stays_at_its_table(evidence):
    """And is in neither the store nor the log afterwards."""
    for game in evidence.games:
        own = [f"{TALK_MARK}{table.players[0].id} " for table in game.tables if table.is_by_link]
        for sight in game.sights:
            if TALK_MARK in sight.text and not any(mark in sight.text for mark in own):
                yield f"chat {sight.chat_id} heard another table: {sight.text}"
    yield from (f"{key} still holds talk" for key in evidence.with_talk)
    if TALK_MARK in evidence.log:
        yield "the log holds talk"


def every_result_counts_once(evidence):
    """In each person's own standings and in their group's."""

    def home(chat_id):
        chat = evidence.chats[chat_id]
        return home(chat.moved_to) if chat.moved_to else chat.lasting_id

    expected, found = Counter(), Counter()
    for table in evidence.tables:
        # A game that was cut short counts only as a loss, for those out and whoever stopped it.
        counted, winners = table.scoring.losers, []
        if table.ending == "result" and not table.scoring.has_removal:
            counted = range(len(table.players))
            winners = table.rules.outcome(table.match.state).winners
        groups = [home(table.group.chat_id)] if table.group else []
        for seat in counted:
            player = table.players[seat]
            for chat_id in (player.id, *groups) if player.is_person else ():
                expected[chat_id, player.id, table.game, "games"] += 1
                has_won = seat in winners and not player.level
                expected[chat_id, player.id, table.game, "wins"] += has_won
    standings = [
        (person.id, person.id, game, standing)
        for person in evidence.people.values()
        for game, standing in person.standings.items()
    ]
    standings += [
        (member.home, member.user_id, game, standing)
        for member in evidence.members.values()
        for game, standing in member.standings.items()
    ]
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
    talk_stays_at_its_table,
    every_result_counts_once,
    the_log_has_no_surprise,
]
