"""What people and admins do to a running game. Each takes a party and one of its people."""

import asyncio
import time

from bot.screens.actions import Action
from tests.harness.players import live_message


async def _a_while(party):
    await asyncio.sleep(party.rng.uniform(0.5, 4))


async def block(party, person):
    person.block()
    await _a_while(party)
    if not person.chat.deactivated:
        person.say("/start")


async def delete_hand(party, person):
    if hand := person.chat.find():
        person.delete(hand)


async def delete_table(party, person):
    if table := live_message(party.group):
        person.delete(table)


async def fall_asleep(party, person):
    party.asleep_until[person.id] = time.monotonic() + party.rng.uniform(3, 15)


async def leave_group(party, person):
    if party.group.has(person):
        person.leave(party.group)


async def delete_account(party, person):
    person.delete_account()


async def mute(party, person):
    if party.topic:
        party.topic.close()
        await _a_while(party)
        party.topic.reopen()
    else:
        party.group.mute_bot()
        await _a_while(party)
        party.group.mute_bot(False)


async def upgrade(party, person):
    if party.group.type == "group":
        party.group = party.group.upgrade()
        party.chat_ids.add(party.group.id)


async def remove_bot(party, person):
    party.is_cut_off = True
    party.group.remove_bot()


async def invent_a_press(party, person):
    if party.presses and (message := party.group.find()):
        _, data, _ = party.rng.choice(party.presses)
        stranger = party.telegram.person("Чужак")
        table_id = data.split(":")[1]
        forged = [data, Action.POPUP.data(table_id, "cards"), Action.KICK.data(table_id, person.id)]
        await party.press(stranger, message, party.rng.choice(forged))


async def repeat_a_press(party, person):
    for _, _, press in party.presses[-3:]:
        party.telegram.repeat(press.update)


async def send_nonsense(party, person):
    party.telegram.push(party.rng.choice([{"message": {"chat": 7}}, {"hologram": {"id": 1}}]))


WEIGHTS = {
    block: 3,
    delete_hand: 3,
    delete_table: 3,
    fall_asleep: 2,
    leave_group: 1,
    delete_account: 1,
    mute: 3,
    upgrade: 2,
    remove_bot: 0.5,
    invent_a_press: 3,
    repeat_a_press: 6,
    send_nonsense: 1,
}
