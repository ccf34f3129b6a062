"""Which handler takes which command and button."""

from collections.abc import Awaitable, Callable

from bot.handlers import (
    by_link,
    forgetting,
    host_commands,
    invitations,
    lobby_options,
    new_game,
    owner,
    pages,
    pausing,
    preferences,
    presses,
    seating,
    spectators,
    talk,
)
from bot.handlers.request import Answer, Request
from bot.screens.actions import Action

Handler = Callable[[Request], Awaitable[Answer | None]]

COMMANDS: dict[str, Handler] = {
    "newgame": new_game.new_game_command,
    "invite": by_link.invite_command,
    "newlink": by_link.renew_link,
    "talk": talk.show_menu,
    "join": seating.join,
    "startgame": seating.start,
    "addbot": lobby_options.add_computer,
    "table": presses.show_table,
    "hand": presses.show_hand,
    "pause": pausing.pause,
    "resume": pausing.resume,
    "leave": seating.leave,
    "kick": host_commands.ask_whom_to_kick,
    "endgame": host_commands.end_game,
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
_UNLISTED = ("start", "forget", "admin", "id", "feedback", "invite", "newlink", "talk")
GROUP_MENU = [name for name in COMMANDS if name not in _UNLISTED]
PRIVATE_MENU = [
    "invite",
    "newgame",
    "hand",
    "talk",
    "leave",
    "endgame",
    "rules",
    "stats",
    "settings",
    "forget",
    "help",
]

TABLE_BUTTONS: dict[str, Handler] = {
    Action.MOVE: presses.move,
    Action.SHARED: presses.shared,
    Action.RESUME: pausing.resume,
    Action.HURRY: pausing.hurry,
    Action.CARDS: presses.cards,
    Action.MENU: presses.menu,
    Action.POPUP: presses.popup,
    Action.RECAP: presses.recap,
    Action.JOIN: seating.join,
    Action.LEAVE: seating.leave,
    Action.START: seating.start,
    Action.START_WITHOUT: seating.start,
    Action.GAME: lobby_options.switch_game,
    Action.OPTION: lobby_options.set_option,
    Action.ROLE: lobby_options.set_role,
    Action.ADD_COMPUTER: lobby_options.add_computer,
    Action.REMOVE_COMPUTER: lobby_options.remove_computer,
    Action.KICK: host_commands.kick,
    Action.PANEL: lobby_options.unfold,
    Action.SERIES: lobby_options.set_series,
    Action.PACE: lobby_options.set_pace,
    Action.KEEP_OPEN: lobby_options.keep_open,
    Action.REMATCH: new_game.rematch,
    Action.NEXT_GAME: seating.join_next_game,
    Action.BETS: spectators.offer_bets,
    Action.BET: spectators.bet,
    Action.WAY_BACK: spectators.way_back,
    Action.KICK_MENU: host_commands.ask_whom_to_kick,
    Action.RENEW_LINK: by_link.renew_link,
    Action.TALK: talk.show_menu,
    Action.TAUNT: talk.taunt,
    Action.TALK_TEAM: talk.choose_hearers,
}
"""Their first argument is a table's id."""

BUTTONS: dict[str, Handler] = {
    **TABLE_BUTTONS,
    Action.NEW_GAME: new_game.new_game_button,
    Action.NEW_LOBBY: new_game.own_lobby,
    Action.AGAIN: new_game.again,
    Action.AGAIN_LIVELIER: new_game.again_livelier,
    Action.INVITE: by_link.invite_button,
    Action.LINK_NEXT: by_link.wait_for_next_game,
    Action.TALK_MUTE: talk.mute,
    Action.RULES: pages.rules,
    Action.TOP: pages.top,
    Action.ACHIEVEMENTS: pages.achievements,
    Action.SETTING: preferences.change_setting,
    Action.PERSONAL: preferences.change_personal,
    Action.CALL_ME: invitations.call_me,
    Action.STOP_CALLING: invitations.stop_calling,
    Action.FORGET: forgetting.confirm,
    Action.OWNER: owner.owner_button,
}
