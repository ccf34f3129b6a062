"""Kotobot: tabletop games in Telegram chats."""

__version__ = "2.0.0"
