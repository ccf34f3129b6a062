"""The messages around the table: the start, deaths, revivals, great blows and the result."""

from collections.abc import Iterator, Sequence

from bot.screens.mountain_king import clashes
from bot.screens.mountain_king.naming import KingScene, name_list, quote
from bot.screens.mountain_king.news import rockfall
from bot.screens.mountain_king.pictures import poster
from bot.screens.mountain_king.standing import status
from bot.screens.screen import Screen
from bot.screens.variety import any_line
from bot.text.words import Html, lines, paragraphs
from engine.game import Outcome, Seat
from engine.mountain_king.achievements import is_great_blow
from engine.mountain_king.events import Clashed, KingEvent, RocksFell


def opening(scene: KingScene) -> Screen:
    board, words, names = scene.view.board, scene.words, scene.names
    sides = words(
        "king-opening",
        joke=any_line(words, "king-joke-opening", "", scene.game_number),
        king=names[board.king],
        heroes=name_list(scene, board.heroes),
        count=len(board.heroes),
    )
    return Screen(text=sides)


def moments(scene: KingScene, events: Sequence[KingEvent]) -> list[Screen]:
    """All of one move in one message."""
    blows = [event for event in events if isinstance(event, Clashed | RocksFell)]
    told = [line for event in blows for line in _moments(scene, event)]
    if not told:
        return []
    died = {change.seat for event in blows for change in event.changes if not change.after}
    dead = scene.view.board.dead
    advice = scene.words("king-moment-advice") if dead and died.issuperset(dead) else None
    revived = [seat for event in blows for seat in _revived(event) if seat not in dead]
    picture = poster(scene, "king/revival", "revival", revived[0]) if revived else None
    if not picture and died and isinstance(blows[-1], RocksFell):
        picture = poster(scene, "king/rockfall", "rockfall")
    return [
        Screen(text=paragraphs(lines(*told), advice), picture=picture, is_picture_optional=True)
    ]


def result(scene: KingScene, outcome: Outcome) -> Screen:
    words, king = scene.words, scene.view.board.king
    if not outcome.winners:
        return Screen(text=status(scene))
    side = "king" if king in outcome.winners else "hero"
    winners = name_list(scene, outcome.winners)
    sole = outcome.winners[0] if len(outcome.winners) == 1 else None
    return Screen(
        text=lines(
            status(scene),
            words("king-winners", names=winners, count=len(outcome.winners)),
            any_line(words, f"king-joke-won-{side}", "", scene.game_number),
            _last_blow(scene),
        ),
        picture=poster(scene, f"king/{side}", f"won-{side}", sole),
        is_picture_optional=True,
    )


def _moments(scene: KingScene, event: Clashed | RocksFell) -> Iterator[Html]:
    def tell(kind: str, seats: list[Seat], **values: int) -> Html:
        turn = 7 * scene.game_number + scene.view.board.round + seats[0]
        return scene.words(
            f"king-moment-{kind}",
            names=name_list(scene, seats),
            count=len(seats),
            joke=any_line(scene.words, f"king-joke-{kind}", "", turn),
            **values,
        )

    if isinstance(event, Clashed):
        for seat in event.sides:
            if is_great_blow(event, seat) and (wound := event.wound_of(event.enemy_of(seat))):
                yield tell("blow", [seat], damage=wound.before - wound.after)
    if died := [change.seat for change in event.changes if change.before and not change.after]:
        yield tell("death" if isinstance(event, Clashed) else "rockfall", died)
    if revived := _revived(event):
        yield tell("revival", revived)


def _revived(event: Clashed | RocksFell) -> list[Seat]:
    return [change.seat for change in event.changes if change.after and not change.before]


def _last_blow(scene: KingScene) -> Html | None:
    last = scene.news[-1] if scene.news else None
    if isinstance(last, Clashed):
        return quote(clashes.short_story(scene, last))
    return rockfall(scene, last) if isinstance(last, RocksFell) else None
