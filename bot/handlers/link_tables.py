"""Who may open a table by link, and how it is set up."""

from collections.abc import Iterable

from bot.handlers.request import Request
from bot.owner.access import approved_groups, banned_among, load_policy
from bot.tables.by_link.companies import count_invitation
from bot.tables.lobby import seats
from bot.tables.people import Company, load_people
from bot.tables.refusal import Refusal
from bot.tables.table import Table
from bot.tables.timers.timing import KEPT_OPEN_SECONDS, timing_for

_MOST_GROUPS_ASKED = 5


async def open_link_table(request: Request, company_id: str, game: str) -> Table:
    tx, person = request.tx, await request.person()
    company = await tx.load(Company, company_id)
    if company is None:
        raise Refusal("refusal-no-such-table", at="")
    last = await tx.load(Table, company.last_table) if company.last_table else None
    fellows = [player.id for player in last.players if player.is_present] if last else []
    await _require_approval(request, dict.fromkeys([person.id, *fellows]))
    await count_invitation(tx, person)
    timing = timing_for(request.services.settings, company.preferences.pace)
    # A link may lie unread for a while.
    timing = timing.model_copy(update={"idle_lobby": max(timing.idle_lobby, KEPT_OPEN_SECONDS)})
    table = await seats.open_table(
        tx, company.id, game=game, title="", bot=request.bot, timing=timing
    )
    table.link_secret = company.secret
    table.barred = [*company.barred, *await banned_among(tx, fellows)]
    company.last_table = table.id
    return table


async def _require_approval(request: Request, user_ids: Iterable[int]) -> None:
    """While the owner approves each new group, one of these people must be in an approved one."""
    tx, owners = request.tx, request.services.settings.owner_id
    if not owners or not (await load_policy(tx)).needs_approval:
        return
    for person in await load_people(tx, user_ids):
        if person.id in owners:
            return
        groups = (await approved_groups(tx, person))[-_MOST_GROUPS_ASKED:]
        if any(not request.is_stranger_to(chat_id, person.id) for chat_id in groups):
            return
    raise Refusal("refusal-link-needs-group")
