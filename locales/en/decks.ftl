## Decks of one's own, in any game that has them

lobby-own-deck = Our own deck
lobby-named-deck = Deck “{ $name }”
deck-numbered = Ours { $number }
deck-saved = Deck “{ $name }” is saved. Find it under Options: “Our own deck”, then “Decks, code”.
deck-deleted = Deck “{ $name }” is deleted. To bring it back: <code>/newgame { $wish }</code>
deck-replaced = The earlier deck “{ $name }” has given its name to the new one. To bring it back: <code>/newgame { $wish }</code>

refusal-deck-code = I can’t read this deck code: it seems mistyped or cut short. Copy all of it; it starts with K1.
refusal-unknown-deck = There is no such option. Give a deck’s code, or choose from these: { $options }.
refusal-two-decks = A code is a whole deck, so no other deck goes with it. Keep just one.
refusal-deck-lacks = The deck is short of cards: { $players } players need { $cards } more. Press “Add”, under the table or in “Our own deck”.
refusal-deck-too-large = A deck holds at most { $most } cards besides Exploding Kittens and Defuses. Take some others out first.
refusal-deck-streaking-zombie = The Streaking Kitten doesn’t play with Zombie Kittens. Take one of them out first.
refusal-deck-name = Put a name of at most { $most } characters after the command: /savedeck{ $at } Friday
refusal-no-deck = There is nothing to save yet. Send /newgame{ $at } and make a deck under Options.
refusal-shelf-full = There is room for { $most } decks only. Delete one under “Decks, code”.
