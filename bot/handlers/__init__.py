"""Telegram updates in, commits and answers out."""
