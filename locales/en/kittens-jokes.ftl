### Exploding Kittens: each line is one joke. None may guess a player's gender or hint at a card.

kittens-jokes-explosion =
    The kitten only wanted a cuddle.
    And it was purring so peacefully.
    The kitten regrets nothing.
    Wrong button, kitty.
    You were told that the belly is a trap.
    That wasn't purring. That was ticking.
    There is fur everywhere. So, no change there.
    It kept eye contact while nudging the grenade off the table.
    The advert said "affectionate and house-trained".
    The 3 a.m. zoomies got out of hand.
    The bottom of the bowl was visible. There were consequences.
    On the bright side, you can put the kettle on now.
    No kittens were harmed. We promised nothing about players.
    Exactly two strokes were allowed. That was the third.
    The neighbours ask you to explode more quietly.
    Your insurer regrets that kittens count as an act of God.
    The nine lives were the kitten's. Not yours.
    The plan was as solid as a cardboard box.
    Your gut said "draw". Your gut has been let go.
    Here, kitty, kitty, ki…
    The slippers survived. Mostly.
    Someone closed the bathroom door. This could not stand.
    The red dot has finally been caught.
    It meant no harm. It was just following the manual.
    For once, curiosity spared the cat.
    The kitten walked across the keyboard and typed the launch code.
    Breakfast was four minutes late.
    That was the loudest love bite in history.
    A minute's silence, please. The kitten screams throughout.
    But what a view from orbit!
    The owner said it doesn't bite. Technically true.
    For once the Christmas tree is still standing. Nothing else is.
    The kitten is washing itself as if it meant to do that.
    Your turn is important to us. Well, it was.
    The place needed redecorating anyway.
    The kitten chewed through a wire. Yes, the red one.
    You should not have started the vacuum cleaner.
    It only sneezed. Bless you, kitty.
    Review: "Fast delivery, very loud. Two stars."
    Eyebrows grow back. Probably.
    Probability theory sends its condolences.
    The kitten found the warmest spot. It was the reactor.
    A kitten is for life. In this case, about a second.
    Schrödinger opened the box. No further questions.
    It noticed the pill in the pâté.
    Someone said "vet" out loud.
    You are everywhere now. That's a kind of fame.
    Went out with a bang, as promised.
    Such tiny paws. Such a big button.
    The kitten brought you a present and is very proud.
    Forecast: scattered cards, clearing later.
    Cats take away stress. Also the roof.
    The cucumber was a mistake.
    You have been promoted to armchair expert.
    Bath time was a bad idea.
    Apart from the kitten, it was an excellent card.
    The sofa is fine. The kitten is saving it for later.
    Everything is under control. Just not yours.
    Not all heroes wear capes. Some wear soot.
    The kitten would like to go again.
    The kitten felt cramped in here. It's roomier now.
    The litter box was cleaned late. You had been warned.
    And that was only half strength: he'd just woken up.
    Someone bought the cheaper food. He noticed.
    The box did say “do not shake”.
    The souvenir photo came out rather bright.
    On the plus side, no more mosquitoes.
    He was moved off the pillow. Once.
    He was going to take those curtains down anyway.
    The kitten did a vanishing trick. Not on himself.

kittens-jokes-defuse =
    A box did it. A box always does.
    The red dot saves the world again.
    One scratch behind the ear and the countdown stopped.
    All it took was the rustle of a treat bag.
    It was the red wire. Or the blue. Eyes were shut.
    The kitten has changed its mind. For now.
    Wrapped in a blanket. Hissing, but not ticking.
    Terms agreed: two sausages and the windowsill.
    The timer read 00:01, as tradition demands.
    More grey hairs, but all still attached.
    The kitten got distracted by a fly.
    It fell asleep halfway through exploding.
    One squirt of water and the apocalypse is off.
    Those hands aren't shaking. It's the table.
    The explosion is postponed for family reasons.
    The kitten is looking for a new home. Nobody has been told.
    Turned it off and did not turn it on again.
    The catnip was split fifty-fifty.
    The kitten is offended and is taking names.
    Duct tape. It is always duct tape.
    A firm "no" worked on a cat. Scientists are baffled.
    Someone opened the door. It is standing there, thinking.
    Who's a good kitty? Who's not exploding today?
    Everyone else is trying hard to look pleased.
    The manual was read afterwards.
    A clean black coat was laid out. It had to lie down.
    This was only a drill. Nearly.
    The fuse fell into the water bowl.
    Someone put on a bird video.
    A bomb squad errs only once. Not today.
    The kitten accepted a higher position. On the wardrobe.
    No thanks, just browsing.
    The fridge opened, and it forgot what it came for.
    Free kitten to a good home. Urgently.
    Something smells singed, but never mind.
    It saw the carrier and made itself scarce.
    A boop on the nose aborts the launch.
    A whole life flashed by. It was mostly memes.
    The laptop is warm. The explosion can wait.
    Switched to loaf mode.
    It batted the explosion under the sofa.
    Bribed with tuna. All perfectly legal.
    A very innocent face is coming. Don't trust it.
    The kitten paused to lick its leg.
    A sunbeam came up. Priorities.
    Happy second birthday. Someone else gets the present.
    String! Look at the string!
    The neighbours may now start to worry.
    It has been set to silent.
    Let's never do that again. We will, though.
    The kitten couldn't find the button.
    It has agreed to explode somewhere else.
    The pin is back in. Probably the right way round.
    A lullaby was sung. Off key, but on time.
    Held by the scruff, it froze. Try rebooting.
    Grandma fed it until it couldn't be bothered.
    It knocked its own detonator off the table.
    The kitten is stuck in a bag. The world is saved.
    The obituary has been saved to drafts.
    Breathe out. So does the kitten, for now.
    Someone taped a square on the floor. It sat inside.
    Its batteries had been borrowed for the remote.
    It was asked to explode, so naturally it refused.
    The explosion request was returned: one stamp missing.
    With the cone on, it can't reach the button.
    It has spotted its own tail. This will take a while.
    It was put on the robot vacuum and has left.
    It started installing updates at just the right moment.
    All that came out was a hairball.
    One sniff of an orange did it.
    Phones away, everyone. Nothing to film.
    The kettle went off first, and the kitten got shy.

kittens-jokes-close-call =
    The guardian angel has asked for a holiday.
    Buy a lottery ticket. Actually no, that was all the luck.
    The kitten missed and is pretending it meant to.
    The mathematicians have stepped out for some air.
    It's called strategy. As of now.
    Close enough to ruffle the whiskers.
    Whoever is next has gone rather quiet.
    Pulse 140, face of stone.
    Do not try this at home.
    No guts, no catnip.
    The audience puts the popcorn away.
    The deck blinked first.
    Blind optimism wins again.
    You could hear the kitten breathing.
    No need to finish the farewell speech.
    Landed on all four paws.
    Somewhere, a little fuse is sad.
    A black cat crossed the road and apologised.
    Relax, it was all part of the plan.
    You can open your eyes now.
    The toast landed butter side up.
    The coin landed on its edge and winked.
    The kitten is in another castle.
    So the horoscope was right.
    One of the nine lives has fainted.
    The casinos have been notified.
    That thud was a weight coming off someone's mind.
    Shutting your eyes is a tactic too.
    The fire brigade is rolling up its hose.
    The rivals applaud. Very slowly.

kittens-jokes-nopes =
    A most productive discussion.
    Talks have reached a dead nope.
    Does anyone remember what this was about?
    This is what cat diplomacy looks like.
    The word "yep" is not spoken here.
    The arguments ran out before the spite did.
    It's the principle. An expensive one.
    No truth emerged, but the discard pile grew.
    Philosophers call this the negation of the negation.
    Friendship is suspended until the game ends.
    Is not. Is too. Is not. Bravo.
    Minutes of the meeting: "nope, nope, nope".

kittens-jokes-attack =
    Cancel your evening plans.
    Overtime is unpaid.
    Everyone else may go and make tea.
    This is a solo game now.
    The team has every confidence in you.
    This is what Monday looks like.
    Nothing personal. Well, a bit.
    The snowball has reached its destination.
    The deck is yours. All of it.
    Think of all the new cards! With luck.
    This is known as delegating.
    The cats' union is on its way.
    The reward for good work is more work.
    We have our employee of the month.
    Bring a flask and a sleeping bag.
    Your friends all chipped in for this.
    The hot potato has found a home.
    Enjoy your season ticket to the deck.
    One paw in front of the other.
    Wake us when it goes bang.
    It's not bullying, it's career growth.
    You're on duty today. And tomorrow.
    The kittens are forming a queue.
    A solo show, by popular demand.
    The queue has parted. After you.
    It's cheaper in bulk.
    You can have a holiday right after this.
    Volunteered, unanimously.
    Think of it as a marathon. With mines.
    We believe in you. From a distance.

kittens-jokes-final =
    This chat ain't big enough for both.
    A ball of wool tumbles across the table.
    Friendship is lovely, but there's a kitten to place.
    Spectators, please step away from the deck.
    At least it's clear whom to suspect.
    Two cats, one box.
    Backs arched, tails up.
    Shake paws and take ten paces.
    Silver is guaranteed. It comes with soot.
    Tense music plays. It's a cat on the piano.
    First to blink draws.
    Nobody left to betray but each other.
    Let the staring contest begin.
    One bowl, two faces.
    Hissing in the blue corner. Also in the red.
    Popcorn for the fallen is on the left.
    Only one gets the spot by the radiator.
    High noon. Dust. Faint ticking.
    Claws on the table, where we can see them.
    It's almost a date, but the candle is a fuse.
    One windowsill between two. That won't do.
    Hissing is allowed. Biting is in turns.
    Bets are in, and the catnip is served.
    The referee is hiding under the sofa.
    The last sausage lies exactly halfway.
    Midnight, a rooftop, two tails. Here we go.
    Ears flat, cards close.
    The rules have never heard of a tie.
    One gets the cup, the other the dustpan.
    Neither will back down. They're cats.

kittens-jokes-flip =
    It only looked. But it will remember.
    The first visit is free.
    Small objects are sliding towards the deck.
    The fire extinguisher has left the chat.
    The abyss gazed back, and meowed.
    Physicists advise against stroking it.
    And it isn't even hungry yet.
    So that's where the socks go.
    The deck just got noticeably heavier.
    Let sleeping singularities lie.

kittens-jokes-implosion =
    At least there's nothing to sweep up.
    A remarkably compact defeat.
    Say hello to the missing socks.
    Cats are liquid. This one is the plughole.
    Such an attractive kitten.
    Compression complete.
    Some time for looking inward.
    Now you fit in any box.
    That hug was a little too tight.
    Full stop. Literally.

kittens-jokes-revival =
    The wake is off, but we're keeping the sandwiches.
    Slightly used, still playable.
    The afterlife had no Wi-Fi.
    Reassembled with hardly any parts left over.
    Every word of those eulogies was heard.
    Green is very much in this season.
    So much for resting in peace.
    Braaains… I mean, hi everyone.
    The cat got bored and dug something up.
    The inheritance will have to go back.
    Restored from the recycle bin.
    That wasn't the end, just the ad break.
    Smells of smoke, but in good spirits.
    At 5 a.m. a cat can wake the dead.
    Nobody expected a second season.
    The list of grudges is ready.
    In, out, in, like a cat at the door.
    Life replaced under warranty.
    If anything falls off, just ignore it.
    The other side said to come back tomorrow.
    Keep the wreath, it suits you.
    The explosion turns out to have been a rough draft.
    The cat counted his lives and found a spare.
    Somebody opened a tin.
    The cloud was taken. A cat was asleep on it.
    Turned off and on again. It worked.
    No pulse, but there is a plan.
    Wipe your feet, please. All that soil.
    Unpaid leave is over.
    Last save loaded.
    Whoever took your chair is about to regret it.
    Tape, string and a little cat magic.
    Being a ghost was dull: the cards kept falling through.
    And who is going to feed the cat? Get up.
    The expiry date has been extended in marker pen.
    Left with a bang, back through the cat flap.
    An encore! Not that anyone clapped.
    A toothbrush won't quite cover it.
    Eternal rest, now in a trial size.
    The kitten got bored and put you back.

kittens-jokes-set-off =
    So that is what the ticking was.
    That card did feel rather warm.
    The cat is out of the bag, and it has a fuse.
    The contraband meowed at the border.
    So that is who was purring up that sleeve.
    A hand kitten. Like a hand grenade.
    Do not keep kittens in your hand. Now you know why.
    The secret is out, and it is loud.
    It kept quiet for as long as it could.
    Surprise!
    Delivered by hand.
    The kitten got bored of hide-and-seek.

kittens-jokes-bomb =
    The kittens have lined up and await a volunteer.
    The queue for cards is suddenly shorter.
    The deck glows in the dark.
    At least there will be no surprises.
    For peaceful purposes only, they said.
    A fine moment to remember an urgent errand.
    Whoever is next: no rush.
    Would all kittens please come to the front.
    Best not to pet the deck.
    The forecast for the next turn: kittens.
