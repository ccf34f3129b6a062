### Exploding Kittens: the words inside pictures. A card has room for two lines of about 13 letters.

kittens-face-kitten = defuse it or explode
kittens-face-defuse = saves you from a blast
kittens-face-nope = cancel a card
kittens-face-attack = next player goes for you
kittens-face-skip = end a turn, no draw
kittens-face-peek = see the top three
kittens-face-alter = reorder the top three
kittens-face-shuffle = mix up the deck
kittens-face-bottom = instead of the top card
kittens-face-favor = beg a card off a rival
kittens-face-beard = a pair steals a card
kittens-face-melon = a pair steals a card
kittens-face-potato = a pair steals a card
kittens-face-taco = a pair steals a card
kittens-face-rainbow = a pair steals a card
kittens-face-feral = stands in for any cat
kittens-face-imploding = cannot be defused
kittens-face-reverse = turn play round, no draw
kittens-face-targeted = pick who goes for you
kittens-face-zombie = saves you, revives one
kittens-face-horde = 3 turns for each dead
kittens-face-feed = all give one of them a card
kittens-face-grave = dead hands feed the deck
kittens-face-clairvoyance = see where it is hidden
kittens-face-clone = copies the last discard
kittens-face-dig = top card or the second?
kittens-face-superskip = end all your turns

kittens-tag-drawn = new
kittens-tag-stolen = loot
kittens-picture-top = Top of the deck: № 1 is drawn first
kittens-picture-alter = The future is in your paws: № 1 is on top now
kittens-picture-hide = Phew! Now hide it
kittens-picture-exploded = The last thing you saw
kittens-picture-empty = No cards
kittens-picture-empty-note = People have won with less
