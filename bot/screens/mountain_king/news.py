"""Tells what happened, so that every changed number has its reason."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.screens.game import Scene
from bot.screens.mountain_king.naming import card_list, pick_list
from bot.screens.words import Html, join, lines
from engine.game import Seat
from engine.mountain_king.board import Change
from engine.mountain_king.cards import PARTNERS, Card, Lay, attack_power, count, unblocked
from engine.mountain_king.clash import Side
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
from engine.mountain_king.state import KingView

KingScene = Scene[KingView, KingEvent]

EVENTS_TOLD = 5


def news(scene: KingScene, *, most_clashes: int) -> Html:
    """The last few events, oldest first: several moves may share one update."""
    told: list[Html] = []
    clashes = 1 if scene.view.opening else 0
    for event in reversed(scene.news):
        clashes += isinstance(event, Clashed)
        if len(told) == EVENTS_TOLD or clashes > most_clashes:
            break
        if text := tell(scene, event):
            told.append(text)
    return lines(*reversed(told), _open_clash(scene))


def tell(scene: KingScene, event: KingEvent) -> Html | None:
    words, names = scene.words, scene.names
    match event:
        case RoundBegan():
            return words("king-news-round", round=event.round) if event.round > 1 else None
        case Passed():
            return words("king-news-pass", name=names[event.seat])
        case Clashed():
            return _clash(scene, event)
        case Traded():
            key = "king-news-trade" if event.is_accepted else "king-news-no-trade"
            return words(key, name=names[event.seat], other=names[event.partner], count=event.size)
        case RocksFell():
            return _quote(
                words("king-news-rockfall", damage=event.damage),
                *(_loss(scene, change) for change in event.changes),
            )
        case Left():
            return words("king-news-left", name=names[event.seat])
        case HandChanged():
            lost, gained = card_list(words, event.lost), card_list(words, event.gained)
            return words(f"king-own-{event.cause}", lost=lost, gained=gained)


def outcome_of(scene: KingScene, opener: Side, answerer: Side, changes: Sequence[Change]) -> Html:
    """A clash step by step: attack, defence, then everything that restores health."""
    wounds = {change.seat: change for change in changes if change.cause == "attack"}
    return lines(
        _blows(scene, opener, answerer, wounds.get(answerer.seat)),
        _blows(scene, answerer, opener, wounds.get(opener.seat)),
        *gains(scene, [change for change in changes if change.cause != "attack"]),
    )


def gains(scene: KingScene, changes: Sequence[Change]) -> Iterator[Html]:
    words, names = scene.words, scene.names
    for cause, group in groupby(changes, lambda change: change.cause):
        if cause == "blessing":
            yield _blessing(scene, list(group))
            continue
        for _, seat, before, after in group:
            if after > before:
                yield words(f"king-gain-{cause}", name=names[seat], before=before, after=after)
            elif cause == "heal" and before >= scene.view.board.starting_health(seat):
                yield words("king-gain-full", name=names[seat])
            else:
                yield words("king-gain-empty-bank", name=names[seat])


def unpaired(lay: Lay) -> list[Card]:
    """The lay's specials that lack their partner card."""
    return [
        card for card, partner in PARTNERS.items() if count(lay, card) and not count(lay, partner)
    ]


def _clash(scene: KingScene, clash: Clashed) -> Html:
    opener, answerer = Side(clash.opener, clash.opening), Side(clash.answerer, clash.answer)
    wasted = unpaired(clash.opening) + unpaired(clash.answer)
    words = scene.words
    steps = lines(
        outcome_of(scene, opener, answerer, clash.changes),
        words("king-clash-wasted", cards=card_list(words, wasted)) if wasted else None,
    )
    return _quote(
        _title(scene, clash.opener, clash.answerer),
        _laid(scene, opener, clash.answerer, clash.scared[0]),
        _laid(scene, answerer, clash.opener, clash.scared[1]),
        steps or words("king-clash-quiet"),
    )


def _open_clash(scene: KingScene) -> Html | None:
    view = scene.view
    if not view.opening:
        return None
    answerer = view.waiting[0]
    return _quote(
        _title(scene, view.active, answerer),
        _laid(scene, Side(view.active, view.opening), answerer, view.scared),
        scene.words("king-clash-thinking", name=scene.names[answerer]),
    )


def _title(scene: KingScene, opener: Seat, answerer: Seat) -> Html:
    return scene.words("king-clash-title", name=scene.names[opener], other=scene.names[answerer])


def _laid(scene: KingScene, side: Side, enemy: Seat, scared: int) -> Html:
    words, name = scene.words, scene.names[side.seat]
    if not side.lay:
        return words("king-clash-nothing", name=name)
    return lines(
        words("king-clash-laid", name=name, cards=pick_list(words, side.lay)),
        words("king-clash-fear", name=scene.names[enemy], count=scared) if scared else None,
    )


def _blows(scene: KingScene, side: Side, enemy: Side, wound: Change | None) -> Html | None:
    attacks = count(side.lay, Card.ATTACK)
    if not attacks:
        return None
    stopped = attacks - unblocked(side.lay, enemy.lay)
    strike = scene.words(
        "king-clash-strike",
        name=scene.names[side.seat],
        count=attacks,
        power=attack_power(side.lay),
    )
    defence = scene.words(
        "king-clash-block" if wound else "king-clash-block-all",
        name=scene.names[enemy.seat],
        count=stopped,
    )
    return lines(strike, defence if stopped else None, _loss(scene, wound) if wound else None)


def _loss(scene: KingScene, change: Change) -> Html:
    _, seat, before, after = change
    key = "king-loss" if after else "king-loss-fatal"
    return scene.words(key, name=scene.names[seat], before=before, after=after)


def _blessing(scene: KingScene, changes: Sequence[Change]) -> Html:
    before = {change.seat: change.before for change in reversed(changes)}
    after = {change.seat: change.after for change in changes}
    steps = [
        f"{scene.names[seat]} {before[seat]} → {after[seat]}"
        for seat in after
        if after[seat] > before[seat]
    ]
    is_short = any(change.before == change.after for change in changes)
    return lines(
        scene.words("king-gain-blessing", steps=join(", ", steps)) if steps else None,
        scene.words("king-gain-short-bank") if is_short else None,
    )


def _quote(*parts: Html | None) -> Html:
    return Html(f"<blockquote>{lines(*parts)}</blockquote>")
