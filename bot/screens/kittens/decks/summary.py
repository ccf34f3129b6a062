"""How the lobby tells a deck: what differs from the classic one, and what it lacks."""

from collections.abc import Sequence

from bot.screens.decks import Desk
from bot.screens.fit import packed
from bot.screens.kittens.decks.settings import HOUSE_RULES, classic_on, recipe_on, value_in
from bot.screens.kittens.naming import card_name
from bot.screens.screen import Screen
from bot.text.words import Html, Words, lines
from engine.kittens.cards import Card
from engine.kittens.decks.named import COMBOS, PARTY, WEEKLY, is_homemade
from engine.kittens.decks.weekly import week_at, weekly_deck
from engine.kittens.recipe import WORKED_OUT, Recipe

MORE_CARDS, SMALLER_HANDS = "more-cards", "smaller-hands"

_MOST_NAMED = (len(Card), 8, 5, 3, 2, 1)


def summaries(desk: Desk, words: Words) -> list[Html]:
    if desk.deck:
        return differences(desk, words)
    if WEEKLY in desk.options:
        guests = [card_name(words, card) for card in weekly_deck(week_at(desk.now)).guests]
        twist = words("kittens-weekly-twist", **weekly_words(desk, words))
        return [lines(twist, words("kittens-weekly-guests", cards=", ".join(guests))), twist]
    named = [option for option in desk.options if option not in (COMBOS, PARTY)]
    return [lines(*(words(f"kittens-option-{option}-about") for option in named))]


def weekly_words(desk: Desk, words: Words) -> dict[str, str]:
    deck = weekly_deck(week_at(desk.now))
    mascot = words.plain("kittens-weekly-mascot", mascot=deck.mascot)
    return {
        "name": words.plain(f"kittens-weekly-{deck.twist}", mascot=mascot),
        "twist": words.plain(f"kittens-weekly-{deck.twist}-twist"),
    }


def differences(desk: Desk, words: Words) -> list[Html]:
    """From the fullest telling to the shortest."""
    recipe, classic = recipe_on(desk), classic_on(desk)
    changed = [rule for rule in HOUSE_RULES if value_in(recipe, rule) != value_in(classic, rule)]
    rules = lines(*(rule_line(words, recipe, rule) for rule in changed))
    cards = changed_cards(desk)
    if not rules and not cards:
        return [words("kittens-deck-as-classic")]
    counts = recipe.counts(desk.players)
    added = [card_count(words, card, counts[card]) for card in cards if card in counts]
    gone = [card_name(words, card) for card in cards if card not in counts]
    tellings = [
        lines(
            rules,
            words("kittens-deck-other-cards", cards=_some(words, added, most)) if added else None,
            words("kittens-deck-without", cards=_some(words, gone, most)) if gone else None,
        )
        for most in _MOST_NAMED
    ]
    in_short = words("kittens-deck-changed-cards", count=len(cards)) if cards else None
    tellings.append(lines(rules, in_short))
    if is_homemade(recipe, desk.players, week_at(desk.now)):
        note = words("kittens-deck-no-achievements")
        tellings = [each for telling in tellings for each in (lines(telling, note), telling)]
    return [*tellings, words("kittens-deck-changes", count=len(cards) + len(changed))]


def changed_cards(desk: Desk) -> list[Card]:
    """Of those that would be dealt. The kittens that change the rules come first."""
    now, usual = (each.counts(desk.players) for each in (recipe_on(desk), classic_on(desk)))
    told = [card for card in Card if card not in WORKED_OUT or card is Card.ZOMBIE]
    return [card for card in told if now.get(card) != usual.get(card)]


def card_count(words: Words, card: Card, count: int) -> str:
    return words.plain("kittens-deck-count", card=card_name(words, card), count=count)


def rule_line(words: Words, recipe: Recipe, rule: str) -> Html:
    return words(f"kittens-rule-{rule}-is", value=value_in(recipe, rule))


def size_line(desk: Desk, words: Words) -> Html:
    recipe, players = recipe_on(desk), desk.players
    if lacking := recipe.cards_lacking(players):
        return words("kittens-deck-lacks", players=players, cards=lacking)
    size, kittens = recipe.deck_size(players), recipe.kittens(players)
    return words("kittens-deck-size", players=players, cards=size, kittens=kittens)


def shortage(desk: Desk, words: Words) -> Screen | None:
    recipe = recipe_on(desk)
    if not (lacking := recipe.cards_lacking(desk.players)):
        return None
    labels = {MORE_CARDS: words.plain("kittens-deck-add-cards", cards=lacking)}
    if smaller := recipe.with_smaller_hands(desk.players):
        labels[SMALLER_HANDS] = words.plain("kittens-deck-deal-fewer", hand=smaller.hand)
    fixes = [desk.button(label, "set", fix, 0, style="success") for fix, label in labels.items()]
    return Screen(text=size_line(desk, words), buttons=packed(fixes, desk.space))


def _some(words: Words, names: Sequence[str], most: int) -> str:
    listed, more = ", ".join(names[:most]), len(names) - most
    return words.plain("kittens-deck-and-more", names=listed, count=more) if more > 0 else listed
