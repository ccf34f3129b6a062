## `kotobot doctor --chat ID`

smoke-test-begins = Trying { $count } screens in chat { $chat }, at the pace of Telegram's limits. In a group this takes several minutes.
smoke-test-passed = { $name }: sent in { $send } ms, edited in { $edit } ms, deleted in { $delete } ms.
smoke-test-step = { $step ->
    [send] sending
    [edit] editing
   *[delete] deleting
}
smoke-test-refused = { $name }: { smoke-test-step } failed after { $ms } ms: { $error }
smoke-test-unpainted = { $name }: the picture cannot be painted; see the error above.
smoke-test-moved = The group is a supergroup now: run again with --chat { $chat }
smoke-test-left-behind = A message that starts with { $mark } is left in the chat: delete it by hand.
smoke-test-perhaps-left = A message that starts with { $mark } may be left in the chat: delete it by hand.
smoke-test-stopped = The other screens were not tried. Check the ID: /id in that chat shows it. In a group, the bot must be allowed to write. In a private chat, the person must have pressed Start.
smoke-test-delays = Delay in { smoke-test-step }: usually { $usual } ms, at most { $most } ms.

smoke-test-screen-welcome = welcome
smoke-test-screen-help = help
smoke-test-screen-lobby = lobby
smoke-test-screen-link-lobby = table by link
smoke-test-screen-rules = rules
smoke-test-screen-settings = a group's settings
smoke-test-screen-own-settings = a person's settings
smoke-test-screen-stats = statistics
smoke-test-screen-achievements = achievements
smoke-test-screen-top = leaderboard
smoke-test-screen-admin = the owner's report
smoke-test-screen-opening = opening
smoke-test-screen-table = table
smoke-test-screen-hand = hand
smoke-test-screen-moment = big moment
smoke-test-screen-result = result
smoke-test-screen-recap = recap

smoke-test-picture-usage = chart
smoke-test-picture-chart = chart
smoke-test-picture-poster = poster
smoke-test-picture-cards = cards
smoke-test-picture-board = board

## A hand in the group

hand-trial-offer = 🩺 A check of cards in the group. Press the button.
hand-trial-hand = 🩺 These are trial cards. If nobody else in the group sees them, all is well.
hand-trial-left = One check is yours: press “My cards” in the group. The running bot should show cards to you alone, and remove that message.
hand-trial-press = Now a hand in the group. Press “My cards” there within { $seconds } s.
hand-trial-sent = Telegram took the hand. If you see the cards, press “Close” under them.
hand-trial-passed = The hand arrived as an ephemeral message, and so did its edit.
hand-trial-no-press = No press came, so hands in the group are unproven. If no cards appeared, update your Telegram app.
hand-trial-published = The server showed the whole group a message meant for one person. The bot will deal cards only in private. The server at TELEGRAM_API_URL needs Bot API 10.3 or later.
hand-trial-refused = A hand in the group failed: { $error }
