"""Kotobot: tabletop games in Telegram chats."""

__version__ = "3.0.0"
