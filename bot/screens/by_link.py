"""What a table by link adds to a lobby, and what its link answers when it seats nobody."""

from dataclasses import dataclass
from typing import Literal
from urllib.parse import quote, urlencode

from bot.screens.actions import Action
from bot.screens.preferences import IN_LOBBY, other_languages_row
from bot.screens.screen import Button, Screen
from bot.text.words import Html, Words, lines

Obstacle = Literal["full", "running", "over", "dead", "barred"]
WAS_BY_LINK = "link"


@dataclass(frozen=True)
class LinkView:
    """A lobby by link, as one of its people sees it."""

    url: str
    is_seated: bool
    """If not, a rematch waits for them."""
    is_host: bool
    arrivals: str
    """Changes when someone comes or goes. The host is elsewhere, sharing the link, and is rung."""


def invite_button(words: Words, game: str = "", solo_lobby: str = "") -> Button:
    """Opens a table by link, or turns a lobby for robots into one."""
    return Button(label=words.plain("button-invite"), data=Action.INVITE.data(game, solo_lobby))


def again_button(words: Words, game: str, table_id: str) -> Button:
    """Gathers the same company or, once its table is forgotten, opens a new link."""
    data = Action.AGAIN.data(game, table_id, WAS_BY_LINK)
    return Button(label=words.plain("button-again"), data=data, style="success")


def share_button(words: Words, game: str, url: str) -> Button:
    """Telegram's own "send to…" dialog, which needs no inline mode."""
    text = words.plain("link-invitation", game=words.plain(f"{game}-name"))
    query = urlencode({"url": url, "text": text}, quote_via=quote)
    label = words.plain("button-invite")
    return Button(label=label, url=f"https://t.me/share/url?{query}", style="success")


def link_step(words: Words, link: LinkView, expected: Html | None, *, is_alone: bool) -> Html:
    """What the lobby asks of its reader. `expected` names those whom a rematch waits for."""
    if not link.is_seated:
        return words("link-rematch")
    if is_alone and not expected:
        return words("link-share", url=link.url)
    return lines(
        words("link-more", url=link.url),
        words("link-talk"),
        words("link-expected", names=expected) if expected else words("link-ready"),
    )


def leave_row(words: Words, table_id: str) -> list[Button]:
    """A newcomer arrives in the host's language, so the switch is in sight."""
    leave = Button(label=words.plain("button-leave"), data=Action.LEAVE.data(table_id))
    return [leave, *other_languages_row(words, IN_LOBBY)]


def host_row(words: Words, table_id: str) -> list[Button]:
    return [
        Button(label=words.plain("button-kick"), data=Action.KICK_MENU.data(table_id)),
        Button(label=words.plain("button-renew-link"), data=Action.RENEW_LINK.data(table_id)),
    ]


def no_seat_screen(words: Words, obstacle: Obstacle, game: str, link: tuple[str, ...]) -> Screen:
    """`link` is the company's id and secret, if there may be a next game to wait for."""
    wait = Button(label=words.plain("button-link-next"), data=Action.LINK_NEXT.data(*link))
    own = Button(label=words.plain("button-link-own"), data=Action.INVITE.data(game, ""))
    robots = Button(label=words.plain("button-link-robots"), data=Action.NEW_GAME.data(game))
    buttons = [wait, own, robots] if link else [own, robots]
    return Screen(text=words(f"link-{obstacle}"), buttons=[[button] for button in buttons])
