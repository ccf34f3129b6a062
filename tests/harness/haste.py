"""Shortens the pauses that the bot takes in real time, for tests that are not about them."""

import pytest

from bot.store import lease

_PAUSES = (
    "bot.ops.daily_backups._LOOK_SECONDS",
    "bot.owner.alert_checks._TICK_SECONDS",
    "bot.store.lease._GLANCE_SECONDS",
    "bot.store.redis._RECONNECT_SECONDS",
    "bot.store.redis_snapshots.PAUSE_SECONDS",
    "bot.telegram_api.errors._LONGEST_PAUSE_SECONDS",
    "bot.telegram_api.long_polling._CONFLICT_SECONDS",
    "bot.telegram_api.webhook._LOOK_SECONDS",
)


@pytest.fixture(autouse=True)
def haste(monkeypatch):
    for pause in _PAUSES:
        monkeypatch.setattr(pause, 0.05)


@pytest.fixture
def quick_takeover(monkeypatch):
    """Only where the lease's holder is dead: a live one would lose it too."""
    monkeypatch.setattr(lease, "_BUSY", lease._BUSY._replace(take_seconds=0.2))
