"""/newseason: asks an admin to confirm, then ends the group's season."""

from collections.abc import Mapping, Sequence

from bot.handlers.request import Answer, Request
from bot.screens.seasons import Crown, new_season_question, new_season_screen
from bot.tables.people import Champion, Chat, load_chat
from bot.tables.refusal import Refusal
from bot.tables.stats import seasons

_QUESTION_KEY = "new-season"


async def ask(request: Request) -> None:
    group = await _own_group(request)
    crowns = _crowns(await seasons.champions(request.tx, group))
    question = new_season_question(await request.chat_words(), group.season, crowns)
    await request.reply(question, key=_QUESTION_KEY)


async def confirm(request: Request) -> Answer:
    """The button names its season, so a second press cannot end the next one."""
    group = await _own_group(request)
    await request.replace(None)
    if request.number(0) != group.season:
        return await request.toast("refusal-already-done")
    if not request.switch(1):
        return await request.toast("toast-season-goes-on")
    crowns = _crowns((await seasons.end_season(request.tx, group)).champions)
    await request.reply(new_season_screen(await request.chat_words(), group.season, crowns))
    return await request.toast("toast-done")


async def _own_group(request: Request) -> Chat:
    if request.is_private:
        raise Refusal("refusal-season-in-group")
    if not request.is_admin():
        raise Refusal("refusal-season-admins-only")
    return await load_chat(request.tx, request.intent.place.chat_id)


def _crowns(champions: Mapping[str, Sequence[Champion]]) -> list[Crown]:
    return [
        Crown(game, [each.name for each in best], best[0].points)
        for game, best in champions.items()
    ]
