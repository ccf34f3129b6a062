"""A hand's picture is uploaded only when it changes, and no prompt waits for it."""

from bot.delivery.record import Delivery
from bot.playground.telegram import Held
from bot.tables.table import Table
from tests.faults.support import doctor, on, press
from tests.harness.players import live_message
from tests.harness.rigging import move, rig

pytestmark = on("sqlite")


def uploads_to(telegram, person):
    calls = [call for call in telegram.calls if call.chat_id == person.id]
    photos = [
        call.params.get("photo") or call.params.get("media", {}).get("media") for call in calls
    ]
    return [photo for photo in photos if isinstance(photo, bytes)]


async def test_no_picture_is_uploaded_twice(world, telegram):
    group, people = await world.game(3)
    order = await rig(world, group, people, ["skip", "peek", "nope"], top="taco " * 6)
    for person in order * 2:
        await move(world, person, "draw")
    for person in people:
        await world.say(person, "/hand")
        uploads = uploads_to(telegram, person)
        assert person.chat.find(group.title).photo
        assert len(set(uploads)) == len(uploads) > 1


async def test_a_prompt_does_not_wait_for_a_slow_picture(world, telegram):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["", "defuse"], top="taco kitten")
    await move(world, first, "draw")
    before = second.chat.find()
    slow = telegram.fail(Held(4), "sendPhoto", "editMessageMedia", chat=second.chat)

    await press(second, "draw")

    prompt = await second.chat.wait_for(after=before)
    assert slow.struck
    assert prompt.photo is None
    assert any("hide" in (button.data or "") for button in prompt.buttons)
    await world.settle()
    [hand] = [message for message in second.chat.bot_messages if group.title in message.text]
    assert (hand.id, hand.keyboard, bool(hand.photo)) == (prompt.id, prompt.keyboard, True)


async def test_a_hand_without_pictures_is_text(world, telegram):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["", ""], top="taco taco")
    table = await world.table(group)
    await doctor(world, table, lambda t: setattr(t.player(second.id), "wants_pictures", False))
    telegram.calls.clear()
    await move(world, first, "draw")
    await move(world, second, "draw")
    assert [
        message.photo for message in second.chat.bot_messages if group.title in message.text
    ] == [None]
    assert not uploads_to(telegram, second)
    assert live_message(first.chat).photo


async def test_a_picture_that_a_crash_left_unrecorded_is_no_error(world):
    group, people = await world.game(2)
    first, _ = await rig(world, group, people, ["", ""], top="taco taco")
    await move(world, first, "draw")
    table = await world.table(group)

    async def forget_the_picture(tx):
        delivery = await tx.load(Delivery, table.key)
        delivery.chats[first.id].post.picture = None
        tx.save(delivery)
        stored = await tx.load(Table, table.id)
        stored.player(first.id).wants_pictures = False
        stored.publish(tx)

    await world.app.records.transact(forget_the_picture)
    await world.settle()
    hands = [message for message in first.chat.bot_messages if group.title in message.text]
    assert [hand.photo for hand in hands] == [None]
