"""The limiter, senders and clock that all workers of delivery share."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.delivery.ephemeral.sender import EphemeralSender
from bot.delivery.limiter import Limiter
from bot.delivery.sender import Sender


@dataclass(frozen=True)
class Means:
    limiter: Limiter
    sender: Sender
    ephemeral: EphemeralSender
    answer_press: Callable[[str, str | None], None]
    """Takes the press's id, and the text of a pop-up if there is to be one."""
    clock: Callable[[], float]
