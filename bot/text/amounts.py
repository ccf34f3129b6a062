"""How much and how long, in words."""

from bot.text.words import Html, Words


def times(label: str, count: int) -> str:
    return f"{label}\N{NO-BREAK SPACE}×{count}" if count > 1 else label


def duration(words: Words, seconds: float) -> Html:
    if seconds >= 7200:
        return words("duration-hours", count=round(seconds / 3600))
    if seconds >= 180:
        return words("duration-minutes", count=round(seconds / 60))
    return words("duration-seconds", count=max(1, round(seconds)))
