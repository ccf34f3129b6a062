"""Tells a clash: who struck, what stopped it, what came of it, and why a card did nothing."""

from collections.abc import Iterator, Sequence

from bot.screens.mountain_king.naming import KingScene, card_list, name_list, pick_list
from bot.text.words import Html, join, lines, paragraphs
from engine.game import Seat
from engine.mountain_king.board import Change
from engine.mountain_king.cards import Card, attack_power, count, pairs, unblocked
from engine.mountain_king.events import Clashed, RoundBegan
from engine.mountain_king.idle import idle_cards

POPUP_LENGTH = 200


def stories(scene: KingScene, clash: Clashed) -> list[Html]:
    """The same clash at three lengths, the fullest first."""
    deeds, idle = list(_deeds(scene, clash)), list(_idle(scene, clash))
    summary = _summary(scene, clash)
    return [join(" ", told) for told in (deeds + idle, deeds or summary, summary)]


def short_story(scene: KingScene, clash: Clashed) -> Html:
    """For a message that has much else to say."""
    _, deeds, summary = stories(scene, clash)
    return deeds if len(deeds) <= POPUP_LENGTH else summary


def step_by_step(scene: KingScene) -> list[Html]:
    """The latest clash, the fullest form first, or how one goes if there has been none lately."""
    words, clash = scene.words, latest_clash(scene)
    if clash is None:
        return [words("king-steps-general")]
    since = scene.news[max(at for at, event in enumerate(scene.news) if event is clash) :]
    round = scene.view.board.round - sum(isinstance(event, RoundBegan) for event in since)
    healths = [
        words("king-steps-health", name=scene.names[seat], before=before, after=after)
        for seat, (before, after) in health_changes(clash.changes).items()
    ]
    title, result = words("king-steps-title", round=round), lines(*healths)
    lays, steps = lines(title, *_lays(scene, clash)), lines(*_numbered(scene, clash))
    idle = lines(*_idle(scene, clash))
    return [
        paragraphs(lays, steps, idle, result or words("king-steps-no-change")),
        lines(lays, steps, idle),
        lines(title, steps, idle),
    ]


def popup(scene: KingScene) -> str:
    """As much of `step_by_step` as a pop-up holds."""
    clash = latest_clash(scene)
    if clash is None:
        return scene.words.plain("king-steps-general")
    steps, idle = _numbered(scene, clash), list(_idle(scene, clash))
    summary = _summary(scene, clash)
    forms = [[*_lays(scene, clash), *steps, *idle], steps + idle, steps, summary, summary[:1]]
    texts = ("\n".join(form) for form in forms if form)
    return next(text for text in texts if len(text.encode("utf-16-le")) // 2 <= POPUP_LENGTH)


def latest_clash(scene: KingScene) -> Clashed | None:
    return next((event for event in reversed(scene.news) if isinstance(event, Clashed)), None)


def opening(scene: KingScene) -> Html:
    """The lay that waits for an answer."""
    view, words = scene.view, scene.words
    cards = pick_list(words, view.opening)
    laid = words("king-clash-opening", name=scene.names[view.active], cards=cards)
    return lines(laid, _fear(scene, view.active, view.waiting[0], view.scared))


def health_changes(changes: Sequence[Change]) -> dict[Seat, tuple[int, int]]:
    """Before and after, for those whose health differs in the end."""
    before = {change.seat: change.before for change in reversed(changes)}
    after = {change.seat: change.after for change in changes}
    return {seat: (before[seat], after[seat]) for seat in after if before[seat] != after[seat]}


def alike(changes: Sequence[Change]) -> dict[tuple[str, int], list[Seat]]:
    """Who gained, lost, died or was revived, and by how much, so that they can share a phrase."""
    groups: dict[tuple[str, int], list[Seat]] = {}
    for seat, (before, after) in health_changes(changes).items():
        if before and after:
            fate = "gain" if after > before else "loss", abs(after - before)
        else:
            fate = "revival" if after else "death", 0
        groups.setdefault(fate, []).append(seat)
    return groups


def _summary(scene: KingScene, clash: Clashed) -> list[str]:
    plain, groups = scene.words.plain, alike(clash.changes)
    fought = "king-clash-fought" if groups else "king-clash-fought-for-nothing"
    return [
        plain(fought, name=scene.names[clash.opener], other=scene.names[clash.answerer]),
        *(
            plain(f"king-net-{fate}", names=name_list(scene, seats), count=len(seats), amount=size)
            for (fate, size), seats in groups.items()
        ),
    ]


def _lays(scene: KingScene, clash: Clashed) -> list[str]:
    keys = "king-clash-opening", "king-clash-answer" if clash.answer else "king-clash-no-answer"
    words = scene.words
    return [
        words.plain(key, name=scene.names[seat], cards=pick_list(words, clash.lay_of(seat)))
        for key, seat in zip(keys, clash.sides, strict=True)
    ]


def _numbered(scene: KingScene, clash: Clashed) -> list[str]:
    return [f"{number}. {deed}" for number, deed in enumerate(_deeds(scene, clash), 1)]


def _deeds(scene: KingScene, clash: Clashed) -> Iterator[str]:
    """A sentence for each thing that happened, in the order of K13."""
    for seat in clash.sides:
        if fear := _fear(scene, seat, clash.enemy_of(seat), clash.scared_by(seat)):
            yield fear
    # A king who was forestalled (K34) is told of after the blow that killed him.
    for seat in sorted(clash.sides, key=lambda seat: _is_forestalled(clash, seat)):
        if count(clash.lay_of(seat), Card.ATTACK):
            yield _blow(scene, clash, seat)
    yield from _recovery(scene, clash)


def _fear(scene: KingScene, seat: Seat, victim: Seat, cards: int) -> str | None:
    name, other = scene.names[seat], scene.names[victim]
    return (
        scene.words.plain("king-clash-fear", name=name, other=other, count=cards) if cards else None
    )


def _is_forestalled(clash: Clashed, seat: Seat) -> bool:
    return clash.force_of(seat) > 0 and clash.wound_of(clash.enemy_of(seat)) is None


def _blow(scene: KingScene, clash: Clashed, seat: Seat) -> str:
    plain, enemy = scene.words.plain, clash.enemy_of(seat)
    name, other = scene.names[seat], scene.names[enemy]
    if _is_forestalled(clash, seat):
        return plain("king-clash-forestalled", name=name)
    lay, wound = clash.lay_of(seat), clash.wound_of(enemy)
    attacks = count(lay, Card.ATTACK)
    is_counter = seat == clash.answerer and count(clash.opening, Card.ATTACK) > 0
    strike = plain(
        "king-clash-strike",
        name=name,
        count=attacks,
        power=attack_power(lay),
        turn="counter" if is_counter and not _is_forestalled(clash, enemy) else "first",
    )
    if wound is None:
        return plain("king-clash-blocked", strike=strike, other=other, count=attacks)
    stopped, lost = attacks - unblocked(lay, clash.lay_of(enemy)), wound.before - wound.after
    harm = plain("king-clash-loses" if wound.after else "king-clash-dies", amount=lost)
    key = "king-clash-half-blocked" if stopped else "king-clash-hit"
    told = plain(key, strike=strike, other=other, count=stopped, harm=harm)
    fury = plain("king-clash-fury" if wound.after else "king-clash-fury-kills", amount=clash.fury)
    return f"{told} {fury}" if lost > clash.force_of(seat) else told


def _recovery(scene: KingScene, clash: Clashed) -> Iterator[str]:
    plain, names = scene.words.plain, scene.names
    gains = [change for change in clash.changes if change.after > change.before]
    for cause, seat, before, after in gains:
        if cause in ("vampirism", "armour", "heal"):
            yield plain(f"king-clash-{cause}", name=names[seat], amount=after - before)
    blessed = {change.seat for change in clash.changes if change.cause == "blessing"}
    short = [change for change in clash.changes if is_cut_short(scene, change)]
    is_full = not any(change.cause == "blessing" for change in short)
    for seat in clash.sides:
        if seat in blessed and (amount := pairs(clash.lay_of(seat), Card.BLESSING)):
            yield plain("king-clash-blessing", name=names[seat], amount=amount * is_full)
    if revived := [change.seat for change in gains if change.cause == "revival"]:
        yield plain("king-net-revival", names=name_list(scene, revived), count=len(revived))
    if short:
        seats = dict.fromkeys(change.seat for change in short)
        yield plain("king-clash-empty-bank", names=name_list(scene, seats), count=len(seats))


def is_cut_short(scene: KingScene, change: Change) -> bool:
    """A gain came to nothing because the bank was empty (K4)."""
    is_unhurt = change.before >= scene.view.board.starting_health(change.seat)
    return change.before == change.after and not (change.cause == "heal" and is_unhurt)


def _idle(scene: KingScene, clash: Clashed) -> Iterator[str]:
    words = scene.words
    for seat in clash.sides:
        idle, name = idle_cards(scene.view.board, clash, seat), scene.names[seat]
        for card, reason in idle:
            if reason in ("unpaired", "needless") or (card, reason) == (Card.VAMPIRISM, "blocked"):
                yield words.plain(f"king-idle-{card}-{reason}", name=name)
        # A blow's own sentence says what became of its Attacks and its God of War.
        late = [card for card, reason in idle if reason == "late"]
        if late := [card for card in late if card not in (Card.ATTACK, Card.GOD_OF_WAR)]:
            yield words.plain("king-idle-late", name=name, cards=card_list(words, late))
        if surplus := [card for card, reason in idle if reason == "surplus"]:
            yield words.plain("king-idle-surplus", name=name, cards=card_list(words, surplus))
