"""The result of a game, and its recap."""

from bot.screens.result import Reckoning, result_screen
from bot.screens.screen import Screen
from bot.store.records import Transaction
from bot.tables.closing import close, what_counts
from bot.tables.people import Person, load_home, load_people
from bot.tables.refusal import Refusal
from bot.tables.scenes import public_scene
from bot.tables.stats.counting import award, count_guesses, count_result, true_winners
from bot.tables.stats.evening import count_evening
from bot.tables.stats.game_count import count_game
from bot.tables.table import Table
from bot.text.words import Words
from engine.game import Outcome


async def finish(tx: Transaction, table: Table, outcome: Outcome) -> None:
    """In the same commit as the last move, so a result counts exactly once."""
    match, is_replayable = table.dealt, table.history() is not None
    reckoning = await _reckon(tx, table, outcome, is_replayable=is_replayable)

    def draw(words: Words) -> Screen:
        scene = public_scene(table, words)
        return result_screen(
            table.screens.result(scene, outcome),
            table.screens.highlight(scene, match.setup, match.played()) if is_replayable else None,
            reckoning or what_counts(table, words),
            words,
            table_id=table.id,
            game=table.game,
            has_recap=table.screens.has_recap and is_replayable,
            bot=table.bot,
            is_private=not table.group,
            is_by_link=table.is_by_link,
            offers_livelier=bool(table.screens.livelier_options) and not match.setup.options,
        )

    table.announce(draw)
    await _use_up_guide(tx, table)
    await count_game(tx)
    await close(tx, table, "result")


async def show_recap(tx: Transaction, table: Table) -> None:
    if table.ending != "result" or not table.screens.has_recap:
        raise Refusal("refusal-old-button")
    if table.is_recapped:
        raise Refusal("refusal-recapped")
    if table.history() is None:
        raise Refusal("refusal-no-recap")
    for player in table.players:  # Languages may have been switched since the game.
        if player.is_person:
            player.language = (await tx.load_or_new(Person, player.id)).language
    if table.group:
        table.preferences.language = (await load_home(tx, table.home)).preferences.language
    elif table.is_solo:
        table.preferences.language = table.words(table.players[0]).language
    table.rename_nameless()
    setup, moves = table.dealt.setup, table.dealt.played()
    table.announce(
        lambda words: table.screens.recap(public_scene(table, words), setup, moves), is_silent=True
    )
    table.is_recapped = True
    table.publish(tx)


async def _reckon(
    tx: Transaction, table: Table, outcome: Outcome, *, is_replayable: bool
) -> Reckoning | None:
    """Count the game everywhere, unless that was done at a removal."""
    if table.scoring.has_removal:
        return None
    match, winners = table.dealt, true_winners(table, outcome)
    earned = table.definition.earned(match.setup, match.played()) if is_replayable else {}
    bets = table.betting.bets
    right = {id: bet.name for id, bet in bets.items() if table.players[bet.seat] in winners}
    await count_guesses(tx, table, right)
    named = (table.players[seat] for seat in outcome.winners)
    return Reckoning(
        absent_winners=[player.name for player in named if player not in winners],
        ratings=await count_result(tx, table, outcome),
        evening=await count_evening(tx, table, winners),
        awards=await award(tx, table, earned),
        right_bets=list(right.values()),
        wrong_bets=[bet.name for id, bet in bets.items() if id not in right],
    )


async def _use_up_guide(tx: Transaction, table: Table) -> None:
    """The first game alone that is played to its end is the last with the gentlest rivals."""
    if table.is_solo:
        for person in await load_people(tx, (each.id for each in table.players if each.is_present)):
            if table.game not in person.guided_games:
                person.guided_games.append(table.game)
                tx.save(person)
