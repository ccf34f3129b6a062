"""The hand that `kotobot doctor --chat` tries in a group while no bot is running."""

import pytest

from bot.ops import hand_trial
from bot.playground.telegram import Refused
from tests.harness.world import NO_LIMITS
from tests.ops.helpers import settings_for


@pytest.fixture
def trial(telegram, tmp_path):
    """Returns the last finding. The admin presses whatever button they see."""
    admin = telegram.person("Оля")
    group = telegram.group("Котики", admin)

    async def run():
        said, settings = (
            admin.say("/help", group),
            settings_for(telegram, data_dir=tmp_path, **NO_LIMITS),
        )
        async for finding in hand_trial.try_hand(settings, group.id):
            message = group.seen_by(admin).find(where=lambda each: each.buttons)
            if message and finding.verdict == "note":
                admin.press(message, message.buttons[0])
        assert group.seen_by(admin).messages == [said]
        assert any("message" in update.body for update in telegram.updates.pending)
        return finding

    return run


async def test_a_press_on_the_hand_proves_that_it_came(trial, telegram):
    assert (await trial()).verdict == "ok"
    assert [call.is_ephemeral for call in telegram.calls if call.method == "sendPhoto"] == [True]


async def test_an_old_server_fails_before_any_cards_are_sent(trial, telegram):
    telegram.ephemeral.are_unknown = True
    verdict, text = await trial()
    assert (verdict, "10.3" in text) == ("FAIL", True)
    assert "sendPhoto" not in {call.method for call in telegram.calls}


async def test_a_refusal_is_told_in_telegrams_words(trial, telegram):
    telegram.fail(Refused("BOT_NOT_ADMIN"), "sendPhoto")
    verdict, text = await trial()
    assert (verdict, "BOT_NOT_ADMIN" in text) == ("FAIL", True)


async def test_a_hand_that_never_arrives_is_not_called_a_success(trial, telegram, monkeypatch):
    monkeypatch.setattr(hand_trial, "_PRESS_SECONDS", 2)
    telegram.ephemeral.is_lost = lambda _: True
    assert (await trial()).verdict == "note"
