## Moments

house-moment-nap = 😴 <b>{ $who }</b> got up from a nap: <b>+{ $pot }</b>! { $joke }
house-moment-woken = ⏰ A rude awakening! <b>{ $who }</b> lost a nap worth <b>+{ $pot }</b>. { $joke }
house-moment-out = 😇 <b>{ $who }</b> lost their last life and is out. { $joke }
house-moment-strike = 🎳 <b>Strike!</b> { $who } sent the children into the crowd and got { $victims } in one go. { $joke }

## The recap

house-recap-title = 🏠 <b>How it went</b>
house-recap-robbed = 🃏 The secret cards decided it: without them, { $who } would have won.
house-recap-turn = 🔀 The game turned when { $cause }. { $who } led from then on.
house-recap-woken = ⏰ The rudest awakening: { $who } lost a nap worth +{ $pot }.
house-recap-nap = 😴 The best-paid nap: { $who } got +{ $pot }.
house-cause-cells = { $who } got { $points } on yellow cells
house-cause-naps = { $who } woke up with { $points }
house-cause-mama = { $who } got { $points } from Mama
house-cause-fights = { $who } came out of a fight with { $points }
house-cause-fines = { $who } was fined ({ $points })
house-cause-ransoms = { $who } paid to get free ({ $points })
house-cause-arrival = { $who } got { $points } for the finish
house-cause-last = { $who } came home last ({ $points })
house-cause-card = { $who } turned their secret card over ({ $points })
house-cause-lives = { $who } met the children and fell behind on lives ({ $points })

## Achievements

house-achievement-own-goal = 🪃 Boomerang Kids
house-achievement-own-goal-about = Send the children running and get fined by them on the same turn.
house-achievement-strike = 🎳 Alley Cat
house-achievement-strike-about = Hit three rivals with one run of the children.
house-achievement-sleeper = 😴 Dream Job
house-achievement-sleeper-about = Earn 16 points in one nap and get up in time to keep them.
house-achievement-tortoise = 🐢 Fashionably Late
house-achievement-tortoise-about = Come home last and still win, among three cats or more.
house-achievement-untouched = 🥷 Schrödinger's Cat
house-achievement-untouched-about = Go round the house without the children ever getting you, among four cats or more.

## In a message of several lines below, each line is an alternative.

house-card-0 =
    A whole chicken fell. No witnesses
    The fridge was left open. All night
    You are in the will. On page one
    The angler came home and looked away
    Your video got a million views
    The turkey was left to rest. Unguarded
    The dog has gone away. His bed is yours
    The food bag tore by itself. Honest

house-card-1 =
    They bought a fridge. The box is yours!
    The heating is on and the radiator is free
    Granny thinks you look starved
    Laundry, fresh from the dryer
    They put up a Christmas tree. How naive
    A tin of tuna opens, and there you are
    The laptop is warm and the call is important
    The suitcase is open. Nobody is going anywhere

house-card-2 =
    You were fed twice. Shh!
    The sunbeam has reached the sofa
    All your toy mice turn up at once
    The vet is on holiday
    The cream was left unattended
    The human's pillow is yours now
    A sausage rolls right up to you
    The diet is off. It really is all fur

house-card-3 =
    The red dot is caught at last
    The fly is defeated. So is the curtain
    They opened the door. No need to go in
    The pigeon outside admits defeat
    Zoomies at 3 a.m.: a personal best
    The toilet roll is fully unrolled
    The top of the wardrobe is conquered
    The dog steps aside for you

house-card-4 =
    The guest's trousers are now fur-lined
    A scratch behind the correct ear
    This bag rustles just right
    Water tastes better from their glass
    A hair tie is hunted and hidden
    You do fit in the salad bowl
    The foot under the duvet is dealt with
    You found the guest with the allergy

house-card-5 =
    The vase fell by itself. They believed you
    The pill was spat out unseen
    The fern is chewed. No evidence
    The dog got the blame
    The pen is off the desk. Gravity still works
    You beat the alarm clock by a minute
    You missed the jump, but nobody saw
    The new sofa finally smells right

house-card-6 =
    The vacuum cleaner came round the corner
    You can see the bottom of the bowl
    There is a cucumber behind you
    They called you chunky. In company
    Your best box went in the recycling
    They put a little hat on you
    The bathroom door is shut. Without you
    The food is now “light”

house-card-7 =
    They promised the countryside. It's the vet
    It's bath day
    They have brought home a puppy
    Out come the claw clippers
    The carrier is in the hall. Open
    The neighbours have bought a drill
    Your human smells of another cat
    Your new look: the cone

house-treat-mat =
    rolled on the doormat
    guarded the doormat
    warmed the doormat

house-treat-pouffe =
    shredded the pouffe
    clawed the pouffe
    chewed the pouffe

house-treat-bowl =
    licked the bowl
    emptied the bowl
    inspected the bowl

house-treat-bath =
    splashed in the tub
    washed in the tub
    sang in the tub

house-treat-yarn =
    chased the yarn
    defeated the yarn
    unwound the yarn

house-treat-armchair =
    dozed in the armchair
    claimed the armchair
    shed on the armchair

house-treat-sofa =
    shredded the sofa
    took over the sofa
    kneaded the sofa

house-joke-nap =
    That is how to work lying down.
    Sleep is the best investment.
    You snooze, you win.
    And the others were running about…
    Passive income at its finest.
    Without lifting a paw.
    Alarm clocks are for dogs.
    It was a long shift.
    Time for a rest after that.

house-joke-woken =
    And the dream was about cream.
    That's what greed gets you.
    Just five more minutes…
    The slippers will pay for this.
    The deposit was not insured.
    Revenge is set for 4 a.m.
    There is no such thing as a good morning.
    Right at the best bit!
    All that hard-earned sleep…
    Nobody can work in this house.

house-joke-out =
    Cuddled out.
    There is such a thing as too much love.
    Nine were not enough.
    The children only wanted to play.
    A tenth is out of stock.
    The warranty has run out.
    It's the top of the wardrobe from now on.
    But oh, the hugs.
    A minute's purring, please.

house-joke-strike =
    Nothing personal.
    The bowling alley is open.
    Fur everywhere.
    And with such an innocent face!
    The children loved it. Only the children.
    All's fair in love and kibble.
    This will be remembered.
    It's cheaper in bulk.
    Better sleep with one eye open.
    Conscience? Never heard of it.

house-joke-won =
    The best pillow is taken until morning.
    The rest of you may admire.
    Stroking is by appointment only.
    Bring in the cream at once.
    The humans may go on living here.
    The box goes to the winner.
    A seat by the radiator, for life.
    Time to knock something over in celebration.
    Doors will now open at the first meow.
    And with one paw behind their back.
    Victory zoomies are at 3 a.m.
    Autographs will be clawed into the sofa.
