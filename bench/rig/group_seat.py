"""What someone who plays in the group has before them: the table, and their hand if it is open."""

import math
from dataclasses import dataclass

from bench.rig.buttons import data_of, game_buttons, plain_ways_to, ticket_shown
from bench.rig.stored_game import StoredGame
from bot.playground.telegram import Group, Message, Person
from bot.screens.actions import Action
from engine.game import Move, Prompt


@dataclass
class GroupSeat:
    group: Group
    person: Person
    table_changed_at: float = 0
    hand_came_at: float = 0

    @property
    def hand(self) -> Message | None:
        own = reversed(self.group.ephemeral.of(self.person))
        return next((message for message in own if message.buttons), None)

    @property
    def table(self) -> Message | None:
        return self.group.find(where=lambda message: data_of(message, Action.CARDS))

    async def cue(self, game: StoredGame, prompt: Prompt, move: Move) -> Message:
        """An open hand that will do for the move, or else the table, once it calls them."""

        def found() -> Message | None:
            hand = self.hand
            if hand and ticket_shown(hand, game.table_id) >= prompt.ticket:
                return hand
            if not (prompt.ticket.step or self._is_called(game, prompt)):
                return None
            if hand is None:
                return self.table
            return hand if _still_serves(hand, game, prompt, move) else None

        return await self.group.changed.until(found, math.inf)

    def _is_called(self, game: StoredGame, prompt: Prompt) -> bool:
        if (table := self.table) and game_buttons(table, game.table_id):
            return ticket_shown(table, game.table_id).decision >= prompt.ticket.decision
        # The king's table has no button that tells which decision it shows.
        return self.table_changed_at > game.moved_at


def _still_serves(hand: Message, game: StoredGame, prompt: Prompt, move: Move) -> bool:
    """Buttons last the turn, but whoever has learnt a secret waits to read it."""
    _, news = game.seen_by(prompt.seat)
    has_secret = not prompt.ticket.step and bool(news) and news[-1].audience is not None
    return not has_secret and any(
        way.ticket.decision == prompt.ticket.decision
        or game.rules.accepts(game.state, prompt, way.ticket, move)
        for way in plain_ways_to(move, game_buttons(hand, game.table_id))
    )
