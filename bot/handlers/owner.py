"""/admin and its buttons, /id, /feedback, and the check that every update passes first."""

from telegram.constants import ChatID

from bot.handlers.intents import ChatEvent, Command, Press
from bot.handlers.request import Answer, Request
from bot.owner import access, backups, screens
from bot.owner.contacts import Access, Contact, forget_contact, list_contacts
from bot.owner.jobs import Job, add_job, tell_owners
from bot.owner.screens import PAGE_SIZE, OwnerAction
from bot.screens.actions import Action
from bot.screens.screen import Screen
from bot.store.base import Index
from bot.tables.refusal import Refusal
from bot.text.words import escape

_REFUSAL_PAUSE_SECONDS = 600
_FEEDBACK_LENGTH = 3000
_FEEDBACKS_AN_HOUR = 3
_MOST_PAGES = 100
_NO_PEOPLE = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)


async def turn_away(request: Request) -> Answer | None:
    """Counts whoever comes. An answer means that the update goes no further."""
    intent, tx, owners = request.intent, request.tx, request.services.settings.owner_id
    chat_id = intent.place.chat_id
    is_added = isinstance(intent, ChatEvent) and intent.kind == "added"
    if is_added:
        tx.events.append(f"added to chat {chat_id}")
    if not owners:
        return None
    if isinstance(intent, ChatEvent) and not is_added:
        await _follow_group(request, intent)
        return None
    if _asks_to_be_forgotten(request):
        return None
    await tx.fetch(Contact.key_of(request.user_id), Contact.key_of(chat_id))
    person = await _person(request)
    if person and person.access is Access.BANNED and person.id not in owners:
        if is_added:
            await access.leave(tx, chat_id)
            return Answer()
        return await _refuse(request, person, "owner-refused-person")
    if person:
        person.note_use(tx, intent.visitor.name)
    if request.is_private:
        return None
    group = await access.meet_group(tx, owners, chat_id, intent.title, person, is_added=is_added)
    if group.access is Access.PENDING:
        return await _refuse(request, group, "owner-refused-pending")
    if group.access is Access.BANNED:
        if isinstance(intent, Press):
            return await _refuse(request, group, "owner-group-farewell")
        await access.leave(tx, chat_id)
        return Answer()
    return None


async def admin_command(request: Request) -> None:
    command = _command(request)
    if not _is_owner_in_private(request):
        return _pass_over(request)
    if not command.argument:
        await add_job(request.tx, Job(kind="report", chat_id=request.user_id))
        return None
    contact = await _contact(request, command.argument.split()[-1])
    return await request.reply(screens.card_screen(await request.chat_words(), contact))


async def id_command(request: Request) -> None:
    if _command(request).is_addressed:
        words, chat_id = await request.chat_words(), str(request.intent.place.chat_id)
        text = words("owner-id-person" if request.is_private else "owner-id-group", id=chat_id)
        await request.reply(Screen(text=text))


async def feedback_command(request: Request) -> None:
    text, tx, owners = _command(request).argument, request.tx, request.services.settings.owner_id
    if not owners:
        return _pass_over(request)
    request.require_own_name()
    if not text:
        raise Refusal("refusal-feedback-empty", at=request.at)
    if len(text) > _FEEDBACK_LENGTH:
        raise Refusal("refusal-feedback-long", most=_FEEDBACK_LENGTH)
    person = await tx.load_or_new(Contact, request.user_id)
    person.feedback_at = [*(at for at in person.feedback_at if at > tx.now - 3600), tx.now]
    if len(person.feedback_at) > _FEEDBACKS_AN_HOUR or not await tell_owners(
        tx, owners, lambda words: screens.feedback_screen(words, person, text)
    ):
        raise Refusal("refusal-feedback-often")
    tx.save(person)
    return await request.reply(Screen(text=(await request.chat_words())("owner-feedback-thanks")))


async def owner_button(request: Request) -> Answer | None:
    if not _is_owner_in_private(request):
        raise Refusal("refusal-old-button")
    assert isinstance(request.intent, Press)
    tx, words, number = request.tx, await request.chat_words(), request.number(1)
    report = Job(kind="report", chat_id=request.user_id, message_id=request.intent.message_id)
    match action := OwnerAction(request.choice(0, list(OwnerAction))):
        case OwnerAction.REPORT:
            await add_job(tx, report)
        case OwnerAction.APPROVAL:
            policy = await access.load_policy(tx)
            policy.needs_approval = bool(number)
            tx.save(policy)
            await add_job(tx, report)
        case OwnerAction.GROUPS | OwnerAction.BARRED:
            await _show_list(request, action, number)
        case OwnerAction.CARD:
            await request.reply(screens.card_screen(words, await _contact(request, number)))
        case OwnerAction.ALLOW | OwnerAction.BAN | OwnerAction.LEAVE:
            await _decide(request, action, await _contact(request, number))
        case OwnerAction.BACKUP:
            is_daily = request.user_id in (await access.load_policy(tx)).backups_due
            await request.reply(screens.backup_screen(words, is_daily=is_daily))
        case OwnerAction.DAILY_BACKUP:
            await backups.switch_daily_backup(tx, request.user_id, is_on=bool(number))
            await backups.send_due_backups(tx, [request.user_id])
            await request.replace(screens.backup_screen(words, is_daily=bool(number)))
        case OwnerAction.SEND_BACKUP:
            await add_job(tx, Job(kind="backup", chat_id=request.user_id))
            return await request.toast("toast-sending-backup")
    return None


async def _show_list(request: Request, action: OwnerAction, number: int) -> None:
    page = min(max(number - 1, 0), _MOST_PAGES)
    index = Index.GROUPS if action is OwnerAction.GROUPS else Index.BARRED
    contacts = await list_contacts(request.tx, index, page * PAGE_SIZE, PAGE_SIZE + 1)
    screen = screens.list_screen(await request.chat_words(), action, contacts, page)
    await (request.replace(screen) if number else request.reply(screen))


async def _decide(request: Request, action: OwnerAction, contact: Contact) -> None:
    tx, words = request.tx, await request.chat_words()
    if action is OwnerAction.ALLOW:
        await access.allow(tx, contact)
    elif action is OwnerAction.BAN:
        if contact.id in request.services.settings.owner_id:
            raise Refusal("refusal-ban-owner")
        await access.ban(tx, contact)
    elif contact.is_group:
        await access.leave(tx, contact.id)
    tx.events.append(f"owner {request.user_id}: {action.name.lower()} {contact.id}")
    await request.replace(screens.card_screen(words, contact, has_left=action is OwnerAction.LEAVE))


async def _follow_group(request: Request, event: ChatEvent) -> None:
    if event.kind == "removed":
        await forget_contact(request.tx, event.place.chat_id)
    elif event.kind == "migrated":
        await access.move_group(request.tx, event.place.chat_id, event.subject)


async def _refuse(request: Request, contact: Contact, key: str) -> Answer:
    """A pop-up costs nothing. A message does, so it is said once in a while."""
    if isinstance(request.intent, Press):
        return Answer((await request.own_words()).plain(key), is_alert=True)
    if request.tx.now - contact.refused_at > _REFUSAL_PAUSE_SECONDS:
        contact.refused_at = request.tx.now
        request.tx.save(contact)
        await request.reply(Screen(text=escape((await request.chat_words()).plain(key))))
    return Answer()


async def _person(request: Request) -> Contact | None:
    if request.user_id in _NO_PEOPLE:
        return None
    return await request.tx.load_or_new(Contact, request.user_id)


async def _contact(request: Request, id: str | int) -> Contact:
    digits = str(id).removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 16 and int(digits)):
        raise Refusal("refusal-admin-id")
    return await request.tx.load_or_new(Contact, int(id))


def _asks_to_be_forgotten(request: Request) -> bool:
    intent = request.intent
    if isinstance(intent, Press):
        return request.is_private and intent.action == Action.FORGET
    return request.is_private and isinstance(intent, Command) and intent.name == "forget"


def _is_owner_in_private(request: Request) -> bool:
    is_own_chat = request.intent.place.chat_id == request.user_id
    return is_own_chat and request.user_id in request.services.settings.owner_id


def _command(request: Request) -> Command:
    assert isinstance(request.intent, Command)
    return request.intent


def _pass_over(request: Request) -> None:
    """As if there were no such command."""
    if _command(request).is_addressed:
        raise Refusal("refusal-unknown-command", at=request.at)
