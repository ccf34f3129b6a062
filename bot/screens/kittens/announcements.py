"""The messages that stay in the chat: the start, the rare moments and the result.

All of it is drawn from the public scene, so nothing here can betray a card.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.screens.art import Face, Group, Poster, Spread
from bot.screens.art.lettering import legible
from bot.screens.kittens import status
from bot.screens.kittens.naming import KittensScene, card_name, percent
from bot.screens.kittens.pictures import CLOTH
from bot.screens.screen import Picture, Screen
from bot.screens.variety import any_line
from bot.text.words import Html, join, lines, paragraphs
from engine.game import Outcome, Seat
from engine.kittens import GAME
from engine.kittens import events as ev
from engine.kittens.achievements import CLOSE_CALL, LONG_DUEL
from engine.kittens.cards import ACTIONS, Card, Purpose
from engine.kittens.events import KittensEvent
from engine.kittens.state import Phase

LONG_ATTACK = 6
MEDALS = ("🥇", "🥈", "🥉")
BLASTS = ("soot", "orbit", "button", "ghost", "cloud", "slippers", "cool", "box")
DEFUSINGS = ("kittens/defuse", "posters/pliers", "posters/soaked")
PODIUM_DRAWINGS = {"won": "posters/win", "imploded": "kittens/imploding", "left": "kittens/skip"}
PODIUM_CARDS = 4
_ATTACKS = (Card.ATTACK, Card.TARGETED, Card.HORDE, Card.CLONE)


class Moment(NamedTuple):
    text: Html
    poster: Poster


def opening(scene: KittensScene) -> Screen:
    view, words = scene.view, scene.words
    text = paragraphs(
        words("kittens-opening", defuse=card_name(words, view.defuse)),
        lines(*(words(f"kittens-opening-{kitten}") for kitten in view.recipe.expansions)),
    )
    expansion = view.recipe.expansions[-1].value if view.recipe.expansions else ""
    poster = Poster(
        drawing=f"kittens/{expansion}" if expansion else "posters/start",
        headline=words.plain("kittens-name"),
        note=words.plain("kittens-poster-opening", expansion=expansion),
    )
    return Screen(text=text, picture=poster.picture(GAME.key))


def moments(scene: KittensScene, events: Sequence[KittensEvent]) -> list[Screen]:
    """One message at most for a move, since each also makes the table be posted again."""
    found = [*_moments(scene, events)]
    if not found:
        return []
    text = paragraphs(*(moment.text for moment in found))
    return [Screen(text=text, picture=found[-1].poster.picture(GAME.key))]


def result(scene: KittensScene, outcome: Outcome) -> Screen:
    view, words, names = scene.view, scene.words, scene.names
    winner = outcome.winners[0]
    fall = next(e for e in reversed(scene.news) if isinstance(e, ev.Exploded | ev.Left))
    loser = names[fall.seat]
    if isinstance(fall, ev.Exploded):
        story = lines(
            words("kittens-result-blast", name=names[winner], loser=loser, how=fall.kitten),
            _blast_joke(scene, fall),
        )
    else:
        story = words("kittens-result-walkover", name=names[winner], loser=loser)
    places = [
        words(
            f"kittens-result-{status.fate(view, seat)}",
            place=_place(outcome.places[seat]),
            name=names[seat],
        )
        for seat in reversed(view.out)
    ]
    first = words(
        "kittens-result-winner", name=names[winner], count=outcome.feats[winner]["defuses"]
    )
    # A line for each of a large company would push the podium off the screen.
    rest = join(" · " if len(places) >= PODIUM_CARDS else "\n", places)
    return Screen(text=paragraphs(story, lines(first, rest)), picture=_podium(scene, outcome))


def _moments(scene: KittensScene, events: Sequence[KittensEvent]) -> Iterator[Moment]:
    view = scene.view
    kinds = {event.kind for event in events}
    for event in events:
        match event:
            case ev.Settled() if "left" not in kinds:
                yield from _settled(scene, event)
            case ev.Drew() if not kinds & {"defused", "flipped", "exploded"}:
                yield from _close_call(scene, event)
            case ev.SetOff():
                yield _set_off(scene, event, is_defused="defused" in kinds)
            case ev.Defused() if not kinds & {"revived", "set_off"}:
                if view.phase is not Phase.REVIVE:
                    yield _defuse(scene, event.seat)
            case ev.Bombed():
                yield _bomb(scene, event)
            case ev.Flipped():
                yield _moment(scene, "flip", "kittens/imploding", event.seat)
            case ev.Revived():
                yield _revival(scene, event)
            case ev.Exploded():
                yield _explosion(scene, event)
            case ev.Left() if _has_left_two(scene, event):
                poster = Poster(
                    drawing="posters/duel", headline=scene.words.plain("kittens-poster-final")
                )
                yield Moment(_final(scene), poster)


def _settled(scene: KittensScene, event: ev.Settled) -> Iterator[Moment]:
    """A duel is told once it is over, so that no message lands in an open window."""
    view, play = scene.view, event.play
    nope = next((e for e in reversed(scene.news) if isinstance(e, ev.Noped | ev.Played)), None)
    if isinstance(nope, ev.Noped) and nope.count >= LONG_DUEL:
        nth = view.discard.count(Card.NOPE) // LONG_DUEL - 1
        outcome = "stands" if event.happens else "cancelled"
        yield _moment(
            scene, "nopes", "kittens/nope", nope.seat, nth, count=nope.count, outcome=outcome
        )
    is_attack = event.happens and ACTIONS[play.effect].purpose is Purpose.ATTACK
    if is_attack and view.owed >= LONG_ATTACK:
        drawing = f"kittens/{play.effect}"
        nth = sum(view.discard.count(card) for card in _ATTACKS) - 1
        yield _moment(scene, "attack", drawing, view.current, nth, per_game=5, count=view.owed)


def _close_call(scene: KittensScene, event: ev.Drew) -> Iterator[Moment]:
    """By the risk that the table showed. Whoever was seen to look first has dared nothing."""
    view = scene.view
    # After a Catomic Bomb the table's risk went by what everyone had seen, not by the counts.
    is_open = Card.KITTEN in view.known.values() or view.is_kitten_held
    if event.from_bottom or is_open or _has_looked(scene.news):
        return
    # A face-up Imploding Kitten was seen not to be the card.
    risk = min(1, view.kittens / (view.deck_size + (view.imploding != "up")))
    if risk >= CLOSE_CALL:
        nth, drawing = view.deck_size - 1, "posters/close-call"
        yield _moment(scene, "close-call", drawing, event.seat, nth, per_game=3, risk=percent(risk))


def _has_looked(news: Sequence[KittensEvent]) -> bool:
    """Whether the last to draw had played a card in that turn that shows the top of the deck."""
    last_draw = max(index for index, event in enumerate(news) if isinstance(event, ev.Drew))
    for event in reversed(news[:last_draw]):
        if isinstance(event, ev.TurnBegan):
            break
        if isinstance(event, ev.Settled) and event.happens and ACTIONS[event.play.effect].reach:
            return True
    return False


def _defuse(scene: KittensScene, seat: Seat) -> Moment:
    view = scene.view
    nth, most = view.discard.count(view.defuse) - 1, view.counts()[view.defuse]
    turn = _turn(scene, nth, per_game=most)
    drawing = DEFUSINGS[turn % len(DEFUSINGS)]
    return _moment(scene, "defuse", drawing, seat, nth, per_game=most)


def _set_off(scene: KittensScene, event: ev.SetOff, *, is_defused: bool) -> Moment:
    """If it is not defused, the explosion follows with its own joke."""
    words, name = scene.words, scene.names[event.seat]
    giver = scene.names[event.seat if event.giver is None else event.giver]
    told = words("kittens-moment-set-off", name=name, giver=giver, cause=event.cause)
    if is_defused:
        turn = _turn(scene, scene.view.discard.count(scene.view.defuse), per_game=1)
        saved = words("kittens-moment-set-off-defused", name=name)
        told = lines(told, saved, _joke(scene, "set-off", turn))
    headline = words.plain("kittens-poster-set-off")
    return Moment(told, Poster(drawing="kittens/streaking", headline=headline, name=name))


def _bomb(scene: KittensScene, event: ev.Bombed) -> Moment:
    view = scene.view
    seat = next(e.play.seat for e in reversed(scene.news) if isinstance(e, ev.Settled))
    nth, most = view.discard.count(Card.BOMB) - 1, view.recipe.count(Card.BOMB)
    return _moment(scene, "bomb", "kittens/bomb", seat, nth, per_game=most, kittens=event.kittens)


def _revival(scene: KittensScene, event: ev.Revived) -> Moment:
    view, saver = scene.view, scene.names[event.by]
    nth, most = view.discard.count(Card.ZOMBIE) - 1, len(view.order)
    return _moment(scene, "revival", "kittens/zombie", event.seat, nth, per_game=most, saver=saver)


def _explosion(scene: KittensScene, event: ev.Exploded) -> Moment:
    view, words, name = scene.view, scene.words, scene.names[event.seat]
    living = status.living(view)
    is_implosion = event.kitten is Card.IMPLODING
    turn = _blast_turn(scene)
    text = lines(
        words("kittens-explosion", name=name, how=event.kitten),
        _blast_joke(scene, event),
        words("kittens-explosion-dead") if event.is_dead else None,
    )
    rest = _final(scene) if len(living) == 2 else words("kittens-explosion-left", count=len(living))
    poster = Poster(
        drawing="kittens/imploding" if is_implosion else _blast_drawing(turn),
        headline=words.plain("kittens-poster-explosion", how=event.kitten),
        name=name,
    )
    return Moment(paragraphs(text, rest), poster)


def _final(scene: KittensScene) -> Html:
    one, other = (scene.names[seat] for seat in status.living(scene.view))
    turn = _turn(scene, scene.view.discard.count(Card.ZOMBIE), per_game=3)
    return lines(scene.words("kittens-final", one=one, other=other), _joke(scene, "final", turn))


def _has_left_two(scene: KittensScene, event: ev.Left) -> bool:
    """A dead player's leaving changes nothing for the living."""
    view = scene.view
    return len(status.living(view)) == 2 and event.seat not in view.exploded


def _moment(
    scene: KittensScene,
    kind: str,
    drawing: str,
    seat: Seat,
    nth: int = 0,
    per_game: int = 1,
    **values: str | int,
) -> Moment:
    words, name = scene.words, scene.names[seat]
    text = lines(
        words(f"kittens-moment-{kind}", name=name, **values),
        _joke(scene, kind, _turn(scene, nth, per_game)),
    )
    headline = words.plain(f"kittens-poster-{kind}", **values)
    return Moment(text, Poster(drawing=drawing, headline=headline, name=name))


def _podium(scene: KittensScene, outcome: Outcome) -> Picture:
    view, words = scene.view, scene.words
    ranking = [*outcome.winners, *reversed(view.out)][:PODIUM_CARDS]
    faces = []
    for place, seat in enumerate(ranking, 1):
        fate = "won" if place == 1 else status.fate(view, seat)
        blast = _blast_drawing(_blast_turn(scene) + 2 - place)
        faces.append(
            Face(
                drawing=PODIUM_DRAWINGS.get(fate, blast),
                name=legible(scene.names[seat]) or words.plain("kittens-podium-place", place=place),
                text=words.plain("kittens-podium", fate=fate),
                tag=f"№ {place}",
                stands_out=place == 1,
            )
        )
    return Spread(groups=[Group(faces=faces)], cloth=CLOTH).picture(GAME.key)


def _blast_drawing(turn: int) -> str:
    return f"posters/blast-{BLASTS[turn % len(BLASTS)]}"


def _blast_joke(scene: KittensScene, event: ev.Exploded) -> Html:
    if event.kitten is Card.IMPLODING:
        return _joke(scene, "implosion", _turn(scene, 0, per_game=1))
    return _joke(scene, "explosion", _blast_turn(scene))


def _blast_turn(scene: KittensScene) -> int:
    """A revival takes one from the exploded and spends a Zombie Kitten, so the sum only grows."""
    view = scene.view
    nth = len(view.exploded) + view.discard.count(Card.ZOMBIE) - 1
    return _turn(scene, nth, per_game=len(view.order) * (1 + (view.defuse is Card.ZOMBIE)) - 1)


def _turn(scene: KittensScene, nth: int, per_game: int) -> int:
    """Jokes and drawings take turns, and a chat's next game goes on where its last one stopped."""
    return scene.game_number * per_game + nth


def _joke(scene: KittensScene, kind: str, turn: int) -> Html:
    return scene.words(
        "kittens-joke", joke=any_line(scene.words, f"kittens-jokes-{kind}", "", turn)
    )


def _place(place: int) -> str:
    return MEDALS[place - 1] if place <= len(MEDALS) else f"{place}."
