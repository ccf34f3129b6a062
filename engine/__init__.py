"""The rules of the games: no I/O, no clock, no Telegram, no words."""
