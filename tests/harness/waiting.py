import asyncio
import inspect


async def eventually(check, within=30):
    """The first result of `check` that is true. It may be a coroutine function."""
    async with asyncio.timeout(within):
        while True:
            result = check()
            if result := await result if inspect.isawaitable(result) else result:
                return result
            await asyncio.sleep(0.01)
