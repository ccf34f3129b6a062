"""What people and admins do to a running game. Each takes a party and one of its people."""

import asyncio
import secrets
import time

from bot.playground.telegram import Refused, TooManyRequests
from bot.screens.actions import Action

TALK_MARK = "мяу-"


async def _a_while(party):
    await asyncio.sleep(party.rng.uniform(0.5, 4))


async def block(party, person):
    if not person.chat.started:
        return
    person.block()
    await _a_while(party)
    if not person.chat.deactivated:
        person.say("/start")


async def delete_hand(party, person):
    if hand := person.chat.find():
        person.delete(hand)


async def delete_table(party, person):
    if table := party.group.find(where=lambda message: message.buttons):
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


async def refuse_in_unknown_words(party, person):
    refusal = party.rng.choice([Refused("PEER_FLOOD"), Refused("not just now", 403)])
    chat = party.rng.choice([party.group or person.chat, person.chat])
    rule = party.telegram.fail(lambda call: refusal if call.paced else None, chat=chat, times=None)
    await _a_while(party)
    rule.lift()


async def flood_wait_past_the_turn(party, person):
    chat = party.rng.choice([party.group or person.chat, person.chat])
    party.telegram.fail(lambda call: TooManyRequests(7) if call.paced else None, chat=chat)


async def pause(party, person):
    if (not party.group or party.group.has(person)) and not person.chat.deactivated:
        person.say("/pause", party.place)


async def open_the_bot(party, person):
    if not person.chat.deactivated:
        person.say("/start")


async def open_and_close_tables(party, person):
    pest = party.telegram.person("Чужак")
    elsewhere = party.telegram.group("Проходной двор", pest)
    for _ in range(8):
        pest.say("/newgame", elsewhere)
        pest.say("/endgame", elsewhere)
        await asyncio.sleep(0.25)


async def greet_in_a_crowd(party, person):
    for _ in range(40):
        party.telegram.person("Чужак").say("/start")


async def upgrade(party, person):
    if party.group.type == "group":
        party.group = party.group.upgrade()
        party.chat_ids.add(party.group.id)


async def remove_bot(party, person):
    party.is_cut_off = True
    party.group.remove_bot()


async def invent_a_press(party, person):
    if party.presses and (message := party.chats[0].find()):
        _, data, _ = party.rng.choice(party.presses)
        stranger = party.telegram.person("Чужак")
        table_id = data.split(":")[1]
        forged = [data, Action.CARDS.data(table_id), Action.KICK.data(table_id, person.id)]
        await party.press(stranger, message, party.rng.choice(forged))


async def repeat_a_press(party, person):
    for _, _, press in party.presses[-3:]:
        party.telegram.repeat(press.update)


async def send_nonsense(party, person):
    party.telegram.push(party.rng.choice([{"message": {"chat": 7}}, {"hologram": {"id": 1}}]))


async def guest_blocks(party, person):
    if person is not party.people[0]:
        await block(party, person)


async def guest_deletes_account(party, person):
    if person is not party.people[0]:
        person.delete_account()


async def talk(party, person):
    """Each line names the table's host, by which a check tells where it belongs."""
    if not person.chat.deactivated:
        person.say(f"{TALK_MARK}{party.people[0].id} {secrets.token_hex(3)}")


WEIGHTS = {
    block: 3,
    delete_hand: 3,
    delete_table: 3,
    fall_asleep: 2,
    leave_group: 1,
    delete_account: 1,
    mute: 3,
    refuse_in_unknown_words: 3,
    flood_wait_past_the_turn: 1,
    pause: 1,
    open_the_bot: 1,
    open_and_close_tables: 0.5,
    greet_in_a_crowd: 0.5,
    upgrade: 2,
    remove_bot: 0.5,
    invent_a_press: 3,
    repeat_a_press: 6,
    send_nonsense: 1,
}
WEIGHTS_BY_LINK = {
    talk: 15,
    guest_blocks: 4,
    guest_deletes_account: 1,
    delete_hand: 3,
    fall_asleep: 2,
    refuse_in_unknown_words: 3,
    flood_wait_past_the_turn: 1,
    pause: 1,
    open_the_bot: 1,
    invent_a_press: 3,
    repeat_a_press: 6,
}
