"""A local stand-in for Telegram, and a page that shows its chats in the browser."""
