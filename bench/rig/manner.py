"""How scripted people play: where, how fast, and what they choose."""

from dataclasses import dataclass
from random import Random

from bench.rig.stored_game import StoredGame
from bot.games import GAMES
from engine.game import Move, Prompt
from engine.kittens.moves import HIDE_AT_RANDOM, NOPE, PASS

_SECOND_STEPS = ("aim", "want")
_NO_MOVES = {"kittens": ("pass", "give", "hide", "order", *_SECOND_STEPS)}
"""Presses that come on top: in kittens a move is a card played or drawn."""


@dataclass(frozen=True)
class Manner:
    people: int = 4
    in_group: int = 0
    """How many of them never open the bot, and open their hand in the group on every turn."""
    style: str = "sensible"
    """The computer player whose choices they make."""
    pace: float = 0
    """The mean seconds between a table's moves, if its prompts come in time."""
    thinking: tuple[float, float] = (0.3, 1.0)
    """The least and most seconds from seeing a decision to pressing."""
    reaction: tuple[float, float] = (0.3, 1.0)
    """The same for a Nope window, for opening a hand, and for later presses of one decision."""
    answers_every_window: bool = True
    """Otherwise they pass only when the action concerns them."""
    mischief: float = 0
    """How often they Nope an action that does not concern them, which no computer would."""
    chatter: float = 0
    """The seconds between lines of talk."""
    wants_pictures: bool = True
    computers: int = 0
    rivals: str = "strong"
    """The level of the computers."""
    is_timed: bool = True
    """Whether their moves and waits go into the figures."""

    def choose(self, game: StoredGame, prompt: Prompt, rng: Random) -> Move | None:
        """None lets a chance go by without a press."""
        view, news = game.seen_by(prompt.seat)
        if rng.random() < self.mischief and NOPE in view.moves and not prompt.is_concerned:
            return NOPE
        move = GAMES[game.rules.key].computers[self.style](view, news, rng)
        if move.verb == "hide" and move.args[0] not in (0, 1, view.deck_size):
            return HIDE_AT_RANDOM  # Only these places take one press on every keyboard.
        is_indifferent = move == PASS and not (self.answers_every_window or prompt.is_concerned)
        return None if is_indifferent else move

    def pause(self, prompt: Prompt, move: Move, rng: Random) -> float:
        is_quick = prompt.is_window or prompt.ticket.step or move.verb in _SECOND_STEPS
        return rng.uniform(*(self.reaction if is_quick else self.thinking))


FRIENDS = Manner(
    people=6,
    thinking=(2.5, 6),
    reaction=(1, 2.5),
    answers_every_window=False,
    mischief=0.1,
    chatter=5,
)


def counts_as_move(game: StoredGame, prompt: Prompt, move: Move) -> bool:
    return prompt.ticket.step == 0 and move.verb not in _NO_MOVES.get(game.rules.key, ())


def dice_for(game: StoredGame, prompt: Prompt, seed: int) -> Random:
    """The same situation gets the same choice and pause, however its game is being played.

    With equal deals, two rows then play much the same games, and ten are enough to compare them.
    """
    if game.rules.key != "kittens":
        return Random(f"{seed}:{prompt.ticket}:{prompt.seat}")
    state = game.state
    return Random(f"{seed}:{state.turn}:{len(state.discard)}:{state.phase}:{prompt.seat}")
