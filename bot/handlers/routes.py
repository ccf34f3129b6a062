"""Which handler takes which command and button."""

from collections.abc import Awaitable, Callable

from bot.handlers import (
    arranging,
    forgetting,
    hosting,
    opening,
    owner,
    pages,
    pausing,
    playing,
    preferences,
    seating,
    subscribing,
    watching,
)
from bot.handlers.request import Answer, Request
from bot.screens.actions import Action

Handler = Callable[[Request], Awaitable[Answer | None]]

COMMANDS: dict[str, Handler] = {
    "newgame": opening.new_game_command,
    "join": seating.join,
    "startgame": seating.start,
    "addbot": arranging.add_computer,
    "table": playing.show_table,
    "hand": playing.show_hand,
    "pause": pausing.pause,
    "resume": pausing.resume,
    "leave": seating.leave,
    "kick": hosting.ask_whom_to_kick,
    "endgame": hosting.end_game,
    "rules": pages.rules,
    "stats": pages.stats,
    "top": pages.top,
    "settings": preferences.show_settings,
    "forget": forgetting.ask,
    "help": pages.help_page,
    "start": pages.start,
    "admin": owner.admin_command,
    "id": owner.id_command,
    "feedback": owner.feedback_command,
}
_UNLISTED = ("start", "forget", "admin", "id", "feedback")
GROUP_MENU = [name for name in COMMANDS if name not in _UNLISTED]
PRIVATE_MENU = ["newgame", "hand", "endgame", "rules", "stats", "settings", "forget", "help"]

TABLE_BUTTONS: dict[str, Handler] = {
    Action.MOVE: playing.move,
    Action.SHARED: playing.shared,
    Action.RESUME: pausing.resume,
    Action.HURRY: pausing.hurry,
    Action.MENU: playing.menu,
    Action.POPUP: playing.popup,
    Action.RECAP: playing.recap,
    Action.JOIN: seating.join,
    Action.LEAVE: seating.leave,
    Action.START: seating.start,
    Action.START_WITHOUT: seating.start,
    Action.GAME: arranging.switch_game,
    Action.OPTION: arranging.set_option,
    Action.ROLE: arranging.set_role,
    Action.ADD_COMPUTER: arranging.add_computer,
    Action.REMOVE_COMPUTER: arranging.remove_computer,
    Action.KICK: hosting.kick,
    Action.PANEL: arranging.unfold,
    Action.SERIES: arranging.set_series,
    Action.PACE: arranging.set_pace,
    Action.KEEP_OPEN: arranging.keep_open,
    Action.REMATCH: opening.rematch,
    Action.NEXT_GAME: seating.join_next_game,
    Action.BETS: watching.offer_bets,
    Action.BET: watching.bet,
    Action.WAY_BACK: watching.way_back,
}
"""Their first argument is a table's id."""

BUTTONS: dict[str, Handler] = {
    **TABLE_BUTTONS,
    Action.NEW_GAME: opening.new_game_button,
    Action.NEW_LOBBY: opening.own_lobby,
    Action.AGAIN: opening.again,
    Action.RULES: pages.rules,
    Action.TOP: pages.top,
    Action.ACHIEVEMENTS: pages.achievements,
    Action.SETTING: preferences.change_setting,
    Action.PERSONAL: preferences.change_personal,
    Action.CALL_ME: subscribing.call_me,
    Action.STOP_CALLING: subscribing.stop_calling,
    Action.FORGET: forgetting.confirm,
    Action.OWNER: owner.owner_button,
}
