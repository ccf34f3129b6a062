"""What a button's data says: an action and its arguments, within Telegram's 64 bytes."""

from enum import StrEnum

from engine.game import Ticket


class Action(StrEnum):
    """Buttons outlive releases, so a value never changes its meaning."""

    MOVE = "m"
    MENU = "u"
    POPUP = "p"

    def data(self, *args: str | int) -> str:
        return ":".join([self.value, *map(str, args)])


def ticket_code(ticket: Ticket) -> str:
    return f"{ticket.decision}.{ticket.step}"


def parse_ticket(code: str) -> Ticket:
    """Raises ValueError for anything that `ticket_code` did not write."""
    decision, step = code.split(".")
    return Ticket(int(decision), int(step))
