"""Each rule is given the steps so far, and checks the last of them."""

import re
from collections import Counter

from bot.screens.actions import Action
from bot.screens.result import SERIES_WINS
from bot.tables.people import EVENING_GAP_SECONDS
from bot.tables.stats.members import FIRST_POINTS, Standing
from bot.tables.timers.deadlines import deadline
from bot.tables.timers.timing import STAY_SECONDS
from tests.harness.players import CUP
from tests.harness.wording import words

ASKS_FOR_A_SEAT = ("join", "again", "newgame")
PASSES_TIME = ("wait", "time_out", "explode")
SITUATIONS = {
    "a decided place stands",
    "a culprit loses",
    "friends stop for nothing",
    "a winner gains",
    "a pace is set between games",
    "a kept place is used",
    "a rematch starts by itself",
}
seen = Counter()
"""How often the rules have met each, so that a test can tell that none of them was idle."""


def points(standing):
    return standing.rating.points if standing.rating else FIRST_POINTS


def change(step, user_id, game):
    """In games, wins and points."""
    old, new = (
        moment.standings.get((user_id, game), Standing()) for moment in (step.before, step.after)
    )
    return new.games - old.games, new.wins - old.wins, points(new) - points(old)


def is_cut_short(old, new):
    is_stopped = new.ending not in (None, "result")
    return not old.scoring.has_removal and (is_stopped or new.scoring.has_removal)


def nobody_undoes_a_result_alone(steps):
    step = steps[-1]
    old, new = step.same_table
    if not (old and old.is_playing):
        return
    changes = {each.id: change(step, each.id, old.game) for each in old.players if each.is_person}
    if not is_cut_short(old, new):
        is_counted = new.ending == "result" and not old.scoring.has_removal
        assert all(games == is_counted for games, _, _ in changes.values())
        return
    assert all(wins == 0 and gain <= 0 for _, wins, gain in changes.values())
    if not old.match.moves or step.name in PASSES_TIME:
        return
    playing = {old.players[seat].id for seat in old.contenders}
    if step.name in ("kick", "ban"):
        assert int(step.choice) in playing or old.game == "king", "only a player's removal spoils"
    is_agreed = step.name == "vote" and step.choice == "agree"
    is_alone_in_play = step.name == "endgame" and playing & changes.keys() <= {step.actor.id}
    is_consented = (
        is_agreed or is_alone_in_play or bool(old.notices.stop_vote and step.name == "endgame")
    )
    for user_id, (games, _, _) in changes.items():
        is_culprit = user_id == step.actor.id and not is_consented
        assert games == (user_id not in playing or is_culprit)
        seen["a decided place stands"] += user_id not in playing
        seen["a culprit loses"] += is_culprit and user_id in playing
        seen["friends stop for nothing"] += is_agreed and user_id in playing


def a_rating_agrees_with_the_result(steps):
    step = steps[-1]
    old, new = step.same_table
    if not (old and new.ending == "result" and not new.scoring.has_removal):
        return
    outcome = new.rules.outcome(new.match.state)
    [result] = [message for message in step.new_messages if message.text.startswith(CUP)]
    people = [(seat, each) for seat, each in enumerate(new.players) if each.is_person]
    has_won = {each.id: seat in outcome.winners and not each.level for seat, each in people}
    for seat, player in people:
        _, wins, gain = change(step, player.id, new.game)
        assert wins == has_won[player.id]
        if wins and not all(has_won.values()):
            assert gain > 0
            seen["a winner gains"] += 1
        if player.level:
            assert gain <= 0
        if player.level and seat in outcome.winners:
            assert player.name not in result.text.splitlines()[0]


def what_was_set_stays_set(steps):
    step = steps[-1]
    old, new = step.same_table
    table = step.after.table
    if step.name in ("set_pace", "lobby_pace") and step.choice and old and not new.ending:
        assert new.preferences.pace == step.choice
    elif old:
        assert (new.preferences.pace, new.timing) == (old.preferences.pace, old.timing)
    elif table and not table.ending:
        assert table.preferences.pace in _paces_for_new_table(steps)
        assert table.preferences.language == step.after.chat.preferences.language
        assert table.preferences.absent == step.after.chat.preferences.absent
    if old and old.lobby.is_kept_open and new.is_lobby:
        assert new.idle_seconds >= EVENING_GAP_SECONDS
    _check_series(step)
    _check_kept_places(step)


def _paces_for_new_table(steps):
    """A rematch has its game's pace, unless the chat's was chosen since that game."""
    usual = steps[-1].after.chat.preferences.pace
    for step in reversed(steps) if steps[-1].name == "again" else ():
        old, new = step.same_table
        if step.name == "set_pace" and step.choice:
            seen["a pace is set between games"] += 1
            break
        if old and new.ending == "result":
            is_kept = steps[-1].before.now < new.expiry
            return {new.preferences.pace if is_kept else usual}
    return {usual}


def _check_series(step):
    old, new = (moment.chat.series.get(0) for moment in (step.before, step.after))
    table = step.after.table
    if old and old.is_on and step.name != "series":
        is_match_point = any(each.count == SERIES_WINS - 1 for each in old.score.values())
        assert new or is_match_point
        assert not new or all(
            new.score[id].count >= w.count for id, w in old.score.items() if w.count
        )
        assert table is None or table.ending or table.scoring.is_series


def _check_kept_places(step):
    old, new = (moment.chat.queues.get(0) for moment in (step.before, step.after))
    if old is None or (old.until and old.until <= step.after.now):
        return
    earlier, table = step.before.table, step.after.table
    is_dealt = table and table.match and not (earlier and earlier.match and earlier.id == table.id)
    for user_id in {*old.people} - {*(new.people if new else ())}:
        has_given_up = step.name == "leave" and step.actor.id == user_id
        is_removed = step.name in ("kick", "ban") and step.choice == str(user_id)
        assert is_dealt or has_given_up or is_removed
        seen["a kept place is used"] += bool(is_dealt)


def no_table_is_stuck_or_starts_by_surprise(steps):
    step = steps[-1]
    old, table = step.same_table[0], step.after.table
    if table is None or table.ending:
        return
    assert not any(each.is_present and each.id in table.barred for each in table.players)
    if table.is_lobby:
        assert table.host
        assert table.lobby.expected or not table.lobby.is_rematch, "a complete rematch deals"
    elif table.is_paused:
        assert table.host, "somebody can resume"
    else:
        assert any(deadline(table, seat) for seat in table.clocks)
    if table.is_playing and old and old.is_lobby:
        if step.name != "start":
            lobby = next(m for m in reversed(step.before.messages) if _has_button(m, Action.START))
            assert "🔁" in lobby.text, "it said that it would start by itself"
            seen["a rematch starts by itself"] += 1
        for player in table.players:
            assert not player.is_person or _has_just_asked(steps, player.id, table.id)


def _has_just_asked(steps, user_id, table_id):
    """At this very table, or for a place a short while ago."""
    return any(
        step.actor.id == user_id
        and step.name in ASKS_FOR_A_SEAT
        and (
            (step.after.table and step.after.table.id == table_id)
            or steps[-1].before.now - step.after.now <= STAY_SECONDS
        )
        for step in steps
    )


def the_group_is_told_the_truth_once(steps):
    step = steps[-1]
    old, new = step.same_table
    texts = [message.text for message in step.new_messages]
    assert sum(text.startswith(CUP) for text in texts) == bool(old and new.ending == "result") or (
        old is None and step.name == "again"
    )
    if step.name in ("kick", "ban") and old and step.choice not in (None, str(step.actor.id)):
        for player in old.players:
            for key in ("departed-left", "closed-empty-by"):
                willing = words(key, old.preferences.language, name=player.name)
                assert not any(willing in text for text in texts)
    labels = [button.label for message in step.after.messages for button in message.buttons]
    for text in [*step.answers, *(each for each in texts if step.name != "set_other")]:
        assert "— —" not in text
        for named in re.findall(r"(?:[Нн]ажми|[Жж]ми|кнопк\w+)(?:те)? «([^»]+)»", text):
            assert any(named in label for label in labels), f"no button for: {text}"
    table = step.after.table
    if table and table.ending not in (None, "removed"):
        of_table = (Action.JOIN, Action.START, Action.RESUME, Action.KICK, Action.STOP_VOTE)
        for message in step.after.messages:
            assert not any(_has_button(message, action, table.id) for action in of_table)


def _has_button(message, action, table_id=""):
    return any((each.data or "").startswith(f"{action}:{table_id}") for each in message.buttons)


RULES = (
    nobody_undoes_a_result_alone,
    a_rating_agrees_with_the_result,
    what_was_set_stays_set,
    no_table_is_stuck_or_starts_by_surprise,
    the_group_is_told_the_truth_once,
)
