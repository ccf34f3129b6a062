## The browser playground: `kotobot play`

playground-language = en
playground-other-language = ru
playground-other-language-name = RU
playground-bot = Kotobot
playground-title = playground
playground-group = Game night
# Names, parted by a comma and a space.
playground-friends = Olivia, Pete, Mary

playground-you-are = You are:
playground-add-person = + Person
playground-tab-group = Group
playground-tab-private = Private chat
playground-group-hint = group: everyone sees this
# Followed by a name.
playground-private-hint = private: seen only by
# Follows a name.
playground-joined = joined the group
playground-only-you = visible only to you
playground-new-game = 🎲 New game
playground-add-computer = 🤖 + Robot
playground-rules = 📖 Rules
playground-commands = Commands
playground-message = Message or /command
playground-send = Send
playground-start = Start
playground-ok = OK

playground-newcomer = Who is coming?
playground-newcomer-hint = They join the group without ever having opened the bot, just as in real life.
playground-name = Name
playground-add = Invite
playground-cancel = Cancel

playground-share = Who gets the link?
playground-share-hint = You will become that person and open it.

playground-connect = Connect Telegram
playground-guide-intro = The bot here is real; its Telegram is make-believe. To play with friends:
playground-guide-token = In Telegram, send /newbot to @BotFather and get a token.
playground-guide-file = In the folder where you start the bot, create a file .env with the line:
playground-guide-run = Start the bot again with ./run or kotobot, then add it to a group and press “New game”.

playground-offline = The playground has stopped. Start it again and this page will come back.
playground-no-answer = The bot does not answer. Look for the reason in the terminal.
playground-outside-link = This link works only in the real Telegram.
playground-room-full = The playground is full.
playground-bad-input = That did not work: the text is empty or too long.

playground-ready =
    The playground is open: { $url }
    Ctrl+C stops it. Its games are not kept.
    For the real Telegram, get a token from @BotFather, put BOT_TOKEN=… in a file .env and start again with ./run or kotobot.
