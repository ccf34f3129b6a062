## Moments

king-moment-blow = 💥 <b>{ $names }</b> takes <b>{ $damage } ❤️</b> in one go! { $joke }
king-moment-death = 💀 <b>{ $names }</b> { $count ->
        [1] falls
       *[other] fall
    } in battle. { $joke }
king-moment-rockfall = 🪨 <b>{ $names }</b> { $count ->
        [1] is
       *[other] are
    } buried under the rocks. { $joke }
king-moment-revival = 🌅 Back in the fight: <b>{ $names }</b>! { $joke }
king-moment-advice = A hero can be revived: lay three Heals, or Blessing with a Heal, in a clash.

## The recap

king-recap-title = ⛰ <b>How it went</b> · { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }, { $clashes } { $clashes ->
        [one] clash
       *[other] clashes
    }
king-recap-forgetful = 🤦 { $name } died holding a Defence that would have saved them.
king-recap-turn = 🔀 The game turned in round { $round }:
king-recap-rocks = 🪨 The rocks decided it. Best player: the mountain.
king-recap-narrow = 😮‍💨 Only { $name } survived, on a single ❤️.
king-recap-hands = <b>Left in the hands</b>
king-recap-hand = { $icon } { $name }: { $cards }
king-recap-swaps = <b>The last { $count ->
        [1] trade
       *[other] trades
    }</b>
king-recap-swap = 🔄 { $name } gave { $given }, and { $other } gave back { $taken }.

## Achievements

king-achievement-reviver = 🌅 Rise and Shine
king-achievement-reviver-about = Bring heroes back to life twice in one game.
king-achievement-smasher = 💥 Heavy Paw
king-achievement-smasher-about = Take 3 ❤️ or more from an enemy in one clash, not counting fury.
king-achievement-wall = 🛡 Talk to the Shield
king-achievement-wall-about = Block five blows in one game.
king-achievement-counter = 🪃 You Started It
king-achievement-counter-about = End the game with a winning counter-blow.
king-achievement-last-hero = 🗡 Fine, I'll Do It Myself
king-achievement-last-hero-about = Be the last of three or more heroes, and finish off the king.

## In a message of several lines below, each line is an alternative.

king-joke-opening =
    And on the wrong side of the cave.
    The sign did say “Do not disturb”.
    He invited no guests, least of all with swords.
    Three hundred years of sleep, ruined.
    No coffee yet, so expect no mercy.
    Heroes, wipe your feet.
    The crown is on. The mood is off.
    Someone was treasure-hunting too loudly.
    The cave tour is not going to plan.
    Office hours are right now.
    It's all uphill from here.
    Nobody brought hard hats.

king-joke-blow =
    The echo is still going.
    Plates rattled down in the valley.
    They heard that in the next kingdom.
    The armour wants a day off.
    A plaster won't cover that.
    The chronicler snapped his quill.
    The mountain is a little shorter now.
    So much for talking it over.
    Seismologists are baffled.
    It is raining bats.

king-joke-death =
    The king rubs his paws.
    It will be a short ballad.
    The heroic deed is postponed.
    It was a good plan. Most of it.
    The insurance doesn't cover this.
    Mother did suggest accountancy.
    The king cuts a notch in his throne.
    The party is getting exclusive.
    A chance to lie down at last.
    The brochure never mentioned this.
    Sword for sale, barely used.
    And nobody saved the game.
    “Next!” says the king.
    The bards are looking for a rhyme.
    It's not a defeat, it's a rest stop.
    The mountain's helmet collection grows.
    Heroism is bad for your health.
    Last words: “What can he do?”
    The prophecy must have meant someone else.
    A tactical retreat to the afterlife.
    The horoscope did say to stay at home.
    The return ticket can be refunded.
    The party has a vacancy.
    The king has no plans to apologise.
    So the shield goes the other way round.
    More rations for the rest.
    That was a diversion. Probably.
    It always worked in training.
    The king didn't even put down his sandwich.
    The advance for this quest must be repaid.

king-joke-rockfall =
    There was a sign about that.
    The mountain does not negotiate.
    Rock beats scissors, and heroes.
    A hard hat would have helped.
    At least the monument is ready.
    Geology shows no mercy.
    That is rock bottom.
    That ceiling needed fixing for years.
    A rocky end.
    Between a rock and another rock.
    The forecast said light showers.
    The landlord has been informed.
    Now that is hard rock.
    The umbrella did not help.
    You were asked not to shout in the mountains.
    Archaeologists will be thrilled.
    Never take a ceiling for granite.
    A crushing defeat.

king-joke-revival =
    The king is not amused.
    It was only a flesh wound.
    The holiday in the afterlife is over.
    The king demands a recount.
    The wake is off, but keep the sandwiches.
    That's enough lying about.
    There was no signal on the other side.
    You can tear up the will.
    The king sands a notch off his throne.
    Time for the sequel!
    Cats do this all the time.
    The bards must rewrite the ending.

king-joke-won-king =
    Back to bed.
    The “Do not disturb” sign goes up again.
    The next tour is in three hundred years.
    The sword collection has grown again.
    Thank you for visiting. Mind the step.
    The crown didn't even slip.
    The treasure stays with its owner.
    The moral: let sleeping kings lie.
    The complaints book is under a rock.
    King of the hill is a full-time job.
    The king gives his guests one star.
    The cave is quiet and cosy again.

king-joke-won-hero =
    Mountain to let.
    Now for the dangerous part: sharing the treasure.
    The bards are already exaggerating.
    The throne turns out to be uncomfortable.
    Pawn the crown. Cream for everyone!
    Now, how do we get down?
    That will look good on a CV.
    So much for the monarchy.
    The princess is in another mountain, though.
    The grandchildren will hear this two hundred times.
    The cave will reopen as a coffee shop.
    The echo asks you to keep it down.
