"""Gives the bare bot the presses of one of our runs, and has it make as many calls."""

import asyncio
import math
import sys
import time

import psutil

from bench.rig import bare_bot
from bench.rig.figures import Figures
from bench.rig.venue import LATENCY, cpu_seconds
from bot.playground.telegram import Telegram

_WARM_UP_PRESSES = 20


async def measure_baseline(ours: Figures) -> Figures:
    figures = Figures(began=math.inf, moves=ours.moves)
    sends = ours.calls["sendMessage"] + ours.calls["sendPhoto"]
    totals = (sends, ours.paced_calls - sends, ours.calls["deleteMessage"])
    times = sorted(at - ours.began for at in ours.press_times)
    async with Telegram(limits=None, latency=LATENCY, keep_calls=False) as telegram:
        telegram.on_call(figures.note_call)
        person = telegram.person("Оля")
        message = person.chat.post(telegram.bot, text=bare_bot.TEXT)
        process = await asyncio.create_subprocess_exec(
            sys.executable, bare_bot.__file__, telegram.url, telegram.token
        )
        try:
            for _ in range(_WARM_UP_PRESSES):
                await person.send_data(message, "1:1:0").answered(60)
            await telegram.settled()
            processes = [psutil.Process(process.pid)]
            spent, figures.began, presses = cpu_seconds(processes), time.monotonic(), []
            for index, at in enumerate(times):
                await asyncio.sleep(figures.began + at - time.monotonic())
                shares = [n * (index + 1) // len(times) - n * index // len(times) for n in totals]
                presses.append(person.send_data(message, ":".join(map(str, shares))))
            for press in presses:
                figures.answering.append((await press).at - press.update.created_at)
            await telegram.settled()
            figures.cpu_seconds, figures.ended = cpu_seconds(processes) - spent, time.monotonic()
        finally:
            process.kill()
            await process.wait()
    return figures
