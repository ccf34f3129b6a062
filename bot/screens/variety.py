"""Picks among a message's variants, so that a joke does not come again soon."""

from random import Random

from bot.text.words import Html, Words


def any_line(words: Words, key: str, seed: str, turn: int = 0, /, **values: str | int) -> Html:
    """One line of a message whose lines are alternatives.

    The seed must be public. Under one seed, each `turn` has another line until they run out.
    """
    choices = words(key, **values).split("\n")
    Random(f"{key}:{seed}").shuffle(choices)
    return Html(choices[turn % len(choices)])
