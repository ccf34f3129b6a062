"""The real `kotobot` command, a stand-in for Telegram, and people who play and keep time."""
