"""Kotobot: tabletop games in Telegram chats."""
