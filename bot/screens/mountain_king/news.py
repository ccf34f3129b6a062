"""What has happened lately, as fully as a message has room for."""

from bot.screens.fit import Layout
from bot.screens.mountain_king import clashes
from bot.screens.mountain_king.naming import KingScene, card_list
from bot.text.words import Html, join
from engine.mountain_king.events import (
    Clashed,
    HandChanged,
    KingEvent,
    Left,
    Passed,
    RocksFell,
    RoundBegan,
    Traded,
)

EVENTS_TOLD = 8


class News:
    """Fills one section of a layout, in the order in which things happened."""

    def __init__(self, scene: KingScene, section: int) -> None:
        self._scene, self._section = scene, section
        events = scene.news
        clashed = [index for index, event in enumerate(events) if isinstance(event, Clashed)]
        self._last_clash = clashed[-1] if clashed else None
        # The latest clash stays, however many have passed since.
        indexes = {*range(len(events))[-EVENTS_TOLD:], *clashed[-1:]}
        self._briefs = {
            index: text
            for index in sorted(indexes, reverse=True)
            if (text := _brief(scene, events[index]))
        }

    def put_clash(self, layout: Layout) -> None:
        """The clash that is being answered, or else the latest."""
        if self._scene.view.opening:
            layout.put(clashes.opening(self._scene), self._section, len(self._scene.news))
        elif self._last_clash is not None:
            layout.put(self._briefs[self._last_clash], self._section, self._last_clash)

    def offer_own(self, layout: Layout) -> None:
        """The last thing that happened to the viewer's cards, and to their health."""
        events, seat = self._scene.news, self._scene.view.seat
        cards = [index for index in self._briefs if isinstance(events[index], HandChanged)]
        health = [
            index
            for index in self._briefs
            if isinstance(event := events[index], Clashed | RocksFell)
            and any(change.seat == seat for change in event.changes)
        ]
        for index in sorted(cards[:1] + health[:1], reverse=True):
            layout.offer(self._briefs[index], self._section, index)

    def offer_recent(self, layout: Layout) -> None:
        """From the newest back: computers move faster than anyone reads."""
        for index, text in self._briefs.items():
            if not layout.offer(text, self._section, index):
                return

    def offer_details(self, layout: Layout) -> None:
        if self._last_clash is not None and not self._scene.view.opening:
            clash = self._scene.news[self._last_clash]
            assert isinstance(clash, Clashed)
            layout.offer(clashes.in_full(self._scene, clash), self._section, self._last_clash)


def rockfall(scene: KingScene, event: RocksFell) -> Html:
    words = scene.words
    buried = [scene.names[change.seat] for change in event.changes if not change.after]
    deaths = words("king-news-buried", names=join(", ", buried), count=len(buried))
    return join(" ", [words("king-news-rockfall", damage=event.damage), deaths if buried else None])


def _brief(scene: KingScene, event: KingEvent) -> Html | None:
    words, names = scene.words, scene.names
    match event:
        case RoundBegan():
            return words("king-news-round", round=event.round) if event.round > 1 else None
        case Passed():
            return words("king-news-pass", name=names[event.seat])
        case Clashed():
            return clashes.in_brief(scene, event)
        case Traded():
            key = "king-news-trade" if event.is_accepted else "king-news-no-trade"
            return words(key, name=names[event.seat], other=names[event.partner], count=event.size)
        case RocksFell():
            return rockfall(scene, event)
        case Left():
            return words("king-news-left", name=names[event.seat])
        case HandChanged():
            lost, gained = card_list(words, event.lost), card_list(words, event.gained)
            return words(f"king-own-{event.cause}", lost=lost, gained=gained)
