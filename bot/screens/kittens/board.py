"""The public lines that the group's table and the private hands share."""

from bot.screens.amounts import duration
from bot.screens.kittens.naming import KittensScene, about, percent, play_line
from bot.screens.words import Html, join, lines
from engine.game import Seat
from engine.kittens.state import KittensView, Phase


def top_layer(view: KittensView) -> Seat:
    """Who laid the card that the open window is about."""
    return view.nopers[-1] if view.nopers else view.current


def pending_choice(scene: KittensScene) -> Html | None:
    """Who is choosing something in private, if anyone is."""
    view = scene.view
    if view.phase is Phase.GIVE and view.play and view.play.target is not None:
        return about(scene, "kittens-now-give", view.play.target)
    if view.phase is Phase.ALTER:
        return about(scene, "kittens-now-alter", view.current)
    if view.phase is Phase.HIDE:
        return about(scene, "kittens-now-hide", view.current)
    return None


def turn_line(scene: KittensScene) -> Html:
    """E7."""
    view = scene.view
    draw = scene.words("kittens-drawn" if view.phase is Phase.HIDE else "kittens-undrawn")
    return about(scene, "kittens-turn", view.current, owed=view.owed, draw=draw)


def window(scene: KittensScene, *, is_asked: bool) -> Html | None:
    """The play, its Nopes and the stake. The same for all who are asked, whatever they hold."""
    view, words = scene.view, scene.words
    if view.phase is not Phase.WINDOW or not view.play:
        return None
    nopes = [
        about(scene, "kittens-news-nope", seat, count=count)
        for count, seat in enumerate(view.nopers, 1)
    ]
    if not is_asked:
        question = words("kittens-window-wait")
    elif len(nopes) % 2:
        question = words("kittens-window-restore", time=duration(words, scene.window_seconds))
    else:
        target = view.current if view.play.target is None else view.play.target
        stake = about(scene, f"kittens-stake-{view.play.effect}", target, owed=view.attack_size())
        question = lines(
            stake, words("kittens-window-stop", time=duration(words, scene.window_seconds))
        )
    return lines(play_line(scene, view.play), *nopes, question)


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
