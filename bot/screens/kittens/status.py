"""The lines about the present that the group's table and the hands share."""

from typing import Literal

from bot.screens.kittens.layout import Line, Need
from bot.screens.kittens.naming import (
    KittensScene,
    about,
    card_label,
    card_name,
    name_or_you,
    names_of,
    percent,
    play_line,
    some_of,
)
from bot.text.amounts import duration
from bot.text.words import Html, Words, join, lines
from engine.game import Seat
from engine.kittens.cards import ACTIONS, KITTENS, Card
from engine.kittens.recipe import Nopers
from engine.kittens.state import KittensView, Phase, Play

MOST_MARKS_NAMED = 3


def top_layer(view: KittensView, play: Play) -> Seat:
    """Who laid the card that the open window is about."""
    return view.nopers[-1] if view.nopers else play.seat


def asked(view: KittensView) -> list[Seat]:
    """Whom the open window is for. They stay so after a pass, which then changes no screen."""
    if view.phase is not Phase.WINDOW or not view.play:
        return []
    if view.recipe.nopers is Nopers.CONCERNED:
        return view.concerned
    barred = top_layer(view, view.play), *view.cursed
    return [seat for seat in view.order if view.hand_sizes[seat] and seat not in barred]


def has_question(view: KittensView) -> bool:
    return bool(view.moves) or view.seat in asked(view)


def living(view: KittensView) -> list[Seat]:
    return [seat for seat in view.order if seat not in view.out]


def holders(view: KittensView) -> list[Seat]:
    """All who can have cards, the dead included, in the order of play."""
    return [seat for seat in view.order if seat not in view.out or seat in view.dead]


def fate(view: KittensView, seat: Seat) -> Literal["exploded", "imploded", "left"]:
    """Of a player who is out."""
    if seat == view.imploded:
        return "imploded"
    return "exploded" if seat in view.exploded else "left"


def may_kitten_be_held(view: KittensView) -> bool:
    """By what everyone can see."""
    return Card.STREAKING in view.recipe.cards and Card.STREAKING not in view.discard


def next_to_draw(view: KittensView) -> list[Seat]:
    """While a kitten is being hidden: who gets the top two cards if everyone only draws."""
    seats = living(view)
    start = seats.index(view.current)
    turns_left = view.owed if view.was_kitten_held else view.owed - 1
    return ([view.current] * turns_left + (seats * 3)[start + 1 :])[:2]


def players(scene: KittensScene) -> list[Line]:
    """Everyone's number of cards in the order of play, and what else is known of them."""
    view, words = scene.view, scene.words

    def entry(seat: Seat) -> Html:
        key = "kittens-seat-current" if seat == view.current else "kittens-seat"
        return words(key, name=name_or_you(scene, seat), cards=view.hand_sizes[seat])

    def line(key: str, names: Html, need: Need) -> Line:
        return Line(words(key, names=names) if names else None, need)

    gone = [seat for seat in view.out if seat not in view.dead]
    cursed = [seat for seat in view.cursed if seat != view.seat]
    slow = [seat for seat in living(view) if seat in scene.slow_seats]
    return [
        line("kittens-players", join("\u00a0→ ", map(entry, living(view))), Need.PLAYERS),
        line("kittens-players-dead", join(", ", map(entry, view.dead)), Need.PLAYERS),
        line("kittens-players-cursed", names_of(scene, cursed), Need.PLAYERS),
        Line(marked_line(scene), Need.MARKS),
        line("kittens-players-out", names_of(scene, gone), Need.OLD_NEWS),
        line("kittens-players-slow", names_of(scene, slow), Need.OLD_NEWS),
    ]


def marked_line(scene: KittensScene) -> Html | None:
    """Of a hoard of marked cards only the most valuable are named."""
    view, words = scene.view, scene.words
    hands = [
        words(
            "kittens-marked-hand",
            name=name_or_you(scene, seat),
            cards=some_of(words, cards[:MOST_MARKS_NAMED], cards),
        )
        for seat in view.order
        if (cards := view.marked.get(seat))
    ]
    return words("kittens-marked", hands=join("; ", hands)) if hands else None


def deck_line(scene: KittensScene, *, tells_risk: bool) -> Html:
    view, words = scene.view, scene.words
    key = "kittens-deck-and-hands" if may_kitten_be_held(view) else "kittens-deck"
    deck = words(key, cards=view.deck_size, kittens=view.kittens)
    side = "top" if view.is_imploding_on_top else view.imploding
    tells_risk = tells_risk and not view.hiding and side != "top"
    return lines(
        join(" ", [deck, words("kittens-risk", risk=percent(view.risk())) if tells_risk else None]),
        words("kittens-one-is-held") if view.is_kitten_held else None,
        words("kittens-imploding", side=side) if side else None,
    )


def shown_line(scene: KittensScene) -> Html | None:
    """For the table: the Exploding Kittens that a Catomic Bomb has shown to everyone."""
    places = [at + 1 for at, card in sorted(scene.view.known.items()) if card is Card.KITTEN]
    if not places:
        return None
    key = "kittens-shown-on-top" if places[-1] == len(places) else "kittens-shown"
    return scene.words(key, places=", ".join(map(str, places)), count=len(places))


def seers_line(scene: KittensScene) -> Html | None:
    """Who will see where the next kitten is hidden."""
    view = scene.view
    seers = [seat for seat in view.clairvoyants if not view.hiding or seat not in view.deciders]
    return scene.words("kittens-seers", names=names_of(scene, seers)) if seers else None


def known_line(scene: KittensScene) -> Html | None:
    """E12. Kittens that lie together are named once, since a Catomic Bomb may show ten."""
    words = scene.words

    def name(card: Card) -> str:
        return card_label(words, card) if card in KITTENS else card_name(words, card)

    runs: list[tuple[int, int, Card]] = []
    for position, card in sorted(scene.view.known.items()):
        if card is Card.KITTEN and runs and runs[-1][1:] == (position, card):
            runs[-1] = runs[-1][0], position + 1, card
        else:
            runs.append((position + 1, position + 1, card))
    cards = [
        f"{first if first == last else f'{first}–{last}'}.\N{NO-BREAK SPACE}{name(card)}"
        for first, last, card in runs
    ]
    return words("kittens-known", cards=", ".join(cards)) if cards else None


def window(scene: KittensScene, play: Play, question: Html) -> list[Line]:
    """The play, what is at stake and its last Nope. The same for all, whatever they hold."""
    is_stopped = len(scene.view.nopers) % 2 == 1
    return [
        Line(play_line(scene, play, names_target=is_stopped)),
        Line(last_nope_line(scene)),
        Line(None if is_stopped else _stake(scene, play)),
        Line(question),
    ]


def last_nope_line(scene: KittensScene) -> Html | None:
    if not (nopers := scene.view.nopers):
        return None
    outcome = "stopped" if len(nopers) % 2 else "restored"
    return about(scene, "kittens-window-nope", nopers[-1], outcome=outcome)


def time_left(words: Words, seconds: int) -> Html:
    return words("kittens-window-time", time=duration(words, seconds))


def _stake(scene: KittensScene, play: Play) -> Html:
    """What the play would do: to its target or, without one, for its player."""
    view = scene.view
    return about(
        scene,
        f"kittens-stake-{play.effect}",
        play.seat if play.target is None else play.target,
        owed=view.attack_size(),
        left=view.owed - 1,
        top=min(ACTIONS[play.effect].reach, view.deck_size),
        alive=len(living(view)),
    )


def choice_line(scene: KittensScene) -> Html:
    """Who is choosing what, outside a turn or a window, and for whom."""
    view = scene.view
    return about(
        scene,
        f"kittens-now-{view.phase}",
        receiver(view, view.play) if view.play else view.current,
        names=join(", ", map(scene.called_name, view.deciders)),
        count=len(view.deciders),
        kitten=hidden_kitten(view),
    )


def hidden_kitten(view: KittensView) -> str:
    """Which wording fits the kitten that is being hidden."""
    if Card.IMPLODING in view.hiding:
        return "imploding"
    return "first" if len(view.hiding) > 1 else "only"


def receiver(view: KittensView, play: Play) -> Seat:
    """Who gets the cards that are being given."""
    return play.target if view.phase is Phase.FEED and play.target is not None else play.seat
