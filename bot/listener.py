"""Serves HTTP on a port that a setting names."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.errors import SetupError
from bot.text.console import admin_words

_LAST_REQUESTS_SECONDS = 3


@asynccontextmanager
async def listening(
    application: web.Application, host: str, port: int, setting: str
) -> AsyncIterator[None]:
    """On leaving, requests under way are answered."""
    runner = web.AppRunner(
        application,
        access_log=None,
        auto_decompress=False,
        shutdown_timeout=_LAST_REQUESTS_SECONDS,
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            code = error.errno or 0
            reason = os.strerror(code) if code > 0 else error.strerror
            raise SetupError(
                admin_words(
                    "cli-port-taken", address=f"{host}:{port}", error=reason, setting=setting
                )
            ) from None
        yield
    finally:
        await runner.cleanup()
