"""`kotobot doctor --chat ID`: sends, edits and deletes one of each kind of screen in a real chat.

It neither reads updates nor opens the store, so it is safe beside a running bot.
"""

import asyncio
import secrets
import statistics
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Literal, TypeVar

from telegram import Message, ReplyParameters
from telegram.error import ChatMigrated, InvalidToken, RetryAfter, TelegramError

from bot.delivery.limiter import Claim, Limiter, Urgency
from bot.delivery.pictures import PictureError
from bot.delivery.sender import Sender
from bot.ops.finding import Finding
from bot.ops.smoke_test_samples import Sample, samples
from bot.owner.chart import CHART_PAINTER, paint_chart
from bot.screens.screen import Screen
from bot.settings import Settings
from bot.tables.outbox import Place
from bot.telegram_api.client import Client, refused_token
from bot.telegram_api.errors import Trouble, pause_after, trouble_of
from bot.text.console import admin_words
from bot.text.words import DEFAULT_LANGUAGE, Words

T = TypeVar("T")
Step = Literal["send", "edit", "delete"]

_ATTEMPTS = 3
_LONGEST_WAIT_SECONDS = 60
_SLOW_SECONDS = 3
_GROUP_SHARE = 0.75
"""Of a group's allowance. The rest is for a bot that is running."""
_SEARCH_DEPTH = 10
_DONE_BEFORE = (("edit", Trouble.UNCHANGED), ("delete", Trouble.MESSAGE_GONE))
_HOPELESS = (Trouble.PASSING, Trouble.MUTED, Trouble.CHAT_CLOSED, Trouble.ACCOUNT_GONE)


async def smoke_test(settings: Settings, chat_id: int) -> AsyncIterator[Finding]:
    async with Client(settings) as client:
        try:
            bot = await client.get_me()
        except InvalidToken:
            yield Finding("FAIL", str(refused_token()))
            return
        except TelegramError as error:
            yield Finding("FAIL", client.why_unreachable(error))
            return
        trial = _Trial(settings, client, chat_id)
        found = list(samples(Words(DEFAULT_LANGUAGE), bot))
        yield Finding("note", admin_words("smoke-test-begins", count=len(found), chat=chat_id))
        for sample in found:
            for finding in await trial.try_out(sample):
                yield finding
            if trial.is_hopeless:
                yield Finding("FAIL", admin_words("smoke-test-stopped"))
                break
        for step, delays in trial.delays.items():
            usual, most = _ms(statistics.median(delays)), _ms(max(delays))
            text = admin_words("smoke-test-delays", step=step, usual=usual, most=most)
            yield Finding("note" if max(delays) > _SLOW_SECONDS else "ok", text)


class _Failed(Exception):
    """A step did not work, and a finding says why."""


class _Trial:
    def __init__(self, settings: Settings, client: Client, chat_id: int) -> None:
        self.delays: defaultdict[Step, list[float]] = defaultdict(list)
        self.is_hopeless = False
        self._client = client
        self._chat_id = chat_id
        share = max(1, settings.limit_group_per_minute * _GROUP_SHARE)
        self._limiter = Limiter(settings.model_copy(update={"limit_group_per_minute": share}))
        self._sender = Sender(client)
        self._sender.pictures.painters[CHART_PAINTER] = paint_chart
        self._mark = f"🩺 {secrets.token_hex(3)}"
        """Starts each of our messages, which tells them from a running bot's."""
        self._newest_id = 0
        self._name = ""
        self._findings: list[Finding] = []

    async def try_out(self, sample: Sample) -> list[Finding]:
        self._name, self._findings = sample.name, []
        earlier = {step: len(delays) for step, delays in self.delays.items()}
        chat_id, sender, screen = self._chat_id, self._sender, _disarmed(sample.screen)

        def marked(sign: str) -> Screen:
            return screen.model_copy(update={"text": f"{self._mark} {sign}\n{screen.text}"})

        send = partial(sender.send, Place(chat_id=chat_id), marked("1"), is_silent=True)
        with suppress(_Failed):
            message_id = await self._insist("send", send)
            assert message_id
            self._newest_id = message_id
            try:
                await self._insist("edit", partial(sender.edit, chat_id, message_id, marked("2")))
                if screen.picture:
                    caption = partial(sender.edit, chat_id, message_id, marked("3"))
                    await self._insist("edit", partial(caption, keeps_picture=True))
            finally:
                await self._delete(message_id)
            times = {
                step: _ms(max(delays[earlier.get(step, 0) :]))
                for step, delays in self.delays.items()
            }
            self._say("ok", admin_words("smoke-test-passed", name=sample.name, **times))
        return self._findings

    async def _insist(self, step: Step, call: Callable[[], Awaitable[T]]) -> T | None:
        """None if an earlier attempt, whose answer was lost, turns out to have done it."""
        attempt = 0
        while True:
            attempt += 1
            try:
                return await self._timed(step, call)
            except PictureError:
                self._say("FAIL", admin_words("smoke-test-unpainted", name=self._name))
                raise _Failed from None
            except TelegramError as error:
                trouble, pause = trouble_of(error), pause_after(error, attempt)
                if attempt > 1 and (step, trouble) in _DONE_BEFORE:
                    return None
                is_final = (
                    trouble is not Trouble.PASSING
                    or isinstance(error, ChatMigrated | InvalidToken)
                    or attempt == _ATTEMPTS
                    or pause > _LONGEST_WAIT_SECONDS
                )
                self._report(step, error, is_final=is_final)
                if step == "send" and _may_have_arrived(error):
                    await self._remove_stray()
                if is_final:
                    self.is_hopeless |= trouble in _HOPELESS
                    raise _Failed from None
                await asyncio.sleep(pause)

    async def _timed(self, step: Step, call: Callable[[], Awaitable[T]]) -> T:
        async with self._limiter.turn(claim := Claim(self._chat_id, Urgency.TABLE)):
            claim.is_spent = step != "delete"
            try:
                return await call()
            finally:
                self.delays[step].append(self._client.last_call.seconds)

    async def _delete(self, message_id: int) -> None:
        try:
            await self._insist("delete", partial(self._sender.delete, self._chat_id, message_id))
        except _Failed:
            if "not found" in self._client.last_call.refusal:
                raise
            # Going on would only leave more behind.
            self.is_hopeless = True
            self._say("FAIL", admin_words("smoke-test-left-behind", mark=self._mark))
            raise

    async def _remove_stray(self) -> None:
        """Finds a message whose id we never got. A reply shows what it replies to."""
        is_sure = False
        try:
            above = (await self._probe(None)).message_id
            lowest = max(self._newest_id + 1, above - _SEARCH_DEPTH)
            for message_id in reversed(range(lowest, above)):
                quoted = (await self._probe(message_id)).reply_to_message
                if quoted and (quoted.text or quoted.caption or "").startswith(self._mark):
                    await self._delete(message_id)
                    return
            is_sure = lowest == self._newest_id + 1
        except TelegramError:
            self.is_hopeless = True
        if not is_sure:
            self._say("note", admin_words("smoke-test-perhaps-left", mark=self._mark))
        if self.is_hopeless:
            raise _Failed

    async def _probe(self, reply_to: int | None) -> Message:
        reply = ReplyParameters(reply_to, allow_sending_without_reply=True) if reply_to else None
        async with self._limiter.turn(Claim(self._chat_id, Urgency.TABLE)):
            message = await self._client.send_message(
                self._chat_id, self._mark, reply_parameters=reply, disable_notification=True
            )
        await self._delete(message.message_id)
        return message

    def _report(self, step: Step, error: TelegramError, *, is_final: bool) -> None:
        call = self._client.last_call
        words = call.refusal or error.message
        text = admin_words(
            "smoke-test-refused", name=self._name, step=step, ms=_ms(call.seconds), error=words
        )
        self._say("FAIL" if is_final else "note", text)
        if isinstance(error, ChatMigrated):
            self._say("note", admin_words("smoke-test-moved", chat=error.new_chat_id))

    def _say(self, verdict: Literal["ok", "note", "FAIL"], text: str) -> None:
        self._findings.append(Finding(verdict, text))


def _may_have_arrived(error: TelegramError) -> bool:
    is_refusal = isinstance(error, RetryAfter | ChatMigrated | InvalidToken)
    return trouble_of(error) is Trouble.PASSING and not is_refusal


def _disarmed(screen: Screen) -> Screen:
    """With buttons of the same size that a running bot takes for old ones."""
    buttons = [
        [b.model_copy(update={"data": f"_{b.data[1:]}"}) if b.data else b for b in row]
        for row in screen.buttons
    ]
    return screen.model_copy(update={"buttons": buttons})


def _ms(seconds: float) -> int:
    return round(1000 * seconds)
