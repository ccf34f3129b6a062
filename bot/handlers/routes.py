"""Which handler takes which command and button."""

from collections.abc import Awaitable, Callable

from bot.handlers import opening, pages, pausing, playing, preferences, seating
from bot.handlers.request import Answer, Request
from bot.screens.actions import Action

Handler = Callable[[Request], Awaitable[Answer | None]]

COMMANDS: dict[str, Handler] = {
    "newgame": opening.new_game_command,
    "join": seating.join,
    "startgame": seating.start,
    "addbot": seating.add_computer,
    "table": playing.show_table,
    "hand": playing.show_hand,
    "pause": pausing.pause,
    "resume": pausing.resume,
    "leave": seating.leave,
    "kick": seating.ask_whom_to_kick,
    "endgame": seating.end_game,
    "rules": pages.rules,
    "stats": pages.stats,
    "top": pages.top,
    "settings": preferences.show_settings,
    "forget": preferences.ask_to_forget,
    "help": pages.help_page,
    "start": pages.start,
}
GROUP_MENU = [name for name in COMMANDS if name not in ("start", "forget")]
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
    Action.GAME: seating.switch_game,
    Action.OPTION: seating.set_option,
    Action.ROLE: seating.set_role,
    Action.ADD_COMPUTER: seating.add_computer,
    Action.REMOVE_COMPUTER: seating.remove_computer,
    Action.KICK: seating.kick,
}
"""Their first argument is a table's id."""

BUTTONS: dict[str, Handler] = {
    **TABLE_BUTTONS,
    Action.NEW_GAME: opening.new_game_button,
    Action.NEW_LOBBY: opening.own_lobby,
    Action.AGAIN: opening.again,
    Action.RULES: pages.rules,
    Action.TOP: pages.top,
    Action.SETTING: preferences.change_setting,
    Action.CALL_ME: preferences.call_me,
    Action.STOP_CALLING: preferences.stop_calling,
    Action.FORGET: preferences.confirm_forgetting,
}
