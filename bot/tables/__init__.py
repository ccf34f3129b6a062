"""Lobbies, seats and clocks: load, apply, commit. Nothing here names a game or calls Telegram."""
