"""The connection to Telegram: calls out, updates in."""
