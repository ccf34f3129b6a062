"""Sending, editing and deleting, and the reasons why Telegram would not."""

import aiohttp
import pytest
from telegram import BotCommand, BotCommandScopeAllGroupChats, InputMediaPhoto
from telegram.error import ChatMigrated, Forbidden, InvalidToken

from .client import connect, keyboard, png, refused


async def test_a_message_is_sent_edited_and_deleted(telegram, api, group):
    changes = []
    telegram.on_change(lambda change: changes.append((change.kind, change.message.text)))
    sent = await api.send_message(group.id, " 😼 <b>ход</b>\n", "HTML", reply_markup=keyboard("a"))
    assert sent.text_html == "😼 <b>ход</b>"
    assert group.find("ход", button="a").id == sent.id

    await sent.edit_reply_markup(keyboard("b"))
    assert [button.data for button in group.get(sent.id).buttons] == ["b"]
    await sent.edit_text("конец")
    assert group.get(sent.id).buttons == []
    await sent.delete()
    assert group.messages == []
    assert [kind for kind, _ in changes] == ["sent", "edited", "edited", "deleted"]
    with refused("message to edit not found"):
        await sent.edit_text("ещё")
    with refused("message to delete not found"):
        await sent.delete()


async def test_a_form_carries_any_characters(api, group):
    text = "a=3D+b & 100%25 _я_ =\n \t😼="
    assert (await api.send_message(group.id, text)).text == text


async def test_an_edit_must_change_what_people_see(api, group):
    sent = await api.send_message(group.id, "<b>x</b>", "HTML")
    with refused("message is not modified"):
        await sent.edit_text("<strong>x</strong> ", "HTML")


async def test_other_peoples_messages_are_safe(api, group, olya):
    said = olya.say("привет", group)
    with refused("message can't be edited"):
        await api.edit_message_text("пока", group.id, said.id)
    with refused("message can't be deleted"):
        await api.delete_message(group.id, said.id)


async def test_a_photo_is_uploaded_reused_and_replaced(api, group):
    first = await api.send_photo(group.id, png("red"), "раз")
    second = await api.send_photo(group.id, first.photo[-1].file_id)
    assert group.get(second.id).photo.content == png("red")
    await second.edit_media(InputMediaPhoto(png("blue"), "<i>два</i>", "HTML"))
    assert (group.get(second.id).photo.content, group.get(second.id).text) == (png("blue"), "два")
    assert (await first.edit_caption("три")).caption == "три"
    with refused("there is no text in the message to edit"):
        await first.edit_text("x")
    with refused("wrong file identifier"):
        await api.send_photo(group.id, "invented")
    with refused("IMAGE_PROCESS_FAILED"):
        await api.send_photo(group.id, b"not a picture")
    with refused("message caption is too long"):
        await api.send_photo(group.id, png(), "я" * 1025)


@pytest.mark.parametrize(
    ("text", "markup", "words"),
    [
        ("<b>x", None, "can't parse entities: Can't find end tag"),
        ("<b> </b>", None, "message text is empty"),
        ("я" * 4097, None, "message is too long"),
        ("<b></b>" * 5000 + "x", None, "text is too long"),
        ("x", keyboard("я" * 33), "BUTTON_DATA_INVALID"),
        ("x", keyboard(*map(str, range(101))), "reply markup is too long"),
    ],
    ids=range(6),
)
async def test_bad_content_is_refused(api, group, text, markup, words):
    with refused(words):
        await api.send_message(group.id, text, "HTML", reply_markup=markup)
    assert group.messages == []


async def test_the_largest_message_passes(api, group):
    text = f"<b>{'😼' * 4096}</b>"
    sent = await api.send_message(group.id, text, "HTML", reply_markup=keyboard("я" * 32))
    assert len(sent.text) == 4096


async def test_a_bot_writes_only_to_those_who_let_it(telegram, api):
    petya = telegram.person("Петя", started=False)
    with refused("chat not found"):
        await api.send_message(42, "x")
    with refused("bot can't initiate conversation with a user", Forbidden):
        await api.send_message(petya.id, "x")
    with refused("PEER_ID_INVALID"):
        await api.send_chat_action(petya.id, "typing")
    petya.open_link("https://t.me/kotobot?start=seat-1")
    await api.send_message(petya.id, "x")
    petya.block()
    with refused("bot was blocked by the user", Forbidden):
        await api.send_message(petya.id, "x")
    petya.unblock()
    petya.delete_account()
    with refused("user is deactivated", Forbidden):
        await api.send_message(petya.id, "x")
    start, blocked, unblocked = await api.get_updates()
    assert start.message.text == "/start seat-1"
    assert blocked.my_chat_member.new_chat_member.status == "kicked"
    assert unblocked.my_chat_member.new_chat_member.status == "member"


async def test_admins_restrict_and_remove_the_bot(telegram, api, olya):
    group = telegram.group("Котики", olya, with_bot=False)
    group.add_bot()
    group.forbid_photos()
    assert not (await api.get_chat(group.id)).permissions.can_send_photos
    with refused("not enough rights to send photos"):
        await api.send_photo(group.id, png())
    await api.send_message(group.id, "x")
    group.mute_bot()
    with refused("not enough rights to send text messages"):
        await api.send_message(group.id, "x")
    group.remove_bot()
    with refused("bot was kicked from the group chat", Forbidden):
        await api.send_message(group.id, "x")
    changes = [u.my_chat_member for u in await api.get_updates() if u.my_chat_member]
    assert [c.new_chat_member.status for c in changes] == ["member", "restricted", "kicked"]


async def test_a_group_becomes_a_supergroup(api, group):
    old = await api.send_message(group.id, "x")
    new = group.upgrade()
    with pytest.raises(ChatMigrated) as error:
        await old.edit_text("y")
    assert error.value.new_chat_id == new.id
    assert (await api.send_message(new.id, "y")).chat.type == "supergroup"
    left, arrived = (update.message for update in await api.get_updates())
    assert (left.chat_id, left.migrate_to_chat_id) == (group.id, new.id)
    assert (arrived.chat_id, arrived.migrate_from_chat_id) == (new.id, group.id)


async def test_topics(telegram, api, olya, group):
    forum = telegram.group("Форум", olya, forum=True)
    topic = forum.topic("Игры")
    sent = await api.send_message(forum.id, "в теме", message_thread_id=topic.id)
    await api.send_message(forum.id, "в общей")
    assert sent.is_topic_message
    assert [message.text for message in topic.messages] == ["в теме"]
    with refused("message thread not found"):
        await api.send_message(forum.id, "x", message_thread_id=1)
    topic.close()
    with refused("TOPIC_CLOSED"):
        await api.send_message(forum.id, "x", message_thread_id=topic.id)
    topic.reopen()
    assert (await sent.reply_text("снова")).message_thread_id == topic.id
    assert (await api.send_message(group.id, "x", message_thread_id=7)).message_thread_id is None


async def test_members_and_admins(telegram, api, olya):
    petya, masha, stranger = map(telegram.person, ["Петя", "Маша", "Гость"])
    group = telegram.group("Котики", olya, petya, masha)
    group.promote(petya)
    people = [olya, petya, masha, stranger]
    statuses = [(await api.get_chat_member(group.id, person.id)).status for person in people]
    assert statuses == ["creator", "administrator", "member", "left"]
    admins = await api.get_chat_administrators(group.id)
    assert [admin.user.id for admin in admins] == [olya.id, petya.id]


async def test_the_menu_follows_scope_and_language(telegram, api, olya, group):
    groups = BotCommandScopeAllGroupChats()
    await api.set_my_commands([BotCommand("help", "Помощь")])
    await api.set_my_commands([BotCommand("join", "Сесть")], groups)
    await api.set_my_commands([BotCommand("join", "Sit")], groups, "en")
    await api.set_my_description("Games", "en")
    assert telegram.menu(olya, olya.chat) == {"help": "Помощь"}
    assert telegram.menu(olya, group) == {"join": "Сесть"}
    assert telegram.menu(telegram.person("Ann", language="en"), group) == {"join": "Sit"}
    assert telegram.profile.descriptions == {"en": "Games"}
    with refused("BOT_COMMAND_INVALID"):
        await api.set_my_commands([BotCommand("Join", "x")])
    with refused("BOT_SHARETEXT_INVALID"):
        await api.set_my_short_description("я" * 121)


async def test_unknown_parameters_are_ignored_but_recorded(telegram, api, group):
    await api.send_message(group.id, "x", api_kwargs={"parse_mod": "HTML"})
    assert telegram.unknown_parameters == {("sendMessage", "parse_mod")}


async def test_json_bodies_and_wrong_addresses(telegram, group):
    async with aiohttp.ClientSession(telegram.url) as session:

        async def post(path, **body):
            async with session.post(path, json=body) as response:
                return response.status, (await response.json()).get("description")

        base = f"/bot{telegram.token}"
        assert await post(f"{base}/SENDmessage", chat_id=group.id, text="да") == (200, None)
        assert await post(f"{base}/sendMessage", text="x") == (400, "Bad Request: chat_id is empty")
        assert await post(f"{base}/fly") == (404, "Not Found: method not found")
        assert await post("/botnonsense/getMe") == (404, "Not Found")
        assert await post("/bot1:wrong/getMe") == (401, "Unauthorized")
    assert group.find("да")


async def test_a_wrong_token_stops_the_library(telegram):
    with pytest.raises(InvalidToken):
        async with connect(telegram, "1:wrong"):
            pass
