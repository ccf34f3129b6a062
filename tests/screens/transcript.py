"""Prints a random game as its players read it.

python -m tests.screens.transcript GAME PLAYERS [SEED] [LANGUAGE] [OPTION...]
"""

import sys
from dataclasses import replace

from bot.games import GAMES
from bot.screens.fit import GROUP, GROUP_HAND, PRIVATE
from bot.screens.game import Scene
from bot.text.words import Words
from engine.game import Setup, Ticket, latest_news, seen_by
from tests.engine.subjects import random_steps

NAMES = ["Оля", "Петя", "Маша", "Дима", "Женя", "Саша", "Ира", "Лёша", "Катя", "Миша"]


def scene_of(screens, state, history, seat, *, names=NAMES, language="ru", **details):
    game = screens.game
    prompts = game.prompts(state)
    own = game.prompt_for(state, seat)
    space = GROUP if seat is None else PRIVATE
    return Scene(
        view=game.view(state, seat),
        news=seen_by(latest_news(history, screens.news_kept), seat),
        names=names,
        words=Words(language),
        table_id="TableId123",
        ticket=own.ticket if own else Ticket(prompts[0].ticket.decision if prompts else 0),
        **{"window_seconds": 6, "space": space} | details,
    )


def show(title, screen):
    print(f"--- {title} (alert {screen.alert}, picture {bool(screen.picture)})\n{screen.text}")
    for row in screen.buttons:
        print(" ".join(f"[{button.label}]" for button in row))


def main(key, players, seed="0", language="ru", *options):
    screens, history = GAMES[key].screens, []
    setup = Setup(players=int(players), seed=int(seed), options=options)
    for mover, move, state, events in random_steps(screens.game, setup):
        history += events
        public, own = (
            scene_of(screens, state, history, seat, names=NAMES[: setup.players], language=language)
            for seat in (None, 0)
        )
        outcome = screens.game.outcome(state)
        if move is None:
            show("opening", screens.opening(public))
        else:
            print(f"\n===== {NAMES[mover]}: {move.code}")
        if outcome:
            show("result", screens.result(public, outcome))
        elif move:
            for moment in screens.moments(public, seen_by(events, None)):
                show("moment", moment)
        if events:
            show("group", screens.table(public))
        if screens.has_hands and (events or mover == 0):
            show(NAMES[0], screens.hand(own))
            show(f"{NAMES[0]} in the group", screens.hand(replace(own, space=GROUP_HAND)))


if __name__ == "__main__":
    main(*sys.argv[1:])
