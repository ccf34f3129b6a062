"""Tells a clash, so that every changed number has its reason."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.screens.mountain_king.naming import KingScene, card_list, pick_icons, pick_list
from bot.text.words import Html, join, lines
from engine.game import Seat
from engine.mountain_king.board import Change
from engine.mountain_king.cards import PARTNERS, Card, Lay, attack_power, count, unblocked
from engine.mountain_king.clash import Side
from engine.mountain_king.events import Clashed


def in_brief(scene: KingScene, clash: Clashed) -> Html:
    words, names = scene.words, scene.names
    lays = words(
        "king-clash-brief",
        name=names[clash.opener],
        opening=pick_icons(clash.opening),
        other=names[clash.answerer],
        answer=pick_icons(clash.answer) or words("king-clash-no-cards"),
    )
    return _quote(lays, words("king-clash-net", result=net_result(scene, clash.changes)))


def in_full(scene: KingScene, clash: Clashed) -> Html:
    opener, answerer = Side(clash.opener, clash.opening), Side(clash.answerer, clash.answer)
    wasted = _unpaired(clash.opening) + _unpaired(clash.answer)
    words = scene.words
    steps = lines(
        outcome_of(scene, opener, answerer, clash.changes),
        words("king-clash-wasted", cards=card_list(words, wasted)) if wasted else None,
    )
    return _quote(
        _laid(scene, opener, clash.answerer, clash.scared[0]),
        _laid(scene, answerer, clash.opener, clash.scared[1]),
        steps or words("king-clash-net", result=words("king-net-none")),
    )


def opening(scene: KingScene) -> Html:
    """The lay that waits for an answer."""
    view = scene.view
    return _quote(_laid(scene, Side(view.active, view.opening), view.waiting[0], view.scared))


def net_result(scene: KingScene, changes: Sequence[Change]) -> Html:
    """Whose health differs in the end. Those with the same news share a phrase."""
    before = {change.seat: change.before for change in reversed(changes)}
    after = {change.seat: change.after for change in changes}
    groups: dict[tuple[str, int], list[str]] = {}
    for seat, health in after.items():
        if gain := health - before[seat]:
            kind = "gain" if gain > 0 else "loss"
            if not health or not before[seat]:
                kind, gain = "revival" if health else "death", 0
            groups.setdefault((kind, abs(gain)), []).append(scene.names[seat])
    phrases = [
        scene.words(f"king-net-{kind}", names=join(", ", names), count=len(names), amount=amount)
        for (kind, amount), names in groups.items()
    ]
    return join("; ", phrases) or scene.words("king-net-none")


def outcome_of(scene: KingScene, opener: Side, answerer: Side, changes: Sequence[Change]) -> Html:
    """A clash step by step: attack, defence, then everything that restores health."""
    wounds = {change.seat: change for change in changes if change.cause == "attack"}
    return lines(
        _blows(scene, opener, answerer, wounds.get(answerer.seat)),
        _blows(scene, answerer, opener, wounds.get(opener.seat)),
        *_gains(scene, [change for change in changes if change.cause != "attack"]),
    )


def _gains(scene: KingScene, changes: Sequence[Change]) -> Iterator[Html]:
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


def _unpaired(lay: Lay) -> list[Card]:
    """The lay's specials that lack their partner card."""
    return [
        card for card, partner in PARTNERS.items() if count(lay, card) and not count(lay, partner)
    ]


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
