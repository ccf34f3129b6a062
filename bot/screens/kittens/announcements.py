"""The messages that stay in the chat: the start, each explosion and the result."""

from collections.abc import Iterable

from bot.screens.kittens.naming import KittensScene
from bot.screens.screen import Picture, Screen
from bot.screens.words import join, lines, paragraphs
from engine.game import Outcome
from engine.kittens import GAME
from engine.kittens import events as ev
from engine.kittens.cards import Card
from engine.kittens.events import KittensEvent

EXPLOSION_JOKES = 4
MEDALS = ("🥇", "🥈", "🥉")


def opening(scene: KittensScene) -> Screen:
    view, words = scene.view, scene.words
    text = paragraphs(
        words("kittens-opening", kittens=view.kittens),
        lines(
            words("kittens-opening-order", names=join(" → ", (scene.names[s] for s in view.order))),
            words("kittens-opening-combos") if view.has_combos else None,
            words("kittens-opening-party") if view.is_party else None,
            words("kittens-opening-private") if scene.bot_url else None,
        ),
    )
    return Screen(text=text, picture=Picture(game=GAME.key, name="start"))


def explosions(scene: KittensScene, events: Iterable[KittensEvent]) -> list[Screen]:
    return [_explosion(scene, event) for event in events if isinstance(event, ev.Exploded)]


def _explosion(scene: KittensScene, event: ev.Exploded) -> Screen:
    view, words = scene.view, scene.words
    # Goes round the jokes from a start that differs between games.
    joke = (view.order[0] + view.discard.count(Card.KITTEN)) % EXPLOSION_JOKES
    text = lines(
        words("kittens-explosion", name=scene.names[event.seat]),
        words("kittens-explosion-joke", joke=joke),
        words("kittens-explosion-left", count=len(view.order) - len(view.out)),
    )
    return Screen(text=text, picture=Picture(game=GAME.key, name="explosion"))


def result(scene: KittensScene, outcome: Outcome) -> Screen:
    view, words = scene.view, scene.words
    winner = outcome.winners[0]
    places = [
        words(
            "kittens-result-exploded" if seat in view.exploded else "kittens-result-left",
            place=_place(outcome.places[seat]),
            name=scene.names[seat],
        )
        for seat in reversed(view.out)
    ]
    text = paragraphs(
        lines(
            words("kittens-result", name=scene.names[winner]),
            words("kittens-result-defuses", count=outcome.feats[winner]["defuses"]),
        ),
        lines(*places),
    )
    return Screen(text=text, picture=Picture(game=GAME.key, name="win"))


def _place(place: int) -> str:
    return MEDALS[place - 1] if place <= len(MEDALS) else f"{place}."
