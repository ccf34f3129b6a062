## `kotobot doctor --chat ID`

rehearsal-begins = Trying { $count } screens in chat { $chat }, at the pace of Telegram's limits. In a group this takes several minutes.
rehearsal-passed = { $name }: sent in { $send } ms, edited in { $edit } ms, deleted in { $delete } ms.
rehearsal-step = { $step ->
    [send] sending
    [edit] editing
   *[delete] deleting
}
rehearsal-refused = { $name }: { rehearsal-step } failed after { $ms } ms: { $error }
rehearsal-unpainted = { $name }: the picture cannot be painted; see the error above.
rehearsal-moved = The group is a supergroup now: run again with --chat { $chat }
rehearsal-left-behind = A message that starts with { $mark } is left in the chat: delete it by hand.
rehearsal-perhaps-left = A message that starts with { $mark } may be left in the chat: delete it by hand.
rehearsal-stopped = The other screens were not tried. Check the number (/id in the chat tells it), that the bot is in the group and may write there, or that the person has pressed Start.
rehearsal-delays = Delay in { rehearsal-step }: usually { $usual } ms, at most { $most } ms.

rehearsal-screen-welcome = welcome
rehearsal-screen-help = help
rehearsal-screen-lobby = lobby
rehearsal-screen-rules = rules
rehearsal-screen-settings = a group's settings
rehearsal-screen-own-settings = a person's settings
rehearsal-screen-stats = stats
rehearsal-screen-achievements = achievements
rehearsal-screen-top = leaderboard
rehearsal-screen-admin = the owner's report
rehearsal-screen-opening = opening
rehearsal-screen-table = table
rehearsal-screen-hand = hand
rehearsal-screen-moment = big moment
rehearsal-screen-result = result
rehearsal-screen-recap = recap

rehearsal-picture-usage = chart
rehearsal-picture-chart = chart
rehearsal-picture-poster = poster
rehearsal-picture-cards = cards
rehearsal-picture-board = board
