"""The owner's messages and buttons."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum

from bot.owner.alerts import Alert, name_risk
from bot.owner.chart import chart_picture
from bot.owner.contacts import Access, Contact
from bot.owner.usage import Usage
from bot.screens.actions import Action
from bot.screens.screen import Button, Screen, rows
from bot.text.amounts import duration
from bot.text.names import mention
from bot.text.words import Html, Words, lines, paragraphs

PAGE_SIZE = 8


class OwnerAction(StrEnum):
    """The first argument of `Action.OWNER`. The second is a number: an id, a page or a switch."""

    REPORT = "r"
    APPROVAL = "p"
    GROUPS = "g"
    BARRED = "x"
    CARD = "c"
    ALLOW = "a"
    BAN = "b"
    LEAVE = "l"
    BACKUP = "w"
    SEND_BACKUP = "s"
    DAILY_BACKUP = "d"

    def button(self, label: str, number: int = 0) -> Button:
        return Button(label=label, data=Action.OWNER.data(self.value, number))


@dataclass(frozen=True)
class Report:
    usage: Usage
    version: str
    load_percent: int = 0
    barred: int = 0
    needs_approval: bool = False
    backup_age: float | None = None
    has_backup_failed: bool = False
    gets_daily_backup: bool = False
    risks: Sequence[Alert] = ()


def report_screen(words: Words, report: Report) -> Screen:
    usage = report.usage
    backup = words("owner-report-no-backup")
    if report.backup_age is not None:
        backup = words("owner-report-backup", age=duration(words, report.backup_age))
    text = paragraphs(
        words("owner-report-title", version=report.version),
        lines(
            words("owner-report-periods"),
            words("owner-report-groups", **vars(usage.groups)),
            words("owner-report-people", **vars(usage.people)),
            words("owner-report-finished", **vars(usage.finished)),
        ),
        lines(
            words("owner-report-running", count=usage.running),
            words("owner-report-load", percent=report.load_percent),
            backup,
            words("owner-report-backup-failed") if report.has_backup_failed else None,
            words("owner-report-daily-backup") if report.gets_daily_backup else None,
            words("owner-report-approval" if report.needs_approval else "owner-report-open"),
        ),
        *(words("owner-warning", text=name_risk(words, risk)) for risk in report.risks),
    )
    switch = words.plain("owner-button-open" if report.needs_approval else "owner-button-approval")
    buttons = [
        [
            OwnerAction.GROUPS.button(words.plain("owner-button-groups")),
            OwnerAction.BARRED.button(words.plain("owner-button-barred", count=report.barred)),
        ],
        [OwnerAction.APPROVAL.button(switch, int(not report.needs_approval))],
        [
            OwnerAction.BACKUP.button(words.plain("owner-button-backup")),
            OwnerAction.REPORT.button(words.plain("owner-button-refresh")),
        ],
    ]
    return Screen(text=text, buttons=buttons, picture=chart_picture(words, usage.days))


def list_screen(
    words: Words, action: OwnerAction, contacts: Sequence[Contact], page: int
) -> Screen:
    """`contacts` start at this page, and go beyond it if there is another."""
    buttons = [
        [OwnerAction.CARD.button(_label(contact), contact.id)] for contact in contacts[:PAGE_SIZE]
    ]
    # Pages count from 1 in the data: 0 asks for a new message.
    turns = [action.button("◀️", page)] if page else []
    turns += [action.button("▶️", page + 2)] if len(contacts) > PAGE_SIZE else []
    title = words("owner-list-groups" if action is OwnerAction.GROUPS else "owner-list-barred")
    text = paragraphs(
        lines(title, None if contacts else words("owner-list-empty")), words("owner-list-by-id")
    )
    return Screen(text=text, buttons=buttons + rows(turns, 2))


def card_screen(words: Words, contact: Contact, *, has_left: bool = False) -> Screen:
    if has_left:
        return Screen(text=lines(_title(words, contact), words("owner-card-left")))
    day = datetime.fromtimestamp(contact.seen_at, UTC).strftime("%d.%m.%Y")
    text = lines(
        _title(words, contact),
        words("owner-card-seen", day=day) if contact.seen_at else None,
        words("owner-card-access", access=contact.access.value),
    )
    return Screen(text=text, buttons=_decisions(words, contact))


def new_group_screen(words: Words, group: Contact, person: Contact | None) -> Screen:
    text = lines(
        words("owner-new-group"),
        _title(words, group),
        _title(words, person) if person else None,
        words("owner-card-access", access=group.access.value),
    )
    return Screen(text=text, buttons=_decisions(words, group) + _about(words, person))


def feedback_screen(words: Words, person: Contact, text: str) -> Screen:
    letter = lines(words("owner-feedback"), _title(words, person), words("owner-quote", text=text))
    return Screen(text=letter, buttons=_about(words, person))


def backup_screen(words: Words, *, is_daily: bool) -> Screen:
    send = OwnerAction.SEND_BACKUP.button(words.plain("owner-button-send-backup"))
    label = words.plain("owner-button-daily-off" if is_daily else "owner-button-daily-on")
    switch = OwnerAction.DAILY_BACKUP.button(label, int(not is_daily))
    text = paragraphs(
        words("owner-backup-warning"), words("owner-report-daily-backup") if is_daily else None
    )
    return Screen(text=text, buttons=[[send], [switch]])


def _decisions(words: Words, contact: Contact) -> list[list[Button]]:
    if contact.access is Access.BANNED:
        return [[OwnerAction.ALLOW.button(words.plain("owner-button-unban"), contact.id)]]
    if not contact.is_group:
        return [[OwnerAction.BAN.button(words.plain("owner-button-ban"), contact.id)]]
    refusals = [
        OwnerAction.LEAVE.button(words.plain("owner-button-leave"), contact.id),
        OwnerAction.BAN.button(words.plain("owner-button-ban-group"), contact.id),
    ]
    if contact.access is Access.PENDING:
        approve = OwnerAction.ALLOW.button(words.plain("owner-button-approve"), contact.id)
        return [[approve], refusals]
    return [refusals]


def _about(words: Words, person: Contact | None) -> list[list[Button]]:
    return [[OwnerAction.CARD.button(_label(person), person.id)]] if person else []


def _title(words: Words, contact: Contact) -> Html:
    name = contact.name or words.plain("owner-unnamed")
    if contact.is_group:
        return words("owner-card-group", name=name, id=str(contact.id))
    return words("owner-card-person", name=mention(name, contact.id), id=str(contact.id))


def _label(contact: Contact) -> str:
    marks = {Access.PENDING: "⏳", Access.BANNED: "🚫"}
    mark = marks.get(contact.access, "👥" if contact.is_group else "👤")
    return f"{mark} {contact.name or contact.id}"
