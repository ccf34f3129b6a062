"""The public lines that the group's table and the private hands share."""

from bot.screens.kittens.naming import KittensScene, about, percent, play_line
from bot.screens.words import Html, join, lines
from engine.game import Seat
from engine.kittens.state import KittensView, Phase, Play


def top_layer(view: KittensView) -> Seat:
    """Who laid the card that the open window is about."""
    return view.nopers[-1] if view.nopers else view.current


def headline(scene: KittensScene) -> Html | None:
    """What holds up the turn, if anything does."""
    view, play = scene.view, scene.view.play
    if play and view.phase is Phase.WINDOW:
        nope = about(scene, "kittens-news-nope", top_layer(view), count=len(view.nopers))
        return lines(play_line(scene, play), nope if view.nopers else None)
    if play and play.target is not None:
        return about(scene, "kittens-now-give", play.target)
    if view.phase is Phase.ALTER:
        return about(scene, "kittens-now-alter", view.current)
    if view.phase is Phase.HIDE:
        return about(scene, "kittens-now-hide", view.current)
    return None


def turn_line(scene: KittensScene) -> Html:
    """E7."""
    view = scene.view
    key = "kittens-turn-drawn" if view.phase is Phase.HIDE else "kittens-turn"
    return about(scene, key, view.current, owed=view.owed)


def window_question(scene: KittensScene, play: Play) -> Html:
    """What is at stake. The same for all who may answer, whatever they hold (E19)."""
    view, words = scene.view, scene.words
    owed = 2 + (view.owed if view.is_attacked else 0)
    is_stopped = len(view.nopers) % 2 == 1
    return lines(
        None if is_stopped else words(f"kittens-stake-{play.effect}", owed=owed),
        words(
            "kittens-window-restore" if is_stopped else "kittens-window-stop",
            time=_duration(scene),
        ),
    )


def deck_line(scene: KittensScene) -> Html:
    view = scene.view
    return scene.words("kittens-deck", cards=view.deck_size, kittens=view.kittens)


def risk_line(scene: KittensScene) -> Html | None:
    if scene.view.phase is Phase.HIDE:
        return None
    return scene.words("kittens-risk", risk=percent(scene.view.risk()))


def roster(scene: KittensScene) -> Html:
    """A line for each player, in the order of play."""
    view, words = scene.view, scene.words

    def row(seat: Seat) -> Html:
        if seat in view.out:
            key = "kittens-seat-exploded" if seat in view.exploded else "kittens-seat-left"
        else:
            key = "kittens-seat-current" if seat == view.current else "kittens-seat"
        return words(key, name=scene.names[seat], cards=view.hand_sizes[seat])

    return lines(*map(row, view.order))


def rivals_line(scene: KittensScene) -> Html:
    """The others' hand sizes, starting with whoever plays after the viewer."""
    view = scene.view
    start = 0 if view.seat is None else view.order.index(view.seat)
    sizes = [
        f"{scene.names[seat]}\N{NO-BREAK SPACE}({view.hand_sizes[seat]})"
        for seat in view.order[start:] + view.order[:start]
        if seat != view.seat and seat not in view.out
    ]
    return scene.words("kittens-rivals", sizes=join(", ", sizes))


def _duration(scene: KittensScene) -> Html:
    seconds = max(scene.window_seconds, 1)
    if seconds >= 120:
        return scene.words("kittens-minutes", count=seconds // 60)
    return scene.words("kittens-seconds", count=seconds)
