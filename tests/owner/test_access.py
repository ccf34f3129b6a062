"""New groups, approval and bans."""

from bot.owner.screens import PAGE_SIZE
from tests.e2e.support import quick_win
from tests.faults.support import on
from tests.harness.links import follow, link_game, link_in
from tests.harness.wording import words
from tests.owner.support import at_rest, click, invite, say, texts

PENDING = words("owner-refused-pending")
FAREWELL = words("owner-group-farewell")


async def require_approval(world, owner):
    await say(world, owner, "/admin")
    await click(world, owner, "owner-button-approval")
    assert owner.chat.find(words("owner-report-approval"))


@on("sqlite")
async def test_the_owner_hears_of_a_new_group_and_can_make_the_bot_leave(world, owner, telegram):
    group, host = await invite(world, "<b>Новички")
    notice = owner.chat.find(words("owner-new-group"))
    assert "<b>Новички" in notice.text
    assert str(host.id) in notice.text
    await say(world, host, "/newgame kittens", group)
    table = await world.table(group)

    await click(world, owner, "owner-button-leave")

    assert not group.has(telegram.bot)
    assert FAREWELL in texts(group)
    assert (await world.reload(table)).ending == "removed"
    group.add_bot()
    await say(world, host, "/newgame kittens", group)
    assert await world.table(group)


async def test_a_banned_group_is_left_whenever_the_bot_is_added(world, owner, telegram):
    group, _ = await invite(world)
    await click(world, owner, "owner-button-ban-group")
    heard = len(owner.chat.bot_messages)
    group.add_bot()
    await at_rest(world)
    assert not group.has(telegram.bot)
    assert texts(group)[-2:] == [FAREWELL, FAREWELL]
    assert len(owner.chat.bot_messages) == heard

    await click(world, owner, "owner-button-unban")
    group.add_bot()
    await at_rest(world)
    assert group.has(telegram.bot)


@on("sqlite")
async def test_a_new_group_waits_for_approval_and_an_old_one_does_not(world, owner):
    old, [olya] = await world.friends(1)
    await say(world, olya, "/help", old)
    await require_approval(world, owner)
    group, host = await invite(world)
    own, _ = await invite(world, "Своя", by=owner)
    await say(world, host, "/newgame kittens", group)
    assert texts(group) == [PENDING]
    assert PENDING not in texts(own)

    await click(world, owner, "owner-button-approve")

    assert texts(group)[-1] == words("owner-group-approved")
    for person, chat in ((host, group), (olya, old)):
        await say(world, person, "/newgame kittens", chat)
        assert await world.table(chat)


@on("sqlite")
async def test_a_supergroup_is_as_welcome_as_its_group_was(world, owner):
    welcome, olya = await invite(world)
    await require_approval(world, owner)
    waiting, petya = await invite(world)
    for person, group, may_play in ((olya, welcome, True), (petya, waiting, False)):
        supergroup = group.upgrade()
        await say(world, person, "/newgame kittens", supergroup)
        assert bool(await world.table(supergroup)) == may_play


@on("sqlite")
async def test_a_banned_person_gets_one_line_loses_their_seat_and_stays_banned(
    world, owner, telegram
):
    group, [olya, _, _] = await world.game(3)
    await say(world, owner, f"/admin {olya.id}")
    await click(world, owner, "owner-button-ban")
    refused = words("owner-refused-person")

    assert not (await world.table(group)).player(olya.id).is_present
    replies = [
        m.text for command in ("/start", "/newgame") for m in await say(world, olya, command)
    ]
    assert replies == [refused]
    message = next(m for m in reversed(group.bot_messages) if any(b.data for b in m.buttons))
    assert (await olya.press(message, next(b for b in message.buttons if b.data))).text == refused
    await say(world, olya, "/forget")
    await click(world, olya, "button-forget")
    theirs, _ = await invite(world, by=olya)
    assert not theirs.has(telegram.bot)

    await click(world, owner, "owner-button-unban")
    [reply] = await say(world, olya, "/id")
    assert str(olya.id) in reply.text


@on("sqlite")
async def test_an_owner_cannot_be_banned(world, owner):
    await say(world, owner, f"/admin {owner.id}")
    assert (await click(world, owner, "owner-button-ban")).text == words("refusal-ban-owner")


async def test_the_list_of_groups_has_pages_with_the_latest_first(world, owner):
    for number in range(PAGE_SIZE + 1):
        await invite(world, f"Группа {number}")
    await say(world, owner, "/admin")
    await click(world, owner, "owner-button-groups")
    assert f"Группа {PAGE_SIZE}" in owner.chat.bot_messages[-1].buttons[0].label
    await world.click(owner, owner.chat, "▶️")
    assert [b.label for b in owner.chat.bot_messages[-1].buttons] == ["👥 Группа 0", "◀️"]


async def test_under_approval_only_people_of_approved_groups_open_tables_by_link(world, owner):
    old, [olya, gone] = await world.friends(2)
    for person in (olya, gone):
        await say(world, person, "/help", old)
    gone.leave(old)
    await require_approval(world, owner)
    waiting, stranger = await invite(world)
    await say(world, stranger, "/newgame", waiting)

    for person in (stranger, gone):
        [refusal] = await say(world, person, "/invite")
        assert refusal.text == words("refusal-link-needs-group")

    await say(world, olya, "/invite")
    await follow(world, stranger, link_in(olya.chat))
    assert (await world.table(olya.chat)).player(stranger.id)


async def test_a_link_seats_nobody_who_is_banned_nor_keeps_their_place(world, owner):
    _, [host, pest] = await world.friends(2)
    for command in ("/invite", "/addbot"):
        await say(world, host, command)
    link = link_in(host.chat)
    await say(world, host, "/startgame")
    await world.press(pest, await follow(world, pest, link), words("button-link-next"))
    await say(world, owner, f"/admin {pest.id}")
    await click(world, owner, "owner-button-ban")

    table = await world.table(host.chat)
    await say(world, host, "/leave")
    await world.click(host, host.chat, words("button-again"))
    await follow(world, pest, link)

    again = await world.table(host.chat)
    assert again.id != table.id
    assert pest.id not in again.chat_ids


async def test_a_rematch_by_link_does_not_wait_for_someone_banned_since(world, owner):
    (host, guest, pest), _ = await link_game(world, 3)
    await quick_win(world, host.chat, [host, guest, pest], host)
    await say(world, owner, f"/admin {pest.id}")
    await click(world, owner, "owner-button-ban")

    await world.click(host, host.chat, words("button-again"))

    assert (await world.table(host.chat)).chat_ids == {host.id, guest.id}
