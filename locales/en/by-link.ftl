### Tables by link, and the talk at them.

## Inviting

command-invite = Invite friends by a link
command-talk = Table talk
button-invite = 📨 Invite friends
button-kick = Remove a player
button-renew-link = Renew the link
toast-link-ready = The table is ready. Share its link!
link-invitation = Fancy a game? I'm setting up { $game }. Open the link and press Start.
link-share =
    Send your friends this link, or press “Invite friends”:
    { $url }
link-more = To invite more: { $url }
link-talk = 💬 Write to me and I'll tell the table.
link-ready = Everyone here? Anyone can start.
link-expected = 🔁 Waiting for: { $names }.
link-rematch = 🔁 You are invited to the table. Are you in?
link-renewed = Done: the table has a new link, and the old one no longer works.
link-renewed-to = The old link no longer works. Here is the new one: { $url }
link-removed = 🚪 You were removed from the { $game } table.
link-left = 🚪 You have left the { $game } table.
departed-blocked = 📵 { $name } has blocked the bot and is out of the game.
result-boast = 🎲 { $game }. Play it too: { $url }

## A link that seats nobody

link-full = 🪑 This table is full. Will you wait for its next game, or set up your own?
link-running = 🎲 The game at this table has already begun. Will you wait for the next, or set up your own?
link-over = 🏁 The game at this table is over. Will you wait for the next, or set up your own?
link-dead = 💤 This link no longer works: its table is closed, or the link was renewed. Will you set up your own?
link-barred = 🚪 You were removed from this table, and cannot come back. Will you set up your own?
link-place-kept = 🙋 Agreed! I'll write when the next game at this table is being set up.
button-link-next = 🙋 Join the next game
button-link-own = 📨 Invite friends to my own table
button-link-robots = 🤖 Play with robots

refusal-invite-in-private = A group needs no link: set up a table with /newgame{ $at }. To invite other friends, write to @{ $bot } in private.
refusal-too-many-links = You already host { $most } tables by link, which is the most. Finish one, or close it: /endgame
refusal-too-many-invitations = You can invite friends at most { $most } times an hour. Try again later.
refusal-link-needs-group = Here only players from groups that the bot's owner has approved can open a table by link. Play in such a group first, or ask a friend for a link.
refusal-link-dead = This link no longer works. Set up your own table: /invite
refusal-no-link = You have no table by link. To set one up, send /invite to the bot in private.
refusal-link-host-only = Only the host can do that. The host is { $name }.

## Talk

talk-speaker = 💬 <b>{ $name }</b>:
talk-about = 💬 Write me anything, up to { $most } characters, and I'll pass it to everyone at the table. Or pick a line:
talk-went-to = 💬 Passed to the { $game } table, to: { $names }.
talk-is-muted = 🔇 You have muted the talk, so you don't see what the others write. To unmute: /talk
talk-only-text = 💬 I pass only text to the table.
talk-in-group = 💬 Your game is in the group “{ $title }”. Write there: nobody sees what you type here.
talk-muted = The talk is muted: I won't send you the others' messages. To unmute: /talk
talk-unmuted = The talk is on: I pass you the others' messages again.
talk-to-all = Now everyone at the table sees your messages.
taunt-laugh = 😼 Ha-ha!
taunt-scare = 🙀 Uh-oh!
taunt-bravo = 👏 Nice one!
taunt-hurry = 🥱 Any day now!
taunt-revenge = 😾 You'll pay!
taunt-mercy = 😿 Have mercy!
toast-taunted = Passed on: { $taunt }
button-talk = 💬 Chat
button-talk-mute = 🔇 Mute the talk
button-talk-unmute = 🔔 Unmute the talk
button-talk-close = Close

refusal-talk-long = Not passed on: it is too long. Keep it to { $most } characters.
refusal-talk-often = Not passed on: you can send at most { $most } messages a minute.
refusal-talk-alone = Not passed on: nobody is here to read it.
refusal-no-talk = I pass talk only at a table by link. To set one up, send /invite to the bot in private.

king-talk-speaker = 🤫 <b>{ $name }</b>, to the heroes only:
king-talk-team = Heroes
king-talk-to-team = Now only the heroes see your messages. The king gets none until you press this button again.
king-talk-about = 🤫 To write to the heroes alone, press “Heroes” under your cards.
