"""The baseline: python-telegram-bot with its default settings, and no game, store or drawing.

A press's data says how many messages to send, edit and delete.
"""

import asyncio
import sys
from collections import deque
from itertools import count

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Message, Update
from telegram.ext import Application, CallbackQueryHandler, ContextTypes

TEXT = "<b>Твоя очередь</b>\n" + "Сыграй карту или возьми из колоды.\n" * 8
KEYBOARD = InlineKeyboardMarkup(
    [[InlineKeyboardButton("Взять карту", callback_data="m:0123456789ab:1.0:draw")]] * 3
)

sent: deque[Message] = deque()
editions = count()


async def on_press(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    query = update.callback_query
    assert query and query.data and isinstance(query.message, Message)
    message = query.message
    sends, edits, deletes = map(int, query.data.split(":"))

    async def send() -> None:
        sent.append(await message.chat.send_message(TEXT, "HTML", reply_markup=KEYBOARD))

    async def edit() -> None:
        # Telegram refuses an edit that changes nothing.
        await message.edit_text(f"{TEXT}{next(editions)}", "HTML", KEYBOARD)

    # All at once, since updates are taken one by one and it would not keep up otherwise.
    await asyncio.gather(
        query.answer(),
        *(send() for _ in range(sends)),
        *(edit() for _ in range(edits)),
        *(sent.popleft().delete() for _ in range(min(deletes, len(sent)))),
    )


if __name__ == "__main__":
    url, token = sys.argv[1:]
    application = Application.builder().token(token).base_url(f"{url}/bot").build()
    application.add_handler(CallbackQueryHandler(on_press))
    application.run_polling()
