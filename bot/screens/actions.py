"""What a button's data says: an action and its arguments, within Telegram's 64 bytes."""

from enum import StrEnum, unique

from engine.game import Ticket

_SUPERGROUP_IDS = 10**12
_BEYOND_THE_LAST_MESSAGE = 999_999_999
SWITCH = "switch"
"""Turns a personal setting over. In a group one button serves everyone, whatever each has now."""


@unique
class Action(StrEnum):
    """Buttons outlive releases, so a value never changes its meaning."""

    MOVE = "m"
    OLD_SHARED = "x"
    """Of the card buttons that a group's table had until release 3."""
    SHARED = "tb"
    """On a keyboard that is the same for everyone: its meaning depends on who presses."""
    CARDS = "cd"
    MORE = "mo"
    CLOSE = "cl"
    TRY_HAND = "th"
    MENU = "u"
    POPUP = "p"
    JOIN = "j"
    LEAVE = "l"
    START = "s"
    START_WITHOUT = "w"
    GAME = "g"
    OPTION = "o"
    DECK = "dk"
    ROLE = "v"
    ADD_COMPUTER = "b"
    REMOVE_COMPUTER = "d"
    KICK = "k"
    RECAP = "r"
    NEW_GAME = "n"
    NEW_LOBBY = "y"
    AGAIN = "a"
    AGAIN_LIVELIER = "al"
    RULES = "h"
    TOP = "t"
    SETTING = "e"
    CALL_ME = "c"
    STOP_CALLING = "q"
    FORGET = "f"
    RESUME = "z"
    HURRY = "i"
    PANEL = "pn"
    SERIES = "sr"
    PACE = "pc"
    KEEP_OPEN = "ko"
    REMATCH = "rm"
    NEXT_GAME = "ng"
    BETS = "bs"
    BET = "bt"
    WAY_BACK = "wb"
    PERSONAL = "me"
    ACHIEVEMENTS = "ac"
    OWNER = "own"
    INVITE = "iv"
    LINK_NEXT = "ln"
    RENEW_LINK = "lr"
    KICK_MENU = "km"
    TALK = "tk"
    TAUNT = "tt"
    TALK_MUTE = "tm"
    TALK_TEAM = "tw"
    STOP_VOTE = "sv"
    NEW_SEASON = "ns"

    def data(self, *args: str | int) -> str:
        return ":".join([self, *map(str, args)])


class Link(StrEnum):
    """What a deep link asks for: its payload is one of these and its arguments, with dashes."""

    JOIN = "join"
    PLAY = "play"
    """A seat at a table by link: a company's id and its secret."""
    HAND = "hand"
    RULES = "rules"
    CALLS = "calls"
    HELLO = "hello"

    def url(self, bot: str, *args: str) -> str:
        return f"{bot_url(bot)}?start={'-'.join([self.value, *args])}"


def bot_url(bot: str) -> str:
    return f"https://t.me/{bot}"


def group_url(chat_id: int, topic: int | None) -> str | None:
    """Opens a supergroup for its members. No link opens a basic group."""
    if chat_id > -_SUPERGROUP_IDS:
        return None
    return f"https://t.me/c/{-chat_id - _SUPERGROUP_IDS}/{topic or _BEYOND_THE_LAST_MESSAGE}"


def ticket_code(ticket: Ticket) -> str:
    return f"{ticket.decision}.{ticket.step}"


def parse_ticket(code: str) -> Ticket:
    """Raises ValueError for anything that `ticket_code` did not write."""
    decision, step = code.split(".")
    return Ticket(int(decision), int(step))
