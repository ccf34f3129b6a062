### Exploding Kittens: the cards. Each has one name, its rule in a sentence or two, and what is at
### stake while it waits for a Nope. $who is "you" on the screen of the player whom that is about.

kittens-who = { $who ->
        [you] You
       *[other] { $name }
    }

kittens-card-kitten = Exploding Kitten
kittens-about-kitten = 💣 Your <b>Exploding Kitten</b> goes off if the Streaking Kitten leaves you, or on whoever takes it from you.

kittens-card-defuse = Defuse
kittens-about-defuse = 🧯 <b>Defuse</b> saves you by itself, and you secretly put the kitten back in the deck.

kittens-card-nope = Nope
kittens-about-nope = 🚫 <b>Nope</b>: cancel a card that has just been played, even out of turn.

kittens-card-attack = Attack
kittens-about-attack = ⚔️ <b>Attack</b>: skip your draw, and the next player takes two turns.
kittens-stake-attack = { kittens-who } will take { kittens-turns } in a row.

kittens-card-skip = Skip
kittens-about-skip = 💨 <b>Skip</b>: end one turn without drawing.
kittens-stake-skip = { $left ->
        [0] The turn will end with no draw.
       *[other] That is one turn fewer to take.
    }

kittens-card-peek = Peek
kittens-about-peek = 👀 <b>Peek</b>: secretly look at the top three cards.
kittens-stake-peek = { kittens-who } will see { kittens-top-cards }.

kittens-card-shuffle = Shuffle
kittens-about-shuffle = 🔀 <b>Shuffle</b>: mix up the deck.
kittens-stake-shuffle = The deck will be shuffled.

kittens-card-favor = Favor
kittens-about-favor = 🥺 <b>Favor</b>: a rival gives you a card of their choice.
kittens-stake-favor = { kittens-who } will have to give a card.

kittens-card-beard = Beard Cat
kittens-card-melon = Melon Cat
kittens-card-potato = Potato Cat
kittens-card-taco = Taco Cat
kittens-card-rainbow = Rainbow Cat
kittens-about-cats = { $icon } <b>{ $cats }</b>: a pair of like cats steals a random card.
kittens-stake-pair = { kittens-who } will lose a random card.
kittens-stake-triple = { $who ->
        [you] You must give up that card if you have it.
       *[other] { $name } must give up that card if they have it.
    }
kittens-stake-five = { kittens-who } will take that card from the discards.

## The party deck

kittens-card-alter = Alter the Future
kittens-about-alter = 🔮 <b>Alter the Future</b>: look at the top three cards and reorder them.
kittens-stake-alter = { kittens-who } will reorder { kittens-top-cards }.

kittens-card-bottom = Draw from the Bottom
kittens-about-bottom = ⬇️ <b>Draw from the Bottom</b>: end a turn by drawing the bottom card instead.
kittens-stake-bottom = { kittens-who } will draw the bottom card.

kittens-card-feral = Feral Cat
kittens-about-feral = 🐾 A <b>Feral Cat</b> makes a pair with any cat, and a pair steals a card.

## Imploding

kittens-card-imploding = Imploding Kitten
kittens-about-imploding = 🕳️ The <b>Imploding Kitten</b> is harmless the first time: hide it face up. Whoever draws it again is out, Defuse or not.

kittens-card-reverse = Reverse
kittens-about-reverse = ↩️ <b>Reverse</b>: end one turn without drawing. Play then goes the other way.
kittens-stake-reverse = { $alive ->
        [2] One turn will end with no draw.
       *[other] One turn will end with no draw, and play will go the other way.
    }

kittens-card-targeted = Targeted Attack
kittens-about-targeted = 🎯 <b>Targeted Attack</b>: skip your draw, and a player of your choice takes two turns.
kittens-stake-targeted = { kittens-stake-attack }

## Zombie

kittens-card-zombie = Zombie Kitten
kittens-about-zombie = 🧟 A <b>Zombie Kitten</b> saves you by itself, and revives a dead player if there is one.

kittens-card-horde = Attack of the Dead
kittens-about-horde = ☠️ <b>Attack of the Dead</b>: skip your draw. The next player takes three turns for each dead one.
kittens-stake-horde = { kittens-stake-attack }

kittens-card-feed = Feed the Dead
kittens-about-feed = 🍖 <b>Feed the Dead</b>: name a dead player. Everyone alive but you gives them a card.
kittens-stake-feed = { kittens-who } will get cards from the living.

kittens-card-grave = Grave Robber
kittens-about-grave = ⚰️ <b>Grave Robber</b>: each dead player shuffles a card into the deck.
kittens-stake-grave = The dead will each shuffle a card into the deck.

kittens-card-clairvoyance = Clairvoyance
kittens-about-clairvoyance = 🧿 <b>Clairvoyance</b>: play it ahead of time to see where a rival hides the next kitten.
kittens-stake-clairvoyance = { kittens-who } will see where the next kitten is hidden.

kittens-card-clone = Clone
kittens-about-clone = 👯 <b>Clone</b> acts as the top card of the discards. It cannot copy a cat, a kitten or a Nope.

kittens-card-dig = Dig Deeper
kittens-about-dig = ⛏️ <b>Dig Deeper</b>: see the top card, then end a turn by drawing it or, unseen, the one below.
kittens-stake-dig = { kittens-who } will see the top card, and draw it or the second.

kittens-card-superskip = Super Skip
kittens-about-superskip = 🚀 <b>Super Skip</b>: end all your turns without drawing.
kittens-stake-superskip = { $left ->
        [0] The turn will end with no draw.
       *[other] All the turns will end with no draw.
    }

## Streaking

kittens-card-streaking = Streaking Kitten
kittens-about-streaking = 🏃 <b>Streaking Kitten</b>: while you hold it, one Exploding Kitten can stay in your hand, in secret and unexploded.

kittens-card-peek5 = Peek at Five
kittens-about-peek5 = 🔭 <b>Peek at Five</b>: secretly look at the top five cards.
kittens-stake-peek5 = { kittens-stake-peek }

kittens-card-alter5 = Alter Five
kittens-about-alter5 = 🪄 <b>Alter Five</b>: look at the top five cards and reorder them.
kittens-stake-alter5 = { kittens-stake-alter }

kittens-card-swap = Swap
kittens-about-swap = 🔃 <b>Swap</b>: the top and bottom cards of the deck change places, unseen.
kittens-stake-swap = The top and bottom cards will change places.

kittens-card-garbage = Garbage Collection
kittens-about-garbage = 🚮 <b>Garbage Collection</b>: everyone, you too, secretly shuffles a card into the deck.
kittens-stake-garbage = Everyone will shuffle a card into the deck.

kittens-card-bomb = Catomic Bomb
kittens-about-bomb = ☢️ <b>Catomic Bomb</b>: the deck's Exploding Kittens all go on top, and you end one turn without drawing.
kittens-stake-bomb = The Exploding Kittens will go on top of the deck, and the turn will end with no draw.

kittens-card-mark = Mark
kittens-about-mark = 📌 <b>Mark</b>: everyone sees a random card of a rival's for as long as they hold it.
kittens-stake-mark = { kittens-who } will show everyone a random card.

kittens-card-curse = Curse
kittens-about-curse = 🙈 <b>Curse</b>: a rival cannot see their cards until they draw a new one.
kittens-stake-curse = { $who ->
        [you] You will no longer see your cards.
       *[other] { $name } will no longer see their cards.
    }
kittens-about-being-cursed = 🙈 <b>The curse</b> ends when you draw. Until then you cannot Nope, and can play only at random. A card that cannot be played is lost. You still defuse a kitten, but may lose other cards doing it.
