"""A table's own deck, and the decks that a chat has saved.

A group's decks are in its record. A person's are in that of their private chat, for their games
alone and by link.
"""

from itertools import count

from bot.screens.decks import MOST_SAVED, DeckEditor, Desk, OwnDeck
from bot.screens.fit import GROUP, PRIVATE
from bot.store.records import Transaction
from bot.tables.lobby import seats
from bot.tables.outbox import Place
from bot.tables.people import Chat
from bot.tables.refusal import Refusal
from bot.tables.table import Table
from bot.text.words import Words


def desk_of(table: Table, place: Place) -> Desk:
    return Desk(
        table_id=table.id,
        players=max(len(table.players), table.rules.min_players),
        options=table.active_options,
        deck=table.deck,
        unsaved=table.lobby.unsaved_deck,
        shelf=table.lobby.shelves.get(place.chat_id, ()),
        now=table.active_at,
        space=GROUP if table.group else PRIVATE,
        at=f"@{table.bot}" if table.group else "",
    )


async def choose_deck(
    tx: Transaction, table: Table, editor: DeckEditor, deck: OwnDeck | None
) -> None:
    """None is the classic deck."""
    kept = [option for option in table.options if option not in editor.deck_options]
    await seats.choose_options(tx, table, kept, deck)


def shelf_of(chat: Chat, game: str) -> list[OwnDeck]:
    return chat.decks.get(game, [])


def saved_as(chat: Chat, game: str, code: str) -> OwnDeck:
    """With its name, if this chat has given it one."""
    return next((deck for deck in shelf_of(chat, game) if deck.code == code), OwnDeck(code=code))


def free_name(chat: Chat, game: str, words: Words) -> str:
    names = (words.plain("deck-numbered", number=number) for number in count(1))
    return next(name for name in names if all(name != deck.name for deck in shelf_of(chat, game)))


def save(tx: Transaction, chat: Chat, game: str, deck: OwnDeck) -> OwnDeck | None:
    """Saving a deck again renames it. Returns the other deck that had this name, which is gone."""
    others = [each for each in shelf_of(chat, game) if each.code != deck.code]
    replaced = next((each for each in others if each.name.casefold() == deck.name.casefold()), None)
    kept = [each for each in others if each is not replaced]
    if len(kept) >= MOST_SAVED:
        raise Refusal("refusal-shelf-full", most=MOST_SAVED)
    chat.decks[game] = [*kept, deck]
    tx.save(chat)
    return replaced


def delete(tx: Transaction, chat: Chat, game: str, deck: OwnDeck) -> None:
    if deck not in shelf_of(chat, game):
        raise Refusal("refusal-already-done")
    chat.decks[game].remove(deck)
    tx.save(chat)
